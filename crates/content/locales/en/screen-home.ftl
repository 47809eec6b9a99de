## The home. A game's note has twenty columns, and the daily challenge's thirty-four.

home-tagline = Three games. One seat. Is that your final answer?
home-resume = Resume your game: { $game }
home-quiz = Climb to the top
home-cards = Which card is it?
home-number = Higher or lower?
home-run = It adapts to you
home-daily-new = Ten questions, one go
home-daily-waiting = Not played yet · streak { $streak }
home-daily-done = ✓ Done today · streak { $streak }
home-practice-none = Nothing due
home-practice-due = Questions due: { $count }
home-player = Player
home-language = Language
home-questions = Questions
home-stats = Statistics
key-open = Open
key-quit = Quit
key-board = Board
language-by-system = Same as the system

## Players

players-who = Who is playing?
players-new = New player
players-own = For { $name }
players-name-help = Type a name. Scores are saved under it.
players-clock = Usual quiz clock
players-line-mode = Line mode, for screen readers
players-line-mode-on = From the next start, Hotseat uses line mode for this player. “hotseat settings --line-mode off” brings the full screen back.
players-rename = Rename
players-export = Export to a file
players-delete = Delete this player
players-delete-warning = This deletes { $name } and all their scores permanently.
players-keep = No, keep them
players-delete-yes = Yes, delete them

## Questions

questions-banks = Ask from
questions-count = Questions: { $count }
questions-file = a file
questions-open = Play or import a file of your own
questions-one-bank = The quiz needs one bank at least. Tick another first.
questions-read-differently = These files are read in different ways. Import one of them to play them together.
questions-game = The game
questions-play = Play the quiz
questions-kept = The quiz keeps these choices until you quit Hotseat.
setup-all-categories = All categories
setup-no-categories = These questions have no categories. To add some, use a “category” column.
setup-set = Set
setup-any-set = Automatic
setup-no-sets = These questions have no sets. A “set” column groups questions, in order, for one contestant.
setup-ladder = Ladder
setup-ladder-name = { $name }: { $count } rungs to { $top }
setup-rules-file = A rules file of your own
setup-rules-help = Type the path of a rules file (TOML), or drop the file on this window.
setup-clock = Clock
setup-other-time = Other time
setup-seconds-help = How many seconds for each question?

## A file of questions

file-help = Type the file’s path, or drop the file on this window. It may be a spreadsheet (xlsx, xls, ods, CSV), GIFT, Aiken, Moodle XML or JSON.
file-what-now = What shall we do with it?
file-play = Play it now
file-use = Use it until I quit
file-import = Import and keep it
file-reread = Read its answers another way
file-another = Choose another file
file-name-help = Name the bank.
file-replace-help = { $question } Type “yes” to confirm.
file-ambiguous = The answers in { $file } can be read in more than one way.
file-answers = What is in the answer column?
file-answers-text = The right option’s text.
file-answers-position = Its position, counted from 1.
file-answers-index = Its position, counted from 0.

## High scores and statistics

scores-be-first = Play a game to take first place.
scores-board = Board { $number } of { $count }
stats-empty = Nothing to count yet. After your first game, this page shows your best scores, your strongest subjects and your progress.
stats-games = Games
stats-so-far = So far
stats-by-tier = Accuracy by difficulty
stats-by-category = Accuracy by category
stats-latest = Latest games, oldest first
