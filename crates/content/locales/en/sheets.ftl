## Sheets

bank-empty = the file is empty.
bank-no-header = no questions were found. Number them, each with its options and its answer; or give a table a header row such as: question,answer,wrong1,wrong2,wrong3
sheet-only-header = there are no questions under the header. Write one question per row.
sheet-no-questions = sheet “{ $sheet }” has no header that names a question and an answer, so it was not read.
sheet-hidden = sheet “{ $sheet }” is hidden, so it was not read.
sheet-above-header = this row is above the header, so it was not read.
sheet-unknown-column = the column “{ $heading }” was not read: its heading is unknown, or means the same as another column’s.
sheet-unheaded-column = the column containing “{ $text }” has no heading, so it was not read.
sheet-counts-from-zero = the answers look like positions counted from 0, and were read that way. If they count from 1, write them as letters.
sheet-stray-picture = a picture starts in this row, which has no question. Move its top edge into its question’s row.
sheet-too-many-cells = the file has more than the limit of { $limit } filled cells. Split it into several files.

## Rows

sheet-unclosed-quote = the quotation mark in { $text } is never closed. Close it or remove it.
sheet-no-answer-column = no answer column was found. Give the column of right answers the heading “answer”, or add one: bold type and colors are not read.
sheet-extra-cells = the row has more cells than it should. If a cell contains a comma or other separator, put it in double quotes.
sheet-formula-error = a cell shows the error { $error }. Fix its formula, or type the text in.
sheet-other-kind = “{ $kind }” is a kind of question that the quiz cannot ask.
sheet-bad-order = the order “{ $answer }” must name each option once, as in “B, D, A, C”.
sheet-partial-translation = the options in { $language } do not match the original options one for one, so that translation is left out.
sheet-several-media = the row has more than one picture or clip, and a question can have only one.
question-bad-difficulty = “{ $value }” is not a difficulty (1 to 5, easy, medium or hard), so the question has none.
question-bad-seconds = “{ $value }” is not a time of 1 to { $most } seconds, so the usual clock applies.

## Flash cards

flashcards-sound-left-out = the card’s sound is left out. To keep a clip, name it in a “media” column.

## Workbooks

workbook-damaged = the workbook is damaged or incomplete. Open it in a spreadsheet program and save it again as xlsx.
workbook-password = the workbook is locked with a password. Save a copy without one.
workbook-other-archive = this is a document or an archive, not an xlsx, xls or ods workbook. Export the questions as xlsx, CSV or plain text.
workbook-old-format = this workbook is in the format of Excel 95 or earlier, which Hotseat cannot read. Open it in your spreadsheet program, and save it as xlsx.
workbook-too-large = the workbook unpacks to more than the limit of { $megabytes } MB. Split it into several files.
workbook-too-many-sheets = the workbook has more than the limit of { $limit } sheets. Split it into several files.

## Answers

answers-text-or-position = an answer such as “{ $answer }” could be the right option’s text or its position, and the two differ. Say which with --answers text or --answers position (--answers index counts from 0).
answers-from-zero-or-one = an answer such as “{ $answer }” could count the options from 1 or from 0. Say which with --answers position (from 1) or --answers index (from 0).
answer-missing = no right answer is given. Fill in the answer.
answer-several = it has several right answers (“{ $answer }”), but its kind allows only one.
answer-not-an-option = the answer “{ $answer }” is not one of its options.

## Repeats

question-repeated-option = the option “{ $option }” is there twice.
question-duplicate = this is a duplicate of the question on line { $line }.
question-duplicate-in-sheet = this is a duplicate of the question in sheet “{ $sheet }”, row { $row }.

## Pictures and clips

media-named = “{ $name }”: { $problem }
media-link = “{ $link }” is a link, and links are never downloaded. Save the file in the same folder as the questions and give its name.
media-no-folder = it did not come with the questions. Drop the question file together with its pictures and clips, or their folder, or a zip of them.
media-outside = this is outside the folder that holds the questions. Move it there.
media-unknown-kind = this is neither a picture (PNG, JPEG, GIF, WebP, BMP) nor a sound clip (MP3, Ogg, WAV, M4A, FLAC).
media-damaged = the picture is damaged. Save it again as PNG or JPEG.
media-too-many-pixels = the picture is larger than the limit of { $megapixels } megapixels ({ $photo } for a camera’s JPEG).
media-too-much = the pictures and clips together are over the limit of { $megabytes } MB. Split the file into smaller files.

## What had to be inferred

sheet-taken-for-options = the columns from “{ $first }” to “{ $last }” were read as the options, since the answers refer to them. To make this clear, name the columns A, B, C and so on.
sheet-taken-for-answer = the column “{ $heading }” was read as the answers. To make this clear, name it “answer”.
sheet-taken-for-wrong = the answers are not among the options, so the options were read as the wrong ones. To make this clear, name the columns wrong1, wrong2 and so on; if the answers are positions, write them as letters.
sheet-doubtful-list = “{ $text }” may be one wrong option or several, and was read as { $count }. To make this clear, give each its own column: wrong1, wrong2 and so on.
sheet-gap-in-options = “{ $option }” refers to other options, whose letters would change because one is empty. Fill the empty option, or close the gap and correct the letters.
sheet-formula-unsaved = a formula in this row has no saved result. Open the file in a spreadsheet program and save it again, or type the value in.
flashcards-may-be-header = this row was read as a card. If it is a header, change it to: question, answer.
answer-either-way = the file gives some answers as text and others as positions, and “{ $answer }” could be either. Write all the answers the same way.
columns-both-ways = Use “option” for all the options, or “wrong” for the wrong ones beside the answer, but not both.
columns-needed = One column must be the question, and one the answer.
columns-no-table = it is not a table, so it has no columns to name.
columns-unknown = “{ $name }” is not the name of a column. The usual ones are question, answer, option, wrong, explanation, category, difficulty and - for one to leave out.
mark-unknown = “{ $name }” is not a mark. Choose one of: { $known }
reading-example = The answer to “{ $question }” is “{ $answer }”.
reading-way = {"  "}With { $flag }: { $example }
reading-ways = { $first }
    { $next }
reading-which = it can be read in more than one way, with different answers. Say which.
    { $ways }
reading-which-answers = its answers could be the options’ texts or their positions, counted from 1 or from 0. Say which.
    { $ways }
sheet-guessed = no heading says what the columns hold, so they were taken for { $columns }.
sheet-taken-for = the column headed “{ $heading }” was taken for “{ $column }”.
sheet-tags-dropped = its HTML tags were taken for formatting, and it reads “{ $text }”. To keep a tag, write its < as &lt;.
media-several-of-name = several files have that name. Give its folder too.
