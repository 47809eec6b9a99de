## Any game

web-leave-title = End this game?
web-leave-stop = Stop
web-leave-stay = Keep playing
web-unfinished = You have a game in progress
web-unfinished-end = End it, and set up another
web-change-setup = Change the set-up

## Picture cards

web-cards-count = Give a whole number from 1 to { $most }.
web-cards-deck-size = Cards: { $cards } · Colors: { $colors } · Items: { $items }
web-cards-choose = Pick a card, or type its number (1–{ $last }).
web-cards-number = The card’s number
web-cards-excluded = ruled out by a hint
web-cards-missed = Not this time
web-cards-leave = The rounds that you have finished stay in your results.

## Guess the number

web-number-status = Attempts: { $attempts } · Ideal: { $ideal }
web-number-left = Numbers still possible: { $count }
web-number-sign = Plus or minus
web-number-best = Best guess: { $best }
web-number-leave = You will see the number, and score nothing.
web-number-formula = Score = ideal × multiplier ÷ attempts, rounded down

## The daily challenge and practice

web-round-results = See your result
web-home-run = Play until your third miss. The questions adapt to you.
web-run-leave = The game ends here, with the score that you have so far.
web-find-again = Say it again
web-find-count = Words
web-find-decks = Easy lays out four cards of everyday things. The others lay out six, with rarer words.
web-find-by-ear-help = The word is spoken, and not shown. If this device has no voice for the language, it is shown after all.
web-host-face-down = Guess the hidden card
web-host-count-find-hint = Leave it blank for 10.
web-daily-leave = Finish later
web-daily-accounts = Only players with an account are on the daily board.
web-daily-join = Make one, or sign in
web-daily-share = Share it (no answers are shown)
web-daily-copy = Copy
web-copied = Copied.
web-copy-by-hand = The text is selected: copy it from your browser’s menu.
web-practice-leave = You can practise the remaining questions later.
web-practice-none = Nothing to practise just now
web-practice-none-advice = Questions that you miss in the quiz or the daily challenge appear here. When you get one right, it comes back later for review.
