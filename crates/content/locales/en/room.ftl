## Setting a game up

room-show-is-quiz = Only the quiz has the format “show”. Cards and the number game are races for everyone.
room-game-too-long = A game in a room can have up to { $limit } questions.
room-menu-too-long = In a room, a deck’s menu can have up to { $limit } entries.
room-bank-gone = One of this room’s banks has been deleted. Choose the questions again.
room-all-seen = The room has seen all of these questions. Choose others, or open a new room.
room-first-questions = This game has { $count } of the bank’s questions. The next game continues with the rest.
room-fewer-questions = There are fewer new questions than you asked for, so this game has { $count }.
room-short-ladder = There are too few new questions for the whole ladder, so its bottom rungs are dropped. Rungs left: { $count }.
room-short-set = The set “{ $name }” is shorter than the ladder, so its bottom prizes are dropped. Questions: { $count }. Prizes: { $rungs }.

## The host's next step

step-start = Start the game
step-finger = Play Fastest Finger First
step-seat = Call the winner to the hot seat
step-question = Show the next question
step-race = Start the next round
step-options = Show the options
step-clock = Start the clock
step-close-vote = Close the vote
step-reveal = Reveal the answer
step-cheque = Show the winnings
step-standings = Show the standings
step-podium = Show the podium
room-contestant-needed = Pick a contestant for the hot seat.
room-lock-in-needed = Waiting for the contestant’s final answer.
room-friend-needed = Waiting for the friend’s advice.
room-game-is-over = This game is over. The room can play another.

## Getting in

room-unknown = There is no room with this code. Check the code on the host’s screen.
room-not-its-console = This console link does not match any room here.
room-name-taken = That name is taken in this room. Please choose another.
room-is-locked = The host has locked this room. Ask them to let you in.
room-is-full = This room is full: the player limit is { $limit }.
room-has-ended = This room has ended.
room-you-were-removed = The host has removed you from this room.
room-seat-elsewhere = Your seat is now open somewhere else.
room-reconnect = The room cannot be reached at the moment.
room-damaged = This room’s saved results are damaged, so it cannot continue. Its host can restore a backup, or open a new room.
room-token-length = A seat’s token needs from { $least } to { $most } characters.
room-host-only = Only the host can do that.
room-players-only = Only a player can do that.
room-owner-only = Only this server’s owner can open it to the network. Open the owner’s link, which “hotseat admin owner-link” prints.
room-bank-not-for-hosting = This bank’s owner does not let others host it, since a host sees its answers.
room-expires = Kept until { $date }. With an account, it does not expire.
room-awaiting-host = The host will let you in. Keep this open.
room-turned-away = The host did not let you in.

## Refusals

room-no-such-player = Nobody in the room has that name.
room-no-such-team = There is no team with that name.
room-no-such-set = No set with that name has questions left.
room-no-such-question = The room has not been asked that question.
room-no-such-address = That is not one of this computer’s addresses.
room-is-paused = The game is paused. Answer again when it continues.
room-time-is-up = Time is up for this question.
room-not-an-option = That is not one of the options.
room-not-an-order = Put all the options in order, each once.
room-too-many-attempts = You have used all your attempts at this number.
room-too-many-questions = This room has reached its limit of questions. Please open a new room.
room-team-count = Name from 2 to { $most } teams.
room-extra-range = A player’s time can be from 100 to { $most } percent.
room-friend-unreachable = Their phone cannot be reached. Choose someone else who is connected.
room-not-yours = You are not allowed to make that move.

## Answers

room-right-order = The right order is { $letters }.
room-right-answers = These all count as right: { $letters }.
room-card-was = The card was { $card }.
room-card-found = You found it. Points: { $points }.
room-card-missed = No tries left. You will see the card when the round closes.
room-find-card = Which card was drawn?
room-find-number = Guess the number: { $range }

## The server

help-public-url = The address that people reach this server at, for links and QR codes
public-url-wanted = “{ $typed }” is not an address like https://quiz.example.org, with no path.
room-game-lost = The game under way in room { $code } could not be restored, and has ended. Its players and every closed question are kept. ({ $cause })

## A show’s own look

look-title-too-long = A show’s title can have at most { $limit } characters.
look-media-gone = The show’s logo or some of its audio is missing, or is the wrong kind of file, and was left out. Choose it again for the next game.
photo-too-many = A room can hold at most { $limit } photographs.
