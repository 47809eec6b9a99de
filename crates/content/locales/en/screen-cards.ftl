## Setting a game up

form-title = Your game
form-key-change = Change
form-deck-file = or type a file’s path
form-deck-help = Your own deck is a text file with one card per line, such as “red box”.
form-deck-missing = Type the path of a deck file, or choose a built-in deck.
form-other-number = or type a number
form-tries-help = How many guesses you have for each card.

## The card table

table-colors = Colors { $span }
table-items = Items { $span }
table-leave = Stop here? The rounds you have finished will count. (Y/N)
table-key-lists = Full lists
table-key-page = Page { $page } of { $pages }
find-result = Found at once: { $found } of { $count }, in { $seconds } s.
find-time = { $seconds } s
find-answer = It is card { $letter }.
board-words = words: { $count }
find-left-out = Cards left out because they have no picture: { $count }. A picture that is named after an item, such as mango.jpg, gives it one.
find-needs-pictures = Find the card needs two cards with different pictures. Add pictures that are named after the deck’s items, such as mango.jpg.
find-needs-screen = Line mode has no pictures, so it plays only the built-in words, in a language other than your own. Choose one with --find, or play on the full screen or in a browser.
find-rounds-help = One word is called each round. Type a whole number from 1 to { $most }.
