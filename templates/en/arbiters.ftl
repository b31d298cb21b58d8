### Letters to arbiters, and from an arbiter to one player. The command line uses some of these too.

case-waited =
    { $days ->
        [one] It has been open for 1 day, and no arbiter has closed it yet.
       *[other] It has been open for { $days } days, and no arbiter has closed it yet.
    }
case-not-a-reply =
    Your mail was not a reply to a letter about this case, so nothing in it was done. Please send any
    ruling in reply to this one.
case-other = This game also has case { $case } open, which has a letter of its own.
case-you-sit =
    You sit in this game, but the club has no arbiter without an interest in it. To rule all the
    same, put --force before "because". The players will be told that you did.
case-timeline =
    { $left_out ->
        [0] The timeline ({ $zone }):
       *[other] The end of the timeline ({ $zone }), without the { $left_out } lines before it:
    }
subject-case-waiting = Still waiting: case { $case } in { $game }
subject-case-answer =
    { $asks ->
        [yes] Please confirm: case { $case } in { $game }
       *[no] About case { $case } in { $game }
    }
subject-player-answers = A player has answered in { $game }

arbiter-ruled =
    { $trial ->
        [yes] Nothing has been done yet. This is what your ruling would do.
       *[no] Thank you. Your ruling has been made.
    }
arbiter-would-write =
    { $kind ->
        [warning] Nothing has been sent yet. { $name } would get this warning, and no other player:
       *[question] Nothing has been sent yet. { $name } would get this question, and no other player:
    }
arbiter-wrote =
    { $kind ->
        [warning] Your warning is on its way to { $name }, and is in the timeline:
       *[question] Your question is on its way to { $name }, and you will be sent the answer:
    }
arbiter-case-closed =
    Case { $case } was closed by a ruling on { $at }. What you have written would come on top of that.
arbiter-noted = This note is now in the timeline, where only arbiters see it:
arbiter-mail = This is mail { $mail }, without its tickets and quoted lines:
arbiter-read-nothing =
    We found no words of yours in that mail, so nothing has changed. Please write at the very top of
    your reply, above the quoted letter.
arbiter-found-nothing =
    We found no ruling or request in your mail, so nothing has changed. These are the words that we
    read:
arbiter-unread = We did nothing with these lines:
arbiter-player-answers = { $name } has answered about game { $game }. This is now in the timeline:

from-arbiter =
    { $kind ->
        [warning] The arbiter has a warning for you about game { $game }, { $name }:
       *[question] The arbiter has a question for you about game { $game }, { $name }:
    }
from-arbiter-by = It is from { $by }, and the other players have not been told of it.
from-arbiter-how =
    { $asks ->
        [yes] Please reply to this letter in your own words. All that you write goes to the arbiter
            alone, and none of it is taken for a move.
       *[no] The warning changes nothing in the game. If you reply to this letter, all that you
            write goes to the arbiter alone, and none of it is taken for a move.
    }
subject-from-arbiter =
    { $kind ->
        [warning] A warning from the arbiter in { $game }
       *[question] A question from the arbiter in { $game }
    }
subject-about-answer = Your answer to the arbiter in { $game }
answer-sent = Thank you. Your answer has gone to the arbiter, and the other players do not see it.
answer-empty =
    We found no words of yours in your reply to the arbiter. Please reply again, and write above
    the quoted letter.
answer-not-yours =
    A reply to the arbiter's letter has come, but we could not be sure that it was from you, so it
    has not been passed on. If it was yours, please send it again from this address, as a reply to
    this letter.

## Why the server has opened a case.

grounds-letter-failed = { $name } ran out of time, but a letter to him failed or bounced.
grounds-letter-delayed =
    { $name } ran out of time, but a mail server reported that his letter was held up.
grounds-mail-parked = { $name } ran out of time, but a mail of his is parked.
grounds-mail-withheld =
    { $name } ran out of time, but the mailbox has withheld a mail that may be his.
grounds-move-ignored =
    { $name } ran out of time, but we did not obey a mail that held his ticket and a command, since
    we took it for automatic, or it failed DMARC or came from another address.
grounds-late-bounce = The letter that called him to move has bounced since he forfeited.
grounds-late-move = The move { $played } came after the seat was lost on time.
grounds-restore =
    The restore could not bring this game back as it stood. A ruling or time-out made after the
    backup is probably missing. The case's timeline lists any mail that was set aside.
grounds-restored-late =
    The player on move ran out of time after the backup was made. The restore cannot tell whether he
    lost by that, or the server was down. Any move that he sent late is held.
grounds-repetition = The position has been repeated. Whoever has been checking or chasing without end loses; otherwise
    it is a draw.
grounds-unknown-board =
    A mail has this club's ticket for a board that the game never reached here. A second server may
    be reading the mailbox, or the database may have been replaced by an older copy.

## How a game stands, and what a ruling does.

game-heading = Game { $game }: { $title }, clock { $clock }, { $status ->
        [inviting] inviting
        [negotiating] negotiating
       *[playing] playing
        [paused] paused
        [over] over
        [annulled] annulled
        [cancelled] cancelled
    }, ply { $ply }
game-deadline = The deadline is { $deadline }.
game-clock =
    { $over ->
        [yes] { $seat } minus { $span }
       *[no] { $seat } { $span }
    }
game-clocks = The clocks: { $clocks }.
ruling-before = BEFORE
ruling-after = AFTER
ruling-closes =
    { $trial ->
        [yes] Case { $case } would be closed.
       *[no] Case { $case } is closed.
    }
ruling-leaves-open =
    { $trial ->
        [yes] Case { $case } would stay open.
       *[no] Case { $case } stays open, until it is dismissed or ruled on.
    }
ruling-would-tell =
    { $count ->
        [0] Letters would go to nobody.
       *[other] Letters would go to { $names }.
    }
ruling-tells =
    { $count ->
        [0] Letters are queued for nobody.
       *[other] Letters are queued for { $names }.
    }

## The timeline.

timeline-move = Round { $round }: { $what }
timeline-private-talk = One player wrote privately to another (shown with --private).
timeline-mail = Mail { $mail } arrived from { $sender } at { $arrived } (claimed { $claimed }).
timeline-unknown-sender = an unknown sender
timeline-mail-private = It holds conditional moves or private talk (shown with --private).
timeline-mail-parked = It is PARKED: { $outcome }
timeline-mail-no-command = We read no command. Outcome: { $outcome }
timeline-mail-erased = Its words are no longer kept. Outcome: { $outcome }
timeline-mail-read = We read: { $lines }. Outcome: { $outcome }
timeline-outcome = { $kind ->
        [done] done
        [answered] answered
        [refused] refused
        [asked-to-confirm] asked to confirm
        [over-limit] ignored: over the cap on answers
        [bounce] bounce
        [delay-warning] delay warning
        [probe] probe
        [erased] erased
        [handed-over-later] handed over later
        [stranger-answered] answered: a stranger
        [stranger-over-limit] ignored: a stranger, over the cap on answers
        [stranger-in-junk] ignored: a stranger, in a folder for spam
        [asked-to-confirm-joining] asked to confirm joining
        [asked-again] asked again to confirm
        [confirmed] confirmed
        [declined] declined
        [not-the-arbiter] ignored: it had the ticket of a former arbiter
        [passed-on] passed on to the secretary
        [from-retired] ignored: it is in the name of a retired member
        [asked-who-wrote] asked who wrote it
        [kept] kept
       *[ignored] ignored
    }
# $log is what the server wrote down at the time, in English.
timeline-outcome-log = { $summary }: { $log }
timeline-mail-suspect = It held his ticket, and a LEGAL MOVE or another command that was not obeyed.
timeline-letter = Letter { $letter } to { $to }, { $status }: { $subject }
timeline-letter-status = { $status ->
        [waiting] waiting
       *[sent] sent
        [failed] failed
        [bounced] bounced
        [dropped] dropped
    }
