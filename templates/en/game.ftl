### A game as it stands, and its moves and results.
###
### $who is "you", or a seat with its player's name. A message that has it is also given $you, which is
### yes or no. $man is the name of a man. The first letter of a sentence is made a capital.

name-computer = the computer
name-nobody = nobody yet
who-you = you
name-secretary = the secretary
# With a number after it, the name of a member who has been forgotten.
name-former-member = Former member
move-withdrawal =
    { $you ->
        [yes] Your men left the board.
       *[no] { $seat }'s men left the board.
    }
# Also given $kind.
move-taken =
    { $yours ->
        [yes] your { $man }
       *[no] { $owner }'s { $man }
    }
move-exploded = The explosion took the capturer{ $count ->
        [0] { " " }too.
       *[other] , and also { $men }.
    }
move-by-arbiter =
    { $takes ->
        [yes] The arbiter played { $played } for { $seat }, taking { $taken }.
       *[no] The arbiter played { $played } for { $seat }.
    }
move-by-condition =
    { $takes ->
        [yes] Your conditional move { $played } was played, taking { $taken }.
       *[no] Your conditional move { $played } was played.
    }
move-played =
    { $takes ->
        [yes] { $who } played { $played }, taking { $taken }.
       *[no] { $who } played { $played }.
    }
move-mated =
    { $you ->
        [yes] You were mated.
       *[no] { $who } was mated.
    }
move-stalemated =
    { $you ->
        [yes] You were stalemated.
       *[no] { $who } was stalemated.
    }
move-released =
    { $you ->
        [yes] You were released.
       *[no] { $who } was released.
    }
move-lost-turn = { $who } lost a turn.
move-kept-pawn =
    That pawn could have promoted; it stays a pawn, since you named no piece after an = sign.
result-annulled = The game was annulled, and counts for nothing.
result-board =
    { $count ->
        [0] The game was drawn by { $ending }.
       *[other] { $winners } won by { $ending }.
    }
result-claim = The game was drawn on a claim of { $ending }.
result-agreement = The game was drawn by agreement.
# Also given $count.
result-resignation = { $winners } won by resignation.
# Also given $count.
result-forfeit =
    { $you ->
        [yes] { $winners } won by your forfeit.
       *[no] { $winners } won by { $seat }'s forfeit.
    }
result-drawn-on-time =
    { $you ->
        [yes] The game is drawn: you ran out of time, but your opponent has too little to mate with.
       *[no] The game is drawn: { $seat } ran out of time, but the other side has too little to mate with.
    }
result-ruling =
    { $count ->
        [0] The game was drawn by the arbiter's ruling.
       *[other] { $winners } won by the arbiter's ruling.
    }
result-both-lost = By the arbiter's ruling, the game counts as a loss for every side.
result-recorded =
    { $count ->
        [0] The game was drawn.
       *[other] { $winners } won.
    }
# It stands for $game in the subjects below, when there are two players.
subject-against = { $game } against { $name }
subject-asks = { $asks }: { $game }
asks-draw = please answer a draw offer
asks-undo = please answer a take-back request
asks-resign = please answer your partner's resignation
subject-called-off = Called off{ $remark }: { $game }
subject-over = Game over{ $remark }: { $game }
subject-paused = Paused{ $remark }: { $game }
subject-your-move = Your move{ $remark } in { $game }, round { $round }
subject-to-move = { $seat } to move{ $remark } in { $game }, round { $round }
subject-invitation = An invitation{ $remark } to { $game }
subject-gathering = Waiting for players{ $remark }: { $game }
subject-your-say = Your say{ $remark } on the ways of moving in { $game }
subject-negotiating = Agreeing the ways of moving{ $remark } in { $game }
turn-called-off = The game was called off.
turn-paused = The game is paused.
turn-yours = It is your move, { $name }, as { $seat }.
turn-theirs = { $who } is to move.
turn-your-answer = We need your answer, { $name }.
turn-free-seats =
    { $count ->
        [one] One seat is still free.
       *[other] { $count } seats are still free.
    }
