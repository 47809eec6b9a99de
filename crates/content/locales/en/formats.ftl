## Any format

format-true = True
format-false = False
format-several-right = it has several right answers, which cannot be read from this format. Put it in a spreadsheet.
format-stray-text = “{ $text }” is not part of any question.
format-cut-short = the file ends too early, so questions may be missing. Save or download it again.

## Aiken

aiken-no-answer = nothing says which option is right. Add a line such as “Answer: B”, or put a star before the option.

## Moodle

gift-description = “{ $text }” has no answers in braces, so it is not a question.
gift-unclosed = the closing brace after its answers is missing.
gift-several-braces = it has more than one pair of braces. Put a backslash before a brace that is part of the text.
gift-unmarked-option = the option “{ $text }” must begin with = (right) or ~ (wrong).
gift-bare-equals = an = within an option was read as part of its text. Moodle needs it written as \=.
moodle-kind = the quiz cannot ask a question of the kind “{ $kind }”.
moodle-part-credit = “{ $option }” earns partial credit in Moodle. Here only the best answer counts.
moodle-picture-options = its options are pictures, and the quiz’s options must be text.
moodle-pictures-dropped = only the first picture or clip in a question’s own text is kept, and this one has others.
xml-damaged = this question’s XML is damaged or cut short. Check that each of its tags is closed.

## JSON

json-no-questions = this JSON has no questions. Each needs the keys “question”, “options” and “answer”.
json-damaged = this is not valid JSON. Check the quotes, commas and brackets just before column { $column }.
own-unknown-key = “{ $key }” is not a key of Hotseat’s format. Check its spelling.
own-missing-key = the key “{ $key }” is missing.
own-repeated-key = the key “{ $key }” is there twice.
own-bad-value = the value of “{ $key }” does not fit Hotseat’s format. Write it like this: { $example }
json-too-many-values = this question has more than the limit of { $limit } values.
json-levels-spread = the file’s levels, { $low } to { $high }, were spread over the difficulties 1 to 5.
json-translation-differs = the translation “{ $text }” was left out: its options or its answer do not match the original’s.
own-version = the file is in version { $version } of Hotseat’s format, and this program reads version { $known }. Update Hotseat.
own-media-missing = its picture or clip “{ $id }” is not in the file’s “media”.

## Open Trivia DB

opentdb-saved-error = this is an error reply from Open Trivia DB, with no questions. Response code { $code }: { $meaning }
opentdb-code-too-few = it has fewer questions than were asked for. Ask for fewer.
opentdb-code-parameter = the request had an invalid parameter. Check its address.
opentdb-code-token-unknown = the token is unknown or has expired. Ask for a new one.
opentdb-code-token-spent = all the questions for this token have been used. Ask for a new token.
opentdb-code-too-fast = requests came too fast. Wait five seconds between them.
opentdb-code-other = its meaning is not documented. Download the questions again.

## Export

export-unknown-format = The name “{ $file }” does not say which format to write. End it in .xlsx, .csv, .zip, .gift (or .txt) or .json.
export-failed = The file could not be made ({ $cause }). Try .json, which works for any bank.
export-files-beside = Pictures and clips written beside the file: { $count }. Keep them in the same folder.
export-like-html = Questions whose text will be mistaken for HTML when the file is read again: { $count }. A .json file keeps them exactly.
export-no-familiar = Questions that lose the note saying where they are well known: { $count }. A .json file keeps it.
export-no-order = Put-in-order questions left out, since GIFT does not support them: { $count }. The other formats keep them.
export-no-sets = Questions that lose their set or their time limit in GIFT: { $count }. The other formats keep them.
export-one-language = GIFT holds one language ({ $language } where there is a choice; see --lang). Questions that lose their translations: { $count }.

## The file to fill in. An example's lines are: question, answer, three wrong options, category, explanation.

template-easy =
    Which planet is nearest the Sun?
    Mercury
    Venus
    Mars
    Earth
    Science
    Its year lasts 88 days.
template-harder =
    Which river flows through Budapest?
    Danube
    Rhine
    Volga
    Elbe
    Geography
    It separates hilly Buda from flat Pest.
template-tip-question = One question per row. Replace the examples with your own.
template-tip-answer = The right answer. The game shuffles the options.
template-tip-wrong = A wrong option. Leave them all empty to ask for a written answer; add columns wrong4 and wrong5 for more.
template-tip-difficulty = Optional: 1 (easiest) to 5 (hardest).
template-tip-category = Optional: a subject that players can choose.
template-tip-explanation = Optional: shown after the answer.
template-tip-set = Optional: rows with the same name here are a set, which is played in order.
template-tip-media = Optional: paste a picture into the row, or name a picture or a clip in this file’s folder.
bundle-no-file = it has no question file, such as a spreadsheet, a Word file or a text file.
bundle-several-files = it has more than one question file (“{ $first }” and “{ $second }”). Bring one at a time, with its pictures and clips.
zip-damaged = it is a damaged or incomplete workbook, Word file or zip. Download or save it again.
zip-in-zip = it is a zip within a zip. Unpack it first.
zip-too-large = unpacked, it is larger than { $megabytes } MB.
zip-too-many-files = it holds more than { $limit } files.
zip-unreadable = “{ $name }” in it is damaged, or needs a password. Unpack it, and bring the folder.
document-answer-disagrees = its answer “{ $answer }” has one option’s letter and another’s text.
document-mark-disagrees = one option is ticked, and its answer names another.
document-damaged = this Word file is damaged. Open it in Word, and save it again.
document-key-no-question = the key has “{ $answer }” for question { $number }, but there is no such question.
document-key-unmatched = a key begins here, but its numbers are not those of any questions above it. Answers in it: { $count }
document-labels-broken = the letters of its options skip one, or repeat one.
document-no-questions = no questions were found. Number them, and put each one’s options and answer under it.
document-options-missing = its answer “{ $answer }” names an option, but no options were found. Begin each on a line of its own, with “A.”, “B.” and so on.
document-picture-option = an option is a picture or an old equation, and options must be text.
document-unreadable-object = it has a chart, an old equation or a linked picture, which cannot be read. In Word, convert the equation, or paste it in as a picture.
document-too-deep = it is nested more than { $depth } deep, or has a paragraph of more than { $count } parts.
document-too-long = it has more than { $limit } lines.
export-files-inside = Clips and pictures that a sheet cannot show: { $count }. They are inside the workbook. A spreadsheet program drops them on saving, so copies are beside it too.
unread-pdf = a PDF cannot be read. Open it, select and copy its text, and paste that in; or save it from Word as .docx.
unread-document = this kind of document cannot be read. Save it as a Word file (.docx), or copy its text and paste that in.
unread-slides = slides cannot be read. In their Outline view, select and copy all the text, and paste that in.
unread-page = a web page cannot be read. Open it, select and copy the questions, and paste them in.
unread-archive = only a zip can be unpacked here. Unpack this one, and bring the folder.
unread-picture = it is a picture, and its text cannot be read. Type or paste the questions; or if they ask about it, bring it together with their file.
unread-apple = Pages, Numbers and Keynote files cannot be read. Choose File > Export To, and then Word or Excel.
unread-anki = an Anki package cannot be read. In Anki, choose File > Export, and then Notes in Plain Text.
