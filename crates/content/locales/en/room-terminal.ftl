## The command line

help-host = Host a live room, with phones and terminals as the players
help-host-listen = Where to listen (usually 0.0.0.0:8080, the local network, or the next free port)
help-host-resume = Resume this room, paused, with its players and scores
help-host-format = show puts one contestant on the ladder; with everyone (the default), all players answer at once
help-host-game = The first game (usually quiz); cards and number are races
help-host-questions = How many questions, cards or numbers
help-host-shuffle = Shuffle your own bank, which is otherwise played in its order
help-host-no-speed = A right answer earns its full points, however long it took
help-host-rehearse = Try the game without using up questions or saving points
help-join = Play in someone’s room
help-join-url = The link that the host shows, or HOST:PORT/CODE
help-report = Show a room’s results, by player and by question
help-report-code = The room’s code; without one, the rooms are listed
help-report-to = Write it to a .csv or .xlsx file

## What everyone in a room is told

tell-lost = The connection is lost. Trying again…
tell-lobby = Coming up: { $game }
tell-show = The hot seat
tell-rehearsal = This is a rehearsal: its points will not be saved.
tell-paused = The game is paused.
tell-unpaused = The game goes on.
tell-timed = { $prompt } ({ $seconds } s)
tell-no-question = No question is open.
tell-no-ladder = The ladder is for the contestant in the hot seat.
tell-finger = Fastest Finger First
tell-how-to-order = Type all the letters in order, such as { $example }.
tell-media = This question has a picture or a clip, shown on the stage.
tell-media-described = On the stage: { $description }
tell-void = This question is struck out, and does not count.
tell-marked-again = The host has changed the right answer to this question.
tell-right = Got it right: { $correct } of { $answered }
tell-fastest = Fastest: { $names }
tell-fewest = Fewest guesses: { $names }
tell-finisher = { $name } ({ $seconds } s)
tell-total = Your total: { $score }. Your rank: { $rank }.
tell-standings = Standings
tell-final = Final standings
tell-hot-seat = To the hot seat: { $name }!
tell-locks-in = The final answer of { $name } is { $letter }.
tell-contestant-right = In the hot seat, { $name } is right!
tell-contestant-wrong = In the hot seat, { $name } is wrong.
tell-voting = The audience is voting.
tell-friends = Who shall we ring? In the room: { $names }
tell-picking-friend = Phone a Friend: { $name } is choosing whom to ring.
tell-ringing = Calling { $name }…
tell-dips = Double Dip: { $name } has two tries.
tell-missed = It is not { $letter }, but { $name } has one more try.
tell-walks = That is enough for { $name }, who walks away.
tell-takes-home = Applause for { $name }, who takes home { $prize }!
tell-empty-handed = Applause for { $name }, who leaves with nothing this time.

## A player

seat-bad-link = “{ $typed }” is not a room’s link. Give the one that the host shows, such as http://192.168.1.20:8080/join/BCDFGH.
seat-unreachable = Cannot join at { $server }: { $cause }
seat-nobody-there = the connection was refused. Check the link, and that the host is running.
seat-silent = it does not answer. Check that you are on the host’s network.
seat-no-rooms = it answered with HTTP status { $status }, so it does not seem to be a room. Check the link.
seat-unreadable = The reply from { $server } cannot be read. It may run a newer Hotseat; try the link in a browser.
seat-name-help = Everyone in the room sees this name. Just press Enter to keep the one in brackets.
seat-ask-back = If you are { $name }, the host can give you your seat back.
seat-ask-back-prompt = Ask for it? (y/n)
seat-seated = Joined room { $code } as { $name }.
seat-lobby = Waiting for the host to start. Type help to see how to play, or quit to leave.
seat-prompt-waiting = Waiting
seat-prompt-vote = Your vote
seat-prompt-advise = Your advice
seat-prompt-ring = Your friend’s name
seat-not-now = There is nothing to answer just now.
seat-locked-in = Locked in: { $letters }
seat-taken-back = The host has taken your answer back.
seat-no-answer = You gave no answer.
seat-no-points = Your last answer earned no points.
seat-vote = Ask the Audience! Vote to help { $name }. Your vote is separate from your own answer.
seat-voted = You voted for { $letter }.
seat-rung = Your phone is ringing: { $name } needs your help!
seat-advise-how = Type a letter, and add sure or guess if you like: b sure.
seat-hot-seat = Type a letter to lock it in. You can also type a lifeline’s name, ladder, help, or walk to leave with what you have won.
seat-contestant-only = Only the contestant can do that. Type a letter to play along.
seat-walking = You are walking away. You can still guess, just for fun.
seat-renamed = Your name is now { $name }.
seat-team = Your team is { $team }. Between games, type team NAME to pick one of: { $teams }.
seat-extra = You have { $percent }% of the usual time.
seat-ended = The host has ended the room. Your total: { $score }. Your rank: { $rank }. Thanks for playing!
seat-kept = Your seat is kept. Join again under the same name to return to it.
seat-help = Type an option’s letter, a card’s number or your guess, and press Enter. An answer is final.
    To put options in order, type all their letters: b d a c.
    Type a written answer as it is, or after = if it is also a command. Type joker to play yours.
    Where answers come at the end of the round, change 3 Paris changes your third.
    Type repeat to see the question again, time for the seconds left, or team NAME to pick a team.
    In the hot seat, type a lifeline’s name, ladder, or walk to leave with what you have won.
    Type quit to leave. Your seat and score are kept, but in the hot seat this counts as walking away.