turn-waiting = We are waiting for { $players }.
turn-waiting-for =
    { $count ->
        [0] The table stays open
        [one] { $seat } has
       *[other] They have
    }
danger-mated =
    { $you ->
        [yes] You are mated: those men cannot move or be taken until released.
       *[no] { $who } is mated: those men cannot move or be taken until released.
    }
danger-frozen =
    { $you ->
        [yes] You are frozen: those men cannot move or be taken until released.
       *[no] { $who } is frozen: those men cannot move or be taken until released.
    }
danger-check =
    { $you ->
        [yes] You are in check from { $men }.
       *[no] { $who } is in check from { $men }.
    }
danger-king =
    { $yours ->
        [yes] Your king on { $square } can be taken by { $men }.
       *[no] Your partner's king on { $square } can be taken by { $men }.
    }
# Also given $kind.
man-on-square =
    { $yours ->
        [yes] your { $man } on { $square }
       *[no] { $owner }'s { $man } on { $square }
    }
threats-none = No man of your side is attacked.
threats-ours = Attacked on your side:
threats-theirs = Attacked in other armies:
threat =
    { $cover ->
        [yes] { $man } is defended, and attacked by { $men }.
        [no] { $man } is undefended, and attacked by { $men }.
       *[king] { $man } is attacked by { $men }.
    }
captured-men =
    { $count ->
        [one] { a-man }
       *[other] { $count } { men-name }
    }
captured-from = { $seat } has lost { $men }.
partner = Your partner is { $who }.
offer-how = Reply "{ $word }" to agree, or "decline" to refuse.
button-decline = Play on as we are
offer-draw = A draw is on offer, agreed so far by { $players }.
offer-draw-by =
    { $you ->
        [yes] You have offered a draw.
       *[no] A draw is on offer from { $who }.
    }
offer-draw-how = Reply "draw" to accept the draw, or "decline" to play on.
button-draw = Call it a draw
offer-undo = A take-back of { $played } and all since is asked for, agreed so far by { $players }.
button-undo = Allow the take-back
offer-you-resigned =
    You have resigned, but the game goes on until your partner does too. Reply "decline" to
    withdraw.
offer-partner-resigned =
    Your partner wishes to resign. Reply "resign" to agree, or "decline" to play on.
offer-claim = The rules allow a claim of { $ending }: reply "draw" to end the game so.
offer-keep-seat =
    To keep your seat, reply with your move before someone else takes it, and by { $deadline } at
    the latest. Leave does not put that off.
offer-seat-forfeit = If nobody has taken { $seat }'s seat by { $deadline }, it is forfeit.
offer-seat-annul =
    If nobody has taken { $seat }'s seat by { $deadline }, the game is annulled, and nobody loses.
seat-computer = { $title } is { $name } ({ $level })
seat-player =
    { $you ->
        [yes] { $title } is { $name } (you)
       *[no] { $title } is { $name }
    }
seat-out = out of the game
seat-time = with { $span } in hand
seat-on-leave = on leave
terms-options = The options are { $options }.
terms-unrated = The game is not rated.
terms-no-clock = There is no time limit.
terms-grace =
    { $seconds ->
        [0] at once
       *[other] after { $span } of grace
    }
terms-clock = Each player has { $clock }.
terms-timeout =
    { $rule ->
        [substitute] When a deadline passes, the seat is offered to the club { $when }.
        [partner] When a deadline passes, the seat goes to the partner { $when }.
        [computer] When a deadline passes, the seat goes to the computer { $when }.
       *[forfeit] When a deadline passes, the seat is forfeit { $when }.
    }
moves-since-yours = From your last turn on:
moves-latest = The latest moves:
moves-before = Before that:
subject-remark-reminder = a reminder
headline-board = Here is game { $number }.
button-move = Send a move
button-page = Open the board
button-notify = Write only on my turn
hint-notify = We write after every move. To hear from us only when you are needed, reply "{ $line }".
hint-board = From now on our letters are short. Reply "board" for the clocks and the captured men.
button-will-play = I will play
button-will-not-play = Not this time
ask-to-play = Will you play? Reply "yes" or "no".
carried = Earlier letters about this game had to wait, and this one takes their place. They said:
