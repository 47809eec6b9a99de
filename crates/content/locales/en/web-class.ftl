## Classes

web-classes = Classes
web-classes-lead = Quiz a class by phone or by printed card, set homework, and keep their marks. Pupils need no accounts.
web-class-invitation = Teaching a class, or running a league? Keep a list of names and their marks.
web-class-new = A new class
web-class-name = Name the class
web-class-make = Make the class
web-class-drop = Choose a class list, or drop it here
web-class-drop-hint = Excel, CSV, Word or text. Titles and roll numbers can stay in.
web-class-paste = Paste names
web-class-paste-example = One name on each line
web-class-names = Pasted names
web-class-size = { $count ->
        [one] 1 pupil
       *[other] { $count } pupils
    }
web-class-add = Add pupils
web-class-rename = Rename the class
web-class-delete = Delete the class
web-class-delete-warning = “{ $name }” will be deleted for good, with its pupils, rooms, homework and marks. To keep a copy, first download its mark book for Excel.
web-class-teach = Start a live quiz
web-class-for = Who it is for
web-class-anyone = Anyone with the code
web-pupil-rename = Rename { $name }
web-pupil-leave = Mark as left
web-pupil-return = Bring back
web-pupil-hint = A pupil keeps their card and their marks if they are renamed or leave.
web-class-tap-name = Tap your name
web-class-taken = taken
web-class-name-help = If your name is missing or taken, tell your teacher.
web-class-free = Free the name

## Answer cards

web-class-cards = Answer cards
web-cards-each = Cards on a page
web-cards-print-hint = Print on matt paper, and cut along the lines. To answer, a pupil holds their card with their letter at the top, and keeps their fingers off the black. For a deep room, print one on a page.
web-camera = Camera
web-camera-start = Start the camera
web-camera-stop = Stop the camera
web-camera-photo = Read a photograph
web-camera-in-sight = Cards in sight: { $count }.
web-camera-hint = A “?” needs holding straighter. A card still up from the last question must be lowered and raised again.
web-camera-missing = Still missing: { $names }
web-camera-none = No camera was found. Read a photograph, or enter the answers by hand.
web-camera-refused = The browser was not allowed to use the camera. Allow it beside the address bar, read a photograph, or enter the answers by hand.
web-camera-busy = Another program is using the camera. Close it, read a photograph, or enter the answers by hand.
web-camera-insecure = A live camera works only on the computer that runs Hotseat, or over HTTPS. Here, read a photograph once the question is open, or enter the answers by hand.
web-grid-hint = Choose a letter, then tap those who gave it
web-grid-rest = Give { $letter } to the rest ({ $count })

## The mark book

web-class-book = Mark book
web-class-book-hint = A dash is an absence, which the percent leaves out. The trend compares a pupil’s latest quizzes, up to three, with those before.
web-class-no-marks = There are no marks yet. They appear here after a live quiz or homework.
web-class-absent = Absent
web-class-average = Class average
web-class-earlier = Earlier quizzes
web-class-later = Later quizzes
web-mark = Mark
web-pupil-summary = { $name } · Card { $card } · Total { $total } · Absences { $absences }
web-mistakes = What went wrong
web-mistakes-hint = From the latest ten quizzes, the most often wrong first.
web-mistake-said = Answered: { $text }
web-mistake-commonest = Commonest wrong answer: { $text } ({ $count })
web-topics = Topics
web-revision = Make a quiz from these
web-revision-made = “{ $name }” is ready, with { $count ->
        [one] 1 question
       *[other] { $count } questions
    }.
web-revision-teach = Play it live
web-revision-set = Set it as homework

## Homework, for the teacher

web-homework = Homework
web-homework-set = Set homework
web-homework-lead = Everyone answers every question, at their own pace, until it closes.
web-homework-none = No homework has been set.
web-homework-more = Show more
web-homework-anyone = Anyone with the link
web-homework-terms = Settings
web-homework-title = Title
web-homework-title-hint = If it is empty, the bank’s name is used.
web-homework-closes = Closes
web-homework-tries = Tries (the best counts)
web-homework-showing = Show pupils the answers
web-homework-at-close = When it closes
web-homework-at-hand-in = On handing in
web-homework-at-once = After each question
web-homework-clock = Time limit
web-homework-no-clock = None
web-homework-minutes = { $count } minutes
web-homework-go = Set it, and get the link
web-homework-until = Open until { $time }
web-homework-closed = Closed { $time }
web-homework-link = The pupils’ link
web-homework-copy = Copy the link
web-homework-reach-computer = This link works only on this computer. It cannot be opened from home.
web-homework-reach-network = This link works only on this network, while Hotseat is running. It cannot be opened from home: for that, print the sheet, or use a hosted Hotseat.
web-homework-reach-anywhere = This is an internet address, so pupils should be able to open it from home.
web-homework-let-in = Let this network in
web-homework-close = Close it now
web-homework-close-warning = Nobody can answer any more, and pupils will see the answers and their marks.
web-homework-change = Change the date or tries
web-homework-sheet = Sheet to print
web-homework-delete = Delete the homework
web-homework-delete-warning = Everyone’s answers and marks for it will be deleted for good.
web-homework-answers = Show the answers
web-homework-near = Show the answers, and mark { $count ->
        [one] 1 near miss
       *[other] { $count } near misses
    }
web-homework-progress = Finished: { $done } of { $count }
web-homework-not-begun = Not begun
web-homework-so-far = { $answered } of { $count }
web-homework-done = All
web-homework-on-paper = On paper
web-homework-free-hint = Free the name to let them go on from another device. If someone else answered under it, delete those answers.
web-homework-clear = Delete their answers
web-homework-clear-warning = The answers under the name { $name } will be deleted for good, and the name will be free.
web-papers = Enter answers from paper
web-papers-key = The answers on the printed sheet: { $key }
web-papers-lines = A line for each pupil
web-papers-hint = A name, then their letters, with - for a gap: Asha BCA-D. If some answers are written, put commas between all of them.
web-papers-replaces = (in place of { $mark })
web-papers-save = Save { $count ->
        [one] 1 mark
       *[other] { $count } marks
    }
web-papers-saved = Marks saved: { $count }

## Homework, for a pupil

web-work-name-hint = Use the name that your teacher knows you by.
web-work-go-on = Continue
web-work-go-on-as = Go on as { $name }
web-work-someone-else = Let someone else use this device
web-work-begin = Begin
web-work-again = Try again
web-work-try = try { $number }
web-work-tries = Tries left: { $count }. Your best counts.
web-work-timed = Once you begin, you have { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }.
web-work-untimed = There is no clock, and you can stop and go on later.
web-work-later = Your mark and the answers will be here after { $time }.
web-work-save = Save and go on
web-work-skip = Skip for now
web-work-kept = Saved answers are kept. You can stop, and go on later on this device.
web-work-hand-in = Hand in
web-work-hand-in-warning = Questions with no answer: { $count }. Once you hand in, these answers cannot be changed.
web-work-handed-in = Your answers are in
web-work-missed = It closed before you began.
