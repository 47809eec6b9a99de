## Joining

verbatim = { $text }
two-sentences = { $first } { $second }

## The games

game-quiz = Quiz
game-cards = Picture cards
game-number = Guess the number
verdict-correct = Correct!
verdict-wrong = Wrong.

## The menu

menu-title = Hotseat: what shall we play?
menu-quiz = Quiz: climb the ladder to the top prize
menu-cards = Picture cards: guess the card that was drawn
menu-number = Guess the number: higher or lower?
menu-scores = High scores
menu-language = Language / 言語 / भाषा
menu-prompt = Choose 1-{ $last }, or quit
menu-help = Type the number beside your choice, then press Enter. “hotseat --help” lists what else Hotseat can do.

## The language screen, shown before the player has said what they read

language-title = 言語を選んでください / Choose a language / भाषा चुनिए
language-help = Type 1, 2 or 3, or just press Enter for { $default }.
language-saved = English is saved as the language for { $name }.
list-comma = { ", " }
# One million. Its grouping is used for every number.
example-number = 1,000,000

## The player

name-default = Player
name-prompt = Your name [{ $last }]
name-help = Your scores are saved under this name. Just press Enter to keep the one in brackets.
name-empty = A name needs at least one visible character.
name-too-long = A name can have up to { $limit } characters. Please give a shorter one.

## Any prompt

again-prompt = Play again? (y/n)
again-help = Type y to play again, or n to stop.
help-quit = Type quit at any prompt to leave.
count-wanted = “{ $typed }” will not do here. Give a whole number from 1 to { $most }.
clock-wanted = “{ $typed }” is not a time. Give a number of seconds from 1 to { $most }, or “off”.

## Words that a player may type. Each lists its spellings, with commas between them and the usual
## one first. Those of every language work in all, so no spelling may stand under two words that
## are asked for at the same prompt.

word-quit = quit, q, exit
word-help = help, h, ?
word-yes = y, yes
word-no = n, no
word-repeat = repeat, menu
word-this-language = english, e, えいご, え, えn, えん, अंग्रेज़ी, अँग्रेज़ी, इंग्लिश
word-a = a
word-b = b
word-c = c
word-d = d
word-e = e
word-f = f

## Settings

settings-summary =
    Settings for { $name }
    Language: { $language }
    Line mode: { $line_mode }
    Quiz clock: { $timer }
    Level: { $level }
    Local questions: { $region }
settings-by-locale = same as the system
switch-on = on
switch-off = off
timer-by-rules = set by the rules
timer-off = no clock
timer-seconds = { $seconds } s a question

## The database. These follow its path and a colon.

store-damaged = the database is damaged, and has been left as it is. Restore a backup, or move the file away to start again.
store-read-only = the database or its folder is read-only. Allow writing there, or choose another folder with --data-dir.
store-newer = the database was written by a newer Hotseat, and has been left as it is. Upgrade Hotseat to use it.
store-foreign = this is another program’s database, and has been left as it is. Choose another with --data-dir or --database.
store-is-backup = this is a backup, and a backup is never changed. To use it, copy it into a data folder as hotseat.db.
store-looking-at-backup = You are looking at a backup. Any changes will be lost when Hotseat stops.
store-busy = another program is keeping the database locked.
store-conflict = this game or player was changed in another window.
store-unavailable = the database cannot be reached ({ $cause }).
store-no-home = No home folder was found. Give a data folder with --data-dir.
store-bad-url = --database takes postgres://… or the path of a SQLite file.
store-make-space =
    { $problem }
    You can keep playing. Free some space before this game ends, and it will be saved.
store-unsaved =
    { $problem }
    You can keep playing, but your games will not be saved.
output-failed = The output cannot be written: { $problem }

## The daily challenge and practice

game-daily = Daily challenge
game-practice = Practice
game-run = Three lives
game-find = Find the card
run-how-to = Answer until your third miss. The questions start from your rating in each category, and get harder as you get them right. A harder one earns more points.
run-progress = Question { $number } · Lives: { $lives } · Points: { $points }
run-result = Points: { $points }, with { $correct } right.
level-earned = The easy questions are no contest for you now. You have earned the next level: { $level }.
key-level-up = Move up
menu-daily = Daily challenge: ten questions, one go
menu-practice = Practice: the questions you missed

## Interrupted games

resume-none = { $name } has no interrupted game to resume.
resume-welcome = Welcome back, { $name }. Continuing your game: { $game }.
resume-waiting = You also have an interrupted game. Continue it with “hotseat { $game } --resume”.
ladder-of-the-bank = The questions’ own prizes
mark-tick = a tick
mark-star = a star
mark-highlight = highlighting
mark-bold = bold type
mark-underline = underlining
mark-colour = color
mark-italic = italics