## The host

desk-code = Room code: { $code }
desk-join-at = Join at: { $url }
desk-or-at = Or, on another network (address { $number }): { $url }
desk-loopback = Only this computer can join. For phones, it must be on a network and listen there (--listen 0.0.0.0:8080).
desk-stage = The stage, for the TV: { $url }
desk-console = Your console in a browser (keep this link to yourself): { $url }
desk-how = Press Enter for the next step. Type help for everything else.
desk-resumed-as-it-was = The room continues its saved game, so the options for setting up a game were ignored.
desk-moved = The room was at { $address }, which is not free now. Players need the new link.
desk-prompt = Enter: { $step }
desk-prompt-over = Type again, new quiz or end
desk-counted = { $count } · { $prompt }
desk-answered = Answered: { $answered } of { $expected }
desk-votes = Votes: { $count }
desk-arrivals = New in the room: { $names }. Players: { $count }.
desk-players = Players: { $count }
desk-back = Connected again.
desk-lonely = Nobody has joined yet. If phones cannot open the link:
    - They must be on the same Wi-Fi as this computer, not on mobile data.
    - A firewall on this computer may be blocking them. Allow Hotseat on private networks.
    - School, hotel and guest Wi-Fi often blocks connections between devices. Turn on a phone’s hotspot, connect this computer and the players to it, and type address for the link. No internet is needed. An iPhone’s hotspot takes only 12 phones, and needs Maximize Compatibility on; for more, use any spare router.
    To play without phones, type add NAME for each player, and enter their answers yourself.
desk-unknown = There is no command “{ $typed }”. Type help to see them all.
desk-usage = Type it like this: { $example }
desk-hands = After hands, type a count for each of { $letters }.
desk-skipped = One question is skipped.
desk-voided = The scores are now counted without it.
desk-unvoided = The question counts again.
desk-remarked = The scores are now counted with that answer.
desk-locked = The room is locked: nobody new can join.
desk-unlocked = The room is open.
desk-speed-on = Faster answers earn more.
desk-speed-off = Every right answer earns the same.
desk-teams-off = Everyone plays alone.
desk-teams-shared = Each phone is a team.
desk-teams-average = The players are shared out among the teams, and each team scores its players’ average.
desk-removed = Removed: { $name }
desk-added = Seated without a phone. Give their answers with: enter NAME b
desk-entered = Entered for { $name }: { $answer }
desk-admitted = Let in.
desk-refused = Turned away.
desk-screening-on = New players now need your approval. “ask off” lets everyone in again.
desk-screening-off = New players can join without approval.
desk-waiting = Waiting to come in ({ $count }): { $names }. Type “admit” or “refuse” with a name, or alone for everyone.
desk-returning = { $name } asks for their seat back. Type “admit { $name }” or “refuse { $name }”.
desk-hint-how = “hint { $name }” shows the hint for that guess. Be careful who can see this screen.
desk-no-hint = There is no hint for { $name }.
desk-removed-together = Seats removed: { $count }.
desk-taken-back = The answer is taken back.
desk-renamed = Renamed: { $name } is now { $to }.
desk-assigned = Moved to { $team }: { $name }
desk-extra = Time for { $name }: { $percent }% of the usual.
desk-reseated = Whoever opens this link plays as { $name }: { $url }
desk-set = The next contestant plays the set { $set }.
desk-set-left = Set { $set }, questions left: { $left }
desk-no-sets = This game has no sets.
desk-no-phone = no phone
desk-away = not connected
desk-has-answered = answered
desk-has-extra = { $percent }% time
desk-ended-elsewhere = The room has been ended. Type quit to leave, or reopen to continue.
desk-resume = The room is saved. To continue: hotseat host --resume { $code }
desk-report = For the results: hotseat report { $code } (add --to results.xlsx for a spreadsheet)
desk-help =
    Running the game
      Enter                  what the prompt says
      next                   open the first or next question
      reveal                 close this question now
      skip                   strike this question and open the next
      pause, resume          stop or restart the clock
      answer                 show the answer here only
      repeat, time, clip     the question, its clock or its clip
    Scoring
      void [N], unvoid [N]   strike the last question, or N of the report
      remark [N] b           change its right answer
      back [NAME]            take back an answer, or the contestant’s
      clear NAME [= N]       clear their answer to the last question, or N
      speed on, speed off    whether faster answers earn more
    Written answers, rounds and buzzers
      accept, reject TEXT    mark everyone who wrote that
      display TEXT           show what they wrote on the stage
      remark [N] = TEXT      change a written answer’s key
      award NAME = -2 why    give or take points, with a reason
      total NAME = 7 [N]     a paper total for the last round, or N
      joker NAME             play their joker on the coming round
      wager NAME = 3         make their wager
      buzz NAME              press their buzzer
      right, wrong           judge an answer given aloud
      tiebreak               settle a tie on the podium
    Players
      players                everyone, with their scores
      kick NAME              remove a player
      kick-all NAME          remove every seat at their address
      kick-idle NAME         only those that have not played
      rename NAME = NEW      change a name
      extra NAME 150         give them 150% of the time
      level NAME child       their own level of built-in questions
      add NAME               add a player or a team with no phone
      enter NAME b           give their answer
      hint NAME              the hint for their guess in a race
      reseat NAME            a link to their seat, for a new phone
      free NAME              let another phone take a pupil’s name
      scan FILE              read the answer cards in a photograph
      teams Red, Blue        play in teams; or teams shared, teams off
      team NAME = Red        move a player to a team
      team-past NAME = Red   the same, with the points they have earned
      lock, unlock           keep new players out, or let them in
      ask on, ask off        whether new players need your approval
      admit, refuse [NAME]   let in or turn away waiting players
      address [N]            show the link, or change to address N
    The hot seat
      pick NAME, set [NAME]  choose the next contestant, and their set
      a-f, walk, ladder      lock in or walk away for them; the prizes
      50, audience, phone    use a lifeline; also flip, expert, dip
      hands 3 12 0 5         end the vote with a show of hands
      ring NAME, advise b    ring a friend, and give their advice
      simulate               let the computer be the audience or friend
    The end
      finish                 end this game and show the podium
      again, new quiz        another game; or new show, cards, number
      end                    close the room for everyone
      quit                   leave, and keep the room for --resume