timeline-sent-later = sent { $at }
timeline-note =
    { $kind ->
        [answer] { $name } answered the arbiter: { $text }
        [question] { $signed ->
            [yes] Question to { $name } from { $by }: { $text }
           *[no] Question to { $name }: { $text }
        }
        [warning] { $signed ->
            [yes] Warning to { $name } from { $by }: { $text }
           *[no] Warning to { $name }: { $text }
        }
       *[note] { $signed ->
            [yes] Private note by { $by }: { $text }
           *[no] Private note: { $text }
        }
    }

## The computer's analysis. $side is one seat or two, and $seats says which.

analysis-moves =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
analysis-wins =
    { $seats ->
        [one] { $side } has a forced win in { analysis-moves }.
       *[other] { $side } have a forced win in { analysis-moves }.
    }
analysis-level = The position is about level.
analysis-better =
    { $seats ->
        [one] { $side } stands better by { $pawns } pawns.
       *[other] { $side } stand better by { $pawns } pawns.
    }
analysis-expects-win = { $side } can expect to win.
analysis-expects-loss = { $side } can expect another player to win.
analysis-level-with-others = { $side } stands about level with the other players.
analysis-against-others =
    { $better ->
        [yes] { $side } stands better than the average of the other players by { $pawns } pawns.
       *[no] { $side } stands worse than the average of the other players by { $pawns } pawns.
    }
analysis-line = Its line: { $line }
analysis-second = Second best: { $line }. { $assessment }
analysis-third = Third best: { $line }. { $assessment }
analysis-depth = It looked { $depth } plies deep, at { $nodes } positions.

## Refusals.

not-an-arbiter = "{ $name }" is not one of the club's arbiters; choose { $arbiters }.
which-case =
    This game has cases { $cases } open. Say which the ruling closes, as in --case { $first }.
not-an-open-case = Game { $game } has no open case { $case }.
nobody-to-write-to = "{ $seat }" is not played by a member who gets letters.
no-longer-arbiter = You are no longer one of the club's arbiters, so nothing has been done.
not-from-arbiter =
    A reply to one of your letters came from { $from }, so nothing has been done. If it was yours,
    please send it again from { $own }. If not, someone else has seen that letter.
arbiter-fails-dmarc =
    A reply gave your address as its sender, but our mail provider could not confirm that, so
    nothing has been done. If it was yours, please send it again through your own provider.
case-long-closed =
    This case has been closed for more than 14 days, so its letters no longer serve. The secretary
    can still make a ruling on the server.
appeal-decided-by = { $name } has since decided an appeal in this game, and that ruling is final.
unclear-ruling =
    We could not read "{ $line }" as a ruling, so no ruling has been made.
because-missing =
    "{ $line }" needs a reason, so no ruling has been made. Please send it again, followed by
    "because" and the reason that the players are to be given.
too-much-for-one-mail =
    One mail can ask for at most { $most } things, so nothing has been done.
nothing-proposed =
    Nothing in that letter waits for a yes or a no. It may have been answered, replaced by a later
    one, or left for over 7 days. Please send what you want done again.
game-has-changed =
    The game has changed since you were shown that, so nothing has been done. This is how it stands
    now. If you still want it, please send it again.
not-for-a-player = You sit in this game, so you cannot be sent its mail, its secrets or an analysis.
mail-not-in-game = There is no mail { $mail } in this game's timeline.
mail-is-private =
    Mail { $mail } may hold or quote conditional moves or private talk. To see it all the same,
    write "mail { $mail } private".
mail-not-kept = Mail { $mail } is no longer kept: it was pruned or erased.
nothing-to-analyse = This game ended on the board, so there is nothing to analyse.
timeline-mail-unseen = Its words are not shown to a player of this game.
grounds-unheard = { $name } ran out of time, but nothing shows that the club's mail got through.
