## Starting

serve-listening = Listening on { $url }
serve-owner-link = Sign in as the owner (this link works once): { $url }
serve-loopback = Only this computer can open it; --listen 0.0.0.0:8080 lets others in. Ctrl+C stops it.
serve-network = Others on the network can open it too, at this computer’s address. Ctrl+C stops it.
serve-port-in-use = another program is using this port. Choose another with --listen.
serve-not-our-address = this is not an address of this computer.

## The owner's commands

admin-attached = { $player } is now part of the account { $account }. Games moved: { $count }.
admin-password = The new password for { $account } is: { $password }
admin-hidden = { $name } is off the boards. Their games are kept, and --undo puts them back.
admin-shown = { $name } is back on the boards.
admin-nobody = Nobody is called “{ $name }”.
admin-no-account = There is no account called “{ $name }”.
admin-signups-open = Sign-ups are open.
admin-signups-closed = Sign-ups are closed. Guests can still play.

## The API

guest-name = Guest { $number }
api-not-found = There is nothing here, or you do not have access to it.
api-wrong-method = This address does not accept that method.
api-bad-request = The request cannot be read: { $cause }
api-bad-cursor = “after” must be the “next” of the page before.
api-cross-site = Another site cannot make changes here.
api-timeout = The request took too long. Please try again.
api-too-large = That is larger than the limit of { $megabytes } MB.
api-rate-limited = That is too many requests at once. Try again in { $seconds } s.
api-busy = The server is busy. Try again in a moment.
api-disk-full = The server’s disk is full, so nothing new can be saved. You can play again once there is space.
api-store-away = The server cannot reach its database just now. Try again in a moment.
api-stale = The game has already moved on.
api-move-refused = That move is not possible now.
api-too-many-moves = A game can have up to { $limit } moves. Quit this one, and start another.
api-too-many-choices = Choose up to { $banks } banks and { $categories } categories.
api-no-session = Start a game or sign in first.
api-account-needed = You need an account for this. To make one, just choose a name and a password.
api-has-account = You have an account already. Sign out to make another.
api-signups-closed = This server’s owner has closed sign-ups. You can play as a guest.
api-name-taken = The name “{ $name }” is taken. Please choose another.
api-password-length = A password needs from { $least } to { $most } characters.
api-wrong-password = The name or the password is wrong. The server’s owner can reset a password.
api-owner-link-spent = This link has been used, or has expired. “hotseat admin owner-link” prints a new one.
api-not-your-bank = Only a bank’s owner can read, change or export it.
api-ambiguous-answers = This file can be read in more than one way. Say how its answers, its columns or its marks are meant.
api-language-twice = A question can have only one version in each language.
api-media-gone = That picture or clip is not in this bank. Please attach it again.
api-deck-too-large = In the browser a deck can have up to { $limit } cards, and as many entries on its menu.
api-quota-count = You can keep up to { $limit } of these. Delete one first.
api-quota-questions = A bank here can have up to { $limit } questions. Split it into several banks.
api-quota-bytes = Your banks and rooms can hold up to { $megabytes } MB in all. Delete a room, or delete a bank and erase it under “Recently deleted”.
api-ladder-changed = The ladder “{ $name }” was changed somewhere else after you opened it, so yours was not saved.
api-deck-changed = The deck “{ $name }” was being changed somewhere else, so the picture was not added. Add it again.
api-question-changed = This question was changed somewhere else after you opened it, so yours was not saved.
api-new-day = A new day has begun, with a new challenge. You have not played it yet.
api-quota-server = This server has no space for more uploads. Please tell its owner.
api-too-many-chosen = Up to { $limit } questions can be changed at once.
