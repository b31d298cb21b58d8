### Knock-outs.

cup-entry = You are entered in "{ $season }", a knock-out of { $game } for { $players } players.
cup-rules =
    { $four_way ->
        [yes] The winner of each table goes through, and the computer takes any empty seat. After a
            draw, those who were still in the game play once more. If that is drawn too, the best
            seed among them goes through.
       *[no] The winner of each tie goes through. The lower seed has the first seat. A drawn game is
            played again with the seats changed, and if that is drawn too, the better seed goes
            through.
    }
cup-pace = Each game starts by itself as soon as its players are known.
cup-standings = You can reply "standings" for the bracket.
cup-game-replay =
    { $four_way ->
        [yes] It is a replay: if it is drawn, the best seed who is still in it goes through.
       *[no] It is a replay: if it is drawn, the better seed goes through.
    }
cup-game-first = It is a knock-out: the winner goes through, and a draw is played again.
subject-cup-news = News from a knock-out of { $game }
subject-cup-decided = A knock-out of { $game } is decided
cup-you-won = You have won "{ $season }". Congratulations!
cup-you-through = You are through to the next round of "{ $season }".
cup-you-out = You are out of "{ $season }". Thank you for playing.
cup-you-wait =
    A result in "{ $season }" has changed since a later game began. The secretary will decide what
    follows, and any game that is being played goes on meanwhile.
cup-you-passed-over =
    The secretary has let the later games of "{ $season }" stand as they were played, so you are out
    in spite of your result.
cup-won = "{ $season }" has been won by { $name }.
cup-not-won = "{ $season }" has ended with no winner.

bracket = The bracket of "{ $season }" ({ $game }), with { $progress }. Each name has its seed after it.
bracket-progress =
    { $all ->
        [one] { $over } of 1 tie decided
       *[other] { $over } of { $all } ties decided
    }
bracket-round =
    { $to_go ->
        [0] The final
        [1] The semi-finals
       *[other] Round { $round }
    }
bracket-side = { $name } ({ $seed })
bracket-side-withdrawn = { $name } ({ $seed }, withdrawn)
bracket-awaited = the winner of tie { $tie }
bracket-nobody = nobody
bracket-against = { $one } against { $other }
bracket-tie = Tie { $tie }: { $sides }. { $state }
bracket-byes =
    { $count ->
        [one] A bye: { $sides }.
       *[other] Byes: { $sides }.
    }
tie-unplayed = The season was closed before it was decided.
tie-due = Its game cannot start yet.
tie-playing =
    { $is_replay ->
        [yes] The replay, game { $game }, is still to be decided.
       *[no] Game { $game } is still to be decided.
    }
tie-held = It has begun, but waits for an earlier tie that is undecided again.
tie-contested = An earlier result has changed since it began, and it waits for a decision.
tie-won =
    { $is_replay ->
        [yes] { $name } won the replay, game { $game }.
       *[no] { $name } won game { $game }.
    }
tie-seeding = { $name } won on seeding, after draws in games { $games }.
tie-walkover = { $name } won by walkover.
tie-empty = Nobody won it.
withdrawal-cup = No new game will start, and a side that is left alone in its tie has a walkover.

alert-tie-contested =
    A result in the knock-out "{ $name }" has changed, and by the new result { $count ->
        [one] game { $games } would not have been played.
       *[other] games { $games } would not have been played.
    } That part of the bracket waits for you.
alert-tie-contested-how =
    To follow the new result, annul with `fourpost arbiter annul`, and any game that is needed starts
    by itself. To let what was played stand, use `fourpost season resume NAME --as-played`.
subject-tie-contested = A knock-out waits for your decision

tie-breaks-in-cup =
    A knock-out takes no --tie-breaks. A drawn game is played again, and after two draws the better
    seed goes through.
void-in-cup = A knock-out has no table to strike games from, so leave out --void.
nothing-contested = No tie of "{ $name }" waits for a decision, so leave out --as-played.
