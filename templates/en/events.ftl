event-table-opened = { $who } opened a table for { $game }.
event-challenge =
    { $to_you ->
        [yes] { $who } challenged you to { $game }.
       *[no] { $who } sent a challenge to { $game }.
    }
event-table-laid = The table was laid.
event-accepted = { $who } accepted.
event-left-table = { $old } left the table.
event-sat-down = { $new } sat down as { $seat }.
event-took-over = { $new } took over { $seat } from { $old }.
event-declined = { $who } declined, so the game is off.
event-invitation-lapsed = The time to gather its players has run out, so the game is off.
event-started = A game of { $game } has begun.
event-ways-agreed =
    { $count ->
        [0] All the men keep their usual ways, and play begins.
       *[other] The ways of moving are agreed, and play begins.
    }
event-called = { $seat }'s letter left the queue, and the clock started.
event-move-held =
    { $who } sent { $played } during the pause. It is held, and will be played if the game goes on
    from this board.
event-claim-held = { $who } claimed a draw with that move. The claim is held with it.
event-held-move-dropped = The held move was dropped, since its sender's tickets were ended.
event-late-move = { $who } sent a move after the forfeit.
event-taken-back =
    { $count ->
        [0] The moves that had been taken back were put back.
        [one] The move { $moves } was taken back.
       *[other] These moves were taken back: { $moves }.
    }
event-draw-offered = { $who } offered a draw.
event-draw-agreed = { $who } agreed to a draw.
event-draw-withdrawn = { $who } withdrew the offer of a draw.
event-draw-declined = { $who } said no to the draw.
event-undo-asked = { $who } asked to take back { $played } and any moves since.
event-undo-agreed = { $who } agreed to the take-back.
event-undo-withdrawn = { $who } withdrew the request for a take-back.
event-undo-declined = { $who } said no to the take-back.
event-resigned = { $who } resigned.
event-resignation-withdrawn = { $seat }'s resignation no longer stands.
event-reminder = A friendly reminder: this game is waiting for you.
event-reminder-written = A reminder was written.
event-overdue =
    { $you ->
        [yes] You are past the deadline, and into the days of grace.
       *[no] { $who } is past the deadline, and into the days of grace.
    }
event-timed-out = { $seat } ({ $name }) ran out of time.
event-left-club = { $seat } ({ $name }) left the club.
event-retired =
    { $you ->
        [yes] You no longer play { $seat } in this game, and it does not count against you.
       *[no] We are sorry to tell you that { $name } can no longer play { $seat } in this game. It
            is nobody's fault, and counts against nobody.
    }
event-merged = The secretary joined two records of one player.
event-break-cancelled = The club's break { $days } was called off.
event-returned =
    { $you ->
        [yes] You keep the seat.
       *[no] { $who } keeps the seat.
    }
# Also given $to_you.
event-time-given = { $who } gave { $to } another { $span }.
event-time-taken = { $who } had { $span } taken off the clock.
event-time-added = { $who } had { $span } added to the clock.
event-leave-granted =
    { $you ->
        [yes] You have leave { $days }.
       *[no] { $who } has leave { $days }.
    }
event-break = The club takes a break { $days }.
event-outage = The server was out from { $from } to { $until }, and that time was given back.
event-leave-withdrawn = The leave { $days } was withdrawn.
event-leave-periods = { $earlier }, and { $later }
event-no-leave =
    { $you ->
        [yes] You have no more leave booked.
       *[no] { $who } has no more leave booked.
    }
event-on-leave =
    { $you ->
        [yes] You are on leave { $days }.
       *[no] { $who } is on leave { $days }.
    }
event-vacancy = { $seat }'s seat is offered to the club.
event-paused = The game was paused, with all clocks stopped.
event-still-paused = One reason for pausing the game was lifted.
event-resumed = The pause is over.
event-reopened = The game was reopened, with no conditional moves.
event-recovered =
    The server was restored from a backup. Please check that this is the board you expect.
event-unanswered =
    { $seat }'s clock stood still from { $from } to { $until }, while the server owed an answer.
event-letter-owed = The last letter of this turn may be lost, or may give a wrong deadline.
event-called-again =
    We have had trouble with the mail or with our clock, so here is the game again. Go by this
    letter. If you have sent a move that is not shown here, please send it again.
event-called-again-written = The board was sent again.
event-time-out-withdrawn = { $seat } had not run out of time after all, so the time-out is withdrawn.
event-redated = The server's clock had been ahead, and was put right. The dates above may be wrong.
event-said = { $who } wrote to the table{ $stop }
# Also given $to_you.
event-told = { $who } wrote to { $to } alone{ $stop }
ruling-number-by = ruling { $number }, by { $name }
ruling-number = ruling { $number }
ruling-made =
    { $kind ->
        [takeback] The arbiter ordered a take-back ({ $which }).
        [move] The arbiter made a move ({ $which }).
        [time] The arbiter changed a clock ({ $which }).
        [leave] The arbiter gave leave ({ $which }).
        [pause] The arbiter stopped play ({ $which }).
        [resume] The arbiter let play go on ({ $which }).
        [substitute] The arbiter changed a player ({ $which }).
        [result] The arbiter set the result ({ $which }).
        [annul] The arbiter annulled the game ({ $which }).
        [reopen] The arbiter reopened the game ({ $which }).
        [dismiss] The arbiter closed the case with no change ({ $which }).
        [reverse] The arbiter reversed an earlier ruling ({ $which }).
       *[other] The arbiter made a ruling ({ $which }).
    }
ruling-reason = The reason given:
ruling-forced = The arbiter has an interest in this game, and chose to rule nonetheless.
ruling-final = This decides the appeal, and is final.
