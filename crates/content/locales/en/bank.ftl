## The built-in categories

category-arts-books = Arts and books
category-food = Food
category-geography = World geography
category-india-cinema-music = India's cinema and music
category-india-history = India's history
category-japan = Japan
category-mythology = Mythology and epics
category-nature = Nature
category-numbers-words = Numbers and words
category-science = Science
category-sport = Cricket and sport
category-technology = Technology
category-world-cinema-music = World cinema and music
category-world-history = World history
category-civics = Civics
category-festivals = Festivals
category-pictures = Picture round
category-school = Back to school
category-television = Television
category-united-states = The United States
category-wordplay = Proverbs and wordplay
category-true-or-false = True or false
category-tunes = Name that tune
category-nearest = Nearest number
category-written = Written answers

## Questions that cannot be asked

question-no-text = the question has no text.
question-option-count = a question needs 2 to { $most } options, and this one has { $count }.
question-empty-option = one of its options is empty.
question-no-such-answer = none of its options is marked as the right answer.
question-uneven-options = its translations do not have the same number of options.
question-too-long = part of it is longer than { $limit } characters.
bank-too-many-questions = the file has more than the limit of { $limit } questions. Split it into several files.

## Setting up a quiz

bank-builtin = built-in questions
bank-is-empty = there is no question that the quiz can ask.
bank-unplayable = { $file } cannot be played: { $problem }
bank-skipped-one = A question in { $file } was skipped: { $problem }
bank-media-left-out = Questions left out because a terminal cannot show their picture or play their clip: { $count }.
media-described = The picture: { $description }
quiz-no-questions = No questions match these choices: { $problem }
category-unknown = There is no category “{ $name }”. The categories are: { $known }.
category-none = There is no category “{ $name }”: these questions have no categories.
set-unknown = There is no set “{ $name }”. The sets are: { $known }.
set-none = There is no set “{ $name }”: these questions have no sets. To make sets, add a “set” column.
set-chosen = Playing the set “{ $name }”. The sets are: { $known }.
set-flag = Choose another with --set.
set-too-long = The set “{ $name }” is longer than the ladder. Questions kept as spares: { $count }.

## Imported banks

bank-unknown = There is no file or imported bank called “{ $name }”. “hotseat bank list” shows the banks.
bank-not-imported = No bank called “{ $name }” has been imported. “hotseat bank list” shows the banks.
bank-name-reserved = “builtin” is the name of the built-in bank.
bank-name-wanted = { $problem } Name the bank with --name.
bank-builtin-stays = The built-in bank is part of the program, and cannot be removed.
bank-imported = Imported as “{ $name }”. Questions: { $count }. Skipped: { $skipped }.
bank-updated = Updated “{ $name }”, keeping players’ histories. Questions: { $count }. Skipped: { $skipped }.
bank-play-it = Play it with: hotseat quiz --bank { $name }
bank-replace = You already have a bank “{ $name }” (questions: { $count }) that came from another file or was edited since. Replace it?
bank-exists = You already have a bank “{ $name }” that came from another file or was edited since. It has not been changed. Give this one another name with --name, or add --replace.
bank-undo = You can restore the old one within 30 days: hotseat bank restore { $name }
bank-unshared = The old bank was shared. This one is private until you share it.
removed-bank = The bank, deleted (questions: { $count })
removed-replaced = The bank before it was replaced (questions: { $count })
removed-question = A question: { $text }
removed-none = Nothing has been deleted or replaced in the last 30 days.
removed-how = Restore one with: hotseat bank restore NUMBER
removed-unknown = There is no “{ $name }” to restore. “hotseat bank restore” lists what can be restored.
column-removed = What was removed
column-kept-until = Kept until
bank-removed = Removed “{ $name }”. Its scores are kept.
bank-credit = Credit: { $credit }
bank-notes-more = More notes on { $file }: { $count }. “hotseat bank check” lists them.
bank-exported = Questions written to { $file }: { $count }.
bank-new-written = Wrote { $file }. Replace its two examples with your questions, then play it with: hotseat quiz --bank { $file }
progress-read = Questions read: { $count }
progress-saving = Saving…
progress-fetched = { $count } of { $total } questions (the service gives 50 every five seconds)

## Checking a bank

check-skipped = Skipped: { $note }
check-warning = Warning: { $note }
check-summary = { $file } ({ $format }). Playable questions: { $count }. Skipped: { $skipped }. Warnings: { $warnings }.
check-tiers = By difficulty, from 1 to 5: { $counts }
check-categories = Categories: { $names }
check-sets = Sets: { $names }
check-media = With a picture or a clip, which a terminal leaves out: { $count }
check-media-builtin = With a picture or a clip, of which the full screen shows only flags and simple drawings: { $count }
check-first = The first is “{ $question }”, and its answer is read as “{ $answer }”.
bank-short = the ladder has { $rungs } rungs and the bank can fill { $count }, so its bottom rungs will be dropped.
bank-set-short = the ladder has { $rungs } rungs and the set “{ $name }” can fill { $count }, so its bottom rungs will be dropped.
bank-untiered = questions with no difficulty count as tier 3; there are { $count }.
bank-tiers-thin = some difficulties have too few questions for the ladder, so the nearest difficulty will be used: { $tiers }.
bank-tier-has = tier { $tier } has { $count } of the { $needed } needed
bank-tiers-listed = { $first }, { $next }

## Open Trivia DB

fetch-unreachable = { $url } cannot be reached ({ $cause }). Check the connection, and try again.
fetch-unexpected = The reply from { $url } is not Open Trivia DB’s. Try again later.
fetch-bad-parameter = Open Trivia DB refused the request (code 2). Check the category and the difficulty.
fetch-rate-limited = Open Trivia DB is getting too many requests from this address (code 5). Try again in a minute.
fetch-nothing = Open Trivia DB has no such questions. Try another category or difficulty.
fetch-no-more = Open Trivia DB has no more questions of this kind.
bank-guessed = The layout of { $file } had to be guessed. To see how it is read: hotseat bank check { $file }
bank-prizes-unused = The questions’ own prizes do not make a ladder, so the usual one is played. { $problem }
check-columns = Its columns are read as { $columns }. If that is wrong, give your own list with --columns.
check-mark = The right options are told by { $mark }. If that is wrong, use --mark.
