preview = The board below is as it would be after { $moves }. There:
record-attached = The score is attached as a PGN file.
threats-marked = Attacked men are marked on the board, and listed below it.
board-page-attached =
    Open the attached file in a web browser. It carries your ticket, so keep it to yourself.
conditions = Your conditional moves:
games = Your games:
games-how =
    To move in any of them, reply with a line for each, such as "#12 e4" with its number. For a
    board, send a line such as "board #12".
no-tables = No table has a free seat. You can open one with a line such as "seek four-handed".
tables = These tables have a free seat:
setting = Your setting { $name } is { $value }.
settings-addresses = You can write from { $addresses }, and our letters go to { $main }.
settings-leave = Days of leave left for { $year }: { $left }.
settings = Your settings, { $name }:
no-ratings = No rated game of { $game } has been finished yet.
ratings = The ratings for { $game }:
already-member = You are a member already, as { $name }.
condition = From this board, { $line }
no-help = There is no help on "{ $topic }", so here is the first page.
no-moves-yet = No move has been made yet.
history-lost-turn = ({ $seat } lost a turn)
history-round = Round { $round }: { $moves }
history = The moves so far:
# Also given $kind.
legal-man = the { $man } on { $square }
legal-reserve = From the reserve
legal-all = { $seat }'s legal moves:
# Also given $kind.
legal-none =
    { $supposed ->
        [yes] { $seat }'s { $man } on { $square } has no legal move, were it that player's turn.
       *[no] { $seat }'s { $man } on { $square } has no legal move.
    }
# Also given $kind.
legal-marked =
    { $supposed ->
        [yes] { $seat }'s { $man } on { $square } can go to the marked squares, were it that
            player's turn:
       *[no] { $seat }'s { $man } on { $square } can go to the marked squares:
    }
games-line = Game { $number }, { $game }: { $turn }
games-deadline = You have until { $deadline }.
tables-substitute = a substitute is wanted in round { $round }
tables-seats =
    { $count ->
        [one] one seat is free
       *[other] { $count } seats are free
    }
tables-line =
    Table #{ $number }, { $game }, clock { $clock }, with { $players }: { $wanted }. Reply "sit
    { $number }" to join.
ratings-line-timed =
    { $games ->
        [0] No. { $place }: { $name } starts at { $rating }; { $percent }% of moves on time.
        [one] No. { $place }: { $name } is rated { $rating } after 1 game; { $percent }% of moves on
            time.
       *[other] No. { $place }: { $name } is rated { $rating } after { $games } games; { $percent }%
            of moves on time.
    }
ratings-line =
    { $games ->
        [0] No. { $place }: { $name } starts at { $rating }.
        [one] No. { $place }: { $name } is rated { $rating } after 1 game.
       *[other] No. { $place }: { $name } is rated { $rating } after { $games } games.
    }
list-cut =
    { $count ->
        [one] The list is too long for one letter, so one more is left out.
       *[other] The list is too long for one letter, so { $count } more are left out.
    }

variants = These games can be played here:
variants-line = { $title }, as "{ $name }"
variants-how = Send "rules" and a game's name to read its rules, or "challenge", its name and your opponents to start one.

## The review of a finished game.

review-in-play = This game is still in play, so the computer will not review it. Ask again when it is over.
review-coming = The computer is going through the game. Its review follows in a letter of its own.
subject-review = { $game }: the computer's review
review-nothing = The computer has gone through game { $number }, and found no move that gave much away.
review-found =
    { $count ->
        [one] The computer has gone through game { $number }. It turned on one move.
       *[other] The computer has gone through game { $number }. It turned on these { $count } moves.
    }
review-before = Round { $round }, with { $seat } to move:
review-played = { $seat } played { $played }. { $assessment }
review-ended = { $seat } played { $played }, which ended the game.
review-better = Better was { $line }. { $assessment }

## Finding players, watching games, and the notebook.

members = You can challenge these members:
members-none = There is no other member to challenge yet.
members-line = { $name }, who plays { $games }.
members-line-new = { $name }, who has not played yet.
is-guest = { $name } is a guest of the club, and cannot be challenged.
not-for-guests = You are a guest of the club, so you can only play the games that its secretary has set up for you.
watch-begun = You are watching game { $game }. We send you its board now, and after each round.
watch-ended = You are no longer watching game { $game }.
not-watching = You are not watching game { $game }.
not-in-play = There is no game { $game } in play.
game-is-private = Game { $game } cannot be watched, since one of its players does not publish his games.
too-many-watched = You can watch at most { $most } games at once.
subject-watched = Watching game { $number }: { $game }, round { $round }
watched = This is game { $number }, { $game }, played by { $players }. { $turn }
watched-how = To stop these letters, reply "unwatch { $number }".
notebook = Your notes, which no other player sees ("note clear" empties them):
notebook-kept = Your note is kept, and will stand in your turn letters for this game.
notebook-cleared = Your notes on this game are erased.
notebook-full = You have { $most } notes on this game, which is all that we keep. Send "note clear" first.
