subject-mail-parked = A mail is parked
alert-mail-parked = Mail { $mail } could not be handled, and is parked: { $why }.
alert-mail-parked-how =
    "fourpost mail show { $mail }" prints it, and "fourpost queue list" shows what can be done.
alert-mail-withheld-how =
    Later mail is being read, and this one is asked for again from time to time. Its sender is not
    known, so a time-out in a turn that was running when it came goes to the arbiter. Look at it in
    the mailbox; "fourpost queue drop mail { $mail }" gives up on it.
subject-game-stuck = A game is stuck
alert-game-stuck =
    Nothing more is done unasked in game { $game }, since it gave this error: { $error }
subject-digest-failed = A digest failed
alert-digest-failed = A digest was not written, since it gave this error: { $error }
subject-unread = The mailbox is not being read
alert-unread =
    No mail has been read since { $since }. Nobody will lose on time meanwhile, but no move is being
    played. Is the daemon running?
subject-sending-paused = Sending was paused
alert-sending-paused =
    From { $since }, letters to different addresses were refused in a row, so sending was paused.
    The last refusal was this: { $reason }
alert-sending-paused-how =
    Clocks stand still during a pause, which ends by itself when a letter gets through. If the
    refusal speaks of a sending limit, lower per_day or per_hour in the config.
subject-unsent = Sending was down
alert-unsent =
    No letter could be sent from { $from } to { $until }. That time has been given back to every
    running clock.
subject-unheard = Mail is not getting through
alert-unheard =
    Our test mails to the club's own address have not come back, and nothing shows that mail has got
    through since { $since }. The provider may be accepting letters and throwing them away.
alert-unheard-how =
    Nobody will lose on time meanwhile. "fourpost doctor" sends another test mail, and says what to
    check.
subject-heard-again = Mail is getting through again
alert-heard-again =
    Mail may have been lost from { $from } to { $until }. That time has been given back to every
    running clock, and each player on move is sent his board again.
subject-clock-corrected = The server's clock was wrong
alert-clock-corrected =
    This machine's clock has gone back from { $wrong } to { $right }. The club's records have been
    put right, and whoever was given a wrong deadline is sent his board again.
subject-unknown-board = A second server may be running
alert-unknown-board =
    A mail has this club's ticket for a board that game { $game } never reached here. The game's
    clocks are stopped for the arbiter, unless he has lately ruled on such a mail.
alert-unknown-game = A mail has this club's ticket for a game that is not in this database.
alert-unknown-board-how =
    Either a second server is using the club's mailbox, or the database has been replaced by an
    older copy. Stop any other server. To go back to a backup, always use "fourpost restore".
subject-bounced = A letter bounced
alert-bounced = A letter to { $name } at { $address } could not be delivered: { $reason }
alert-bounced-how =
    If the address has changed, "fourpost player address" puts it right. A time-out meanwhile goes
    to the arbiter.
subject-letter-failed = A letter failed
alert-letter-failed = Letter { $letter }, to someone who is not a member, has failed: { $reason }
alert-letter-failed-how = "fourpost queue list" shows any others.
subject-fails-dmarc = A player's mail fails DMARC
alert-fails-dmarc =
    We asked { $name } to confirm something, and the answer from { $address } failed DMARC, so it
    did not count. Either it is forged, or mail from that address cannot act until this is mended.
alert-fails-dmarc-how =
    We have written to say what to try. "fourpost player address" moves a member to another address,
    and "fourpost player add" admits a newcomer. If every member's mail fails, look for forwarding
    on the way to the club's mailbox. A time-out after a move that was held back for this goes to
    the arbiter.
subject-wants-to-join = Someone would like to join
alert-wants-to-join =
    { $address } would like to join as "{ $name }". To allow it, use "fourpost player invite".
alert-season-over = No game of the season "{ $name }" is left to play.
alert-season-short =
    { $count ->
        [one] It is short of { $count } game whose players are suspended or have left. Once they are
            back, `fourpost season resume` goes on with it.
       *[other] It is short of { $count } games whose players are suspended or have left. Once they
            are back, `fourpost season resume` goes on with it.
    }
alert-season-over-how =
    When no appeal is left to hear, `fourpost season close` sends its players the final table.
subject-season-over = A season has no game left to play
alert-restored = The restore is finished. Games whose players have been sent the board: { $count }.
alert-restored-broken =
    These games could not be rebuilt, and wait paused for the arbiter: { $games }.
alert-restored-lost =
    There is mail about games started, or members added, by command after the backup. These are
    lost. The mail is from { $writers }.
alert-restored-unchecked =
    These games were rebuilt from their mail alone, so please repeat any ruling that was made in them
    after the backup: { $games }.
alert-restored-games =
    These games began after the backup, and are lost. Their numbers are not used again: { $games }.
alert-restored-rulings =
    These games stand as they did, clocks included, but their logs lack a ruling that was made after
    the backup: { $games }.
alert-restored-numbers =
    These games were begun by mail after the backup, and may have had other numbers: { $games }.
alert-restored-members =
    These members are missing, or have another name, address or standing than they had: { $names }.
alert-restored-mail =
    This mail was set aside and not acted on, since it might not have done what it did before:
    { $mail }. "fourpost mail show" prints each one.
alert-restored-compared =
    The games and members were compared with the database that was replaced, and nothing else in
    them differs. If you opened, started, changed or closed a season or declared a break since the
    backup, please do so again.
alert-restored-how =
    There was no later database of this club to compare with. Rulings and
    other commands given on the server since the backup are not in the mailbox: please give them again.
subject-damaged = The database is damaged
alert-damaged = The database is damaged, and you should restore it from a backup: { $error }.
alert-damaged-mail = Mail { $mail } met the damage and is parked. A restore will play it.
alert-damaged-how =
    Games that the damage has not touched go on. Stop the daemon, and run "fourpost restore" with
    your latest backup. Moves made since then are recovered.
subject-restored = The restore is finished
subject-probe = A test of the mail
probe = The server sends this to itself, to learn that mail is getting through.
member-wrote-about =
    { $name } has written to the secretary, in answer to a letter about game { $game }:
member-wrote = { $name } has written to the secretary:
member-wrote-how = To answer, write to { $address }; a reply to this letter would go to the server.
subject-member-wrote = A member has written
case-kind =
    { $kind ->
        [appeal] an appeal from { $name }
        [timeout] a doubtful time-out
        [late-move] a move from { $name } after a forfeit
        [restore] moves that a restore could not recover
        [unknown-board] an answer to a board that this server never reached
       *[dispute] a dispute from { $name }
    }
case-no-date = no date
case-late-mail =
    { $confirming ->
        [yes] The confirming mail claims { $claimed }, and reached the mailbox at { $arrived }.
       *[no] The mail claims { $claimed }, and reached the mailbox at { $arrived }.
    }
case-trail = Its delivery trail, the latest step first:
subject-case = Case { $case } in { $game }