## A room's report. A table's name is also its sheet's, so it keeps to 31 characters.

report-players = By player
report-questions = By question
report-answers = Answers
report-teams = By team
report-hot-seat = In the hot seat
report-team = Team
report-percent = % right
report-of-game = Game { $number }: { $column }
report-number = No.
report-question = Question
report-question-points = Q{ $number }
report-answer = Answer
report-spread = Chosen
report-void = struck out
report-attempts = Attempts: { $count }
report-code = Code
report-opened = Opened
report-no-rooms = No room has been hosted here yet. “hotseat host” opens one.
report-no-room = There is no room “{ $code }” in this database. “hotseat report” lists the rooms.
report-unknown-format = The name “{ $file }” does not say which format to write. End it in .xlsx or .csv.
report-failed = The report’s file could not be made ({ $cause }).
report-written = The report was saved to { $file }.

## Words to type; see word-quit. A host’s command is one word, since a name may follow it.

word-walk = walk, walk away
word-team = team
word-sure = sure, certain
word-guess = guess, guessing, maybe
word-on = on
word-off = off
word-shared = shared
word-quiz = quiz, everyone
word-show = show
word-cards = cards
word-number = number
word-next = next, start
word-reveal = reveal
word-skip = skip
word-pause = pause
word-resume = resume, continue
word-finish = finish
word-end = end
word-reopen = reopen
word-again = again
word-new = new
word-answer = answer, peek
word-clip = clip
word-void = void
word-unvoid = unvoid, restore
word-remark = remark, re-mark
word-speed = speed
word-players = players, standings, scores
word-kick = kick, remove
word-kick-all = kick-all
word-kick-idle = kick-idle
word-admit = admit
word-refuse = refuse
word-ask = ask
word-hint = hint
word-add = add
word-rename = rename
word-extra = extra
word-enter = enter
word-back = back, undo
word-reseat = reseat
word-lock = lock
word-unlock = unlock
word-teams = teams
word-address = address, link, qr
word-pick = pick
word-set = set, sets
word-ring = ring, call
word-advise = advise
word-hands = hands
word-simulate = simulate

## The menus

menu-host = Host a room
menu-join = Join a room
menu-browser = Play in the browser
menu-open = Open the browser
menu-host-about = Put the show on a TV, and the audience plays on their phones. You set it up in your browser. Phones on this network can reach the room, but nothing else on your computer. If the system asks whether to let Hotseat onto the network, say yes.
menu-teach = Teach a class
menu-teach-about = Paste your register, quiz the class by phone or by printed card, set homework, and keep their marks. You do it in your browser. Phones on this network can reach a room or a homework, but nothing else on your computer.
menu-browser-about = The same games, with pictures and sound. Only this computer can open them.
menu-join-about = Type or paste the link that the host shows, such as 192.168.1.20:8080/join/BCDFGH.
menu-join-prompt = The room’s link
menu-link = If your browser does not open, go to this link (it works once): { $url }
menu-keep-open = Leave this window open while you play. Ctrl+C stops Hotseat.
word-clear = clear
word-team-past = team-past
desk-cleared = Cleared the answer of { $name }.
word-free = free
word-scan = scan

## A show’s own look, and levels

help-quiz-level = Whom the built-in questions are for: child is 6–9, and junior 10–13 (usually adult)
help-host-title = The show’s own title, for the stage, the phones and the cheque
help-host-theme = Its colors: bright suits a classroom’s projector (usually studio)
help-host-logo = A logo or a photograph, to show with the title
word-level = level
desk-level = { $name } now plays at the level { $level }, in games on the built-in questions alone.
