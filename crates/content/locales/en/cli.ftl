## --help

help-about = Three guessing games: a quiz show, picture cards and guess-the-number. With no command, it opens the menu.
help-examples =
    Examples:
      hotseat quiz --bank questions.csv
      hotseat cards --deck my-cards.txt --rounds 3
      hotseat number --range "1, 1000" --lang ja
help-heading-usage = Usage
help-heading-commands = Commands
help-heading-options = Options
help-heading-everywhere = Before or after any command
help-help = Show help
help-version = Show the version
help-lang = The language to use instead of the player’s or the system’s
help-player = Who is playing
help-seed = Repeat a game: the same seed and data give the same game, which is not ranked
help-plain = Line mode, for screen readers and scripts (or HOTSEAT_PLAIN=1)
help-data-dir = The folder for players and scores (or HOTSEAT_DATA_DIR)
help-database = A postgres:// URL or a SQLite file, instead of the one in the data folder (or HOTSEAT_DATABASE)
help-force = Replace the file if it is already there
help-json = Print JSON, the same in every language
help-answers = How to read the file’s answers if they are unclear: as an option’s text, its position from 1, or its index from 0

help-quiz = Play the quiz
help-quiz-bank = A question file, an imported bank, or builtin; may be given more than once
help-quiz-category = Ask from this category only; may be given more than once
help-quiz-without = Leave this category out; may be given more than once
help-quiz-set = Play this set of the bank, in its own order
help-quiz-rules = The ladder, clocks and lifelines: a preset or a rules file
help-quiz-timer = The same time limit for every question, or no clock

help-cards = Play picture cards
help-cards-mode = Test mode shows the deck and each card as it is drawn
help-cards-deck = A deck file, or a built-in deck
help-cards-rounds = How many cards to draw
help-cards-tries = Tries for each card, and the points for a first try (usually { $usual })
help-cards-hints = Say whether a wrong guess had the color or the item right

help-number = Play guess-the-number
help-number-range = The two ends of the range, such as "1, 100"
help-number-coach = Learn binary search as you play; the game is not ranked

help-scores = Show the high scores, or import some
help-scores-quiz = The board of the latest quiz
help-scores-cards = The board of the latest picture cards game
help-scores-number = The board for guess-the-number
help-scores-import = Add the scores in the top5.json of the Python guess-the-number game
help-scores-boards = List this game’s boards
help-scores-board = Show the board with this number in the list
help-scores-limit = How many to show (10, or 100 in JSON)
help-history = List finished games, newest first; --player narrows it
help-history-limit = How many to show (20, or all in JSON)

help-settings = Show or change a player’s saved settings
help-settings-language = Their language; auto follows the system
help-settings-line-mode = Always use line mode for them
help-settings-timer = Their quiz clock; auto follows the rules

help-deck = Work with deck files
help-deck-check = Show how a deck file is read, or what is wrong with it
help-bank = Work with question banks
help-bank-check = Show how a question file or bank is read, and what is wrong with it

## Wrong usage

usage-unknown = “{ $name }” is not a command or option here.
usage-bad-value = { $flag }: { $problem }
usage-no-value = { $flag } needs a value.
usage-missing = Something is missing: { $name }
usage-conflict = { $flag } cannot be used together with { $other }.
usage-not-unicode = An argument is not valid Unicode text.
usage-unreadable = The command line cannot be read at { $flag }.
usage-one-of = “{ $typed }” is not one of: { $choices }.
usage-seed = A seed is a whole number from 0 to { $most }.
usage-did-you-mean = Did you mean { $meant }?
usage-see-help = Add --help to see the commands and options.

## --help for banks

help-bank-rules = The ladder to check it against (usually kbc)
help-bank-import = Save a question file as a bank; importing the same file again updates it
help-bank-replace = Replace a bank of this name, even one from another file or edited since
help-bank-restore = Restore a bank or a question that was deleted or replaced in the last 30 days
help-bank-restore-which = A bank’s name, or its number in the list; leave it out to see the list
help-bank-name = The bank’s name (usually the file’s)
help-bank-list = List the banks
help-bank-remove = Remove an imported bank
help-bank-export = Write a bank to a file
help-bank-to = The file to write; .xlsx, .csv, .gift or .json chooses the format
help-bank-new = Write a spreadsheet to fill in
help-bank-new-file = The file to write (usually questions.xlsx)
help-bank-fetch = Download questions into a bank
help-opentdb = From Open Trivia DB (English, CC BY-SA 4.0)
help-opentdb-amount = How many questions (usually 200)
help-opentdb-category = One of its categories only
help-opentdb-difficulty = One difficulty only
help-opentdb-name = The bank to add them to (usually opentdb)
help-opentdb-url = A mirror of the service, instead of https://opentdb.com

## --help for the daily challenge and players

help-resume = Resume the latest interrupted game
help-daily = Take today’s challenge: ten questions, one go
help-practice = Practise the questions that you missed
help-run = Play until the third miss, on questions that adapt to your rating
help-quiz-region = Whose local questions are asked; world is nobody’s (usually India’s in Hindi, Japan’s in Japanese, and nobody’s in English)
help-cards-find = Play find the card: a word is called in this language, and you pick its picture
help-host-by-ear = The stage speaks each word without showing it
help-host-pub-night = A whole night of built-in questions: pictures, true or false, tunes, written answers and nearest numbers
help-scores-run = The high scores of three lives
help-scores-find = The high scores of find the card
level-earned-command = To move up: hotseat settings --level { $code }
help-scores-daily = The board of the latest daily challenge
help-stats = Show a player’s games, best scores, accuracy and trend
help-players = Add, switch, rename, export or delete players
help-player-list = List the players
help-player-add = Add a player, and switch to them
help-player-switch = Make this the current player
help-player-rename = Change a player’s name, keeping their scores
help-player-export = Print everything saved about a player, as JSON
help-player-to = Write it to this file
help-player-delete = Delete a player and all their scores
help-player-yes = Confirm that you want to delete them

## Completions and the man page

help-completions = Print a script that completes these commands in a shell
help-man = Print the man page
man-summary = a quiz show, picture cards and guess-the-number
man-name = Name
man-description = Description
man-environment = Environment
man-files = Files
man-status = Exit status
man-same-as = The same as { $flag }, which takes priority.
man-locale = The language, unless --lang or the player’s settings choose one.
man-no-color = Turns color off, when it is set and not empty.
man-term = With the value dumb, line mode is used.
man-database = Players, games and imported banks.
man-folder = The data folder on { $system }.
man-status-done = Done, also after quit or the end of input.
man-status-failed = The input or the work failed. The cause is on standard error.
man-status-usage = Wrong usage.
man-status-interrupted = Ctrl+C was pressed.

## --help for the server

help-serve = Serve the browser app
help-serve-listen = Where to listen (usually 127.0.0.1:8080, this computer only); 0.0.0.0:8080 opens it to the network
help-admin = Manage the browser app’s accounts and boards
help-admin-attach = Move a terminal player’s history into an account
help-admin-reset-password = Give an account a new password, and print it
help-admin-hide = Remove a name from the boards
help-admin-undo = Put it back
help-admin-signups = Open or close sign-ups; guests can still play
usage-address = “{ $typed }” is not an address and port, such as 127.0.0.1:8080.
window-held = When you have read this, close the window or press Ctrl+C.
help-bank-file = A question file; a folder or a zip with its pictures and clips; or - for standard input
help-columns = What each column of a table holds, such as question,option,option,answer,-,difficulty
help-header = Whether a table begins with a row of headings, if that is unclear
help-mark = What marks a document’s right options: tick, star, highlight, bold, underline, color or italic
