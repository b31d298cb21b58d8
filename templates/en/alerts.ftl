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
alert-invitation-failed-how = It was your invitation. Check the address, and send another with "fourpost player invite".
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
    { $address } would like to join as "{ $name }". To allow it, reply with
    "invite", the name and the address.
alert-season-over = No game of the season "{ $name }" is left to play.
alert-season-short =
    { $count ->
        [one] It is short of { $count } game whose players are suspended or have left. Once they are
            back, `fourpost season resume` goes on with it.
       *[other] It is short of { $count } games whose players are suspended or have left. Once they
            are back, `fourpost season resume` goes on with it.
    }
alert-season-over-how =
    When no appeal is left to hear, reply with "close" and its name, and its players get the final table.
alert-restored-from-copy = The club has been restored from its copy.
alert-restored-from-file = The club has been restored from the backup file, since nothing newer was found.
alert-restored-from-database =
    The club has been restored from the database that was already here, since that is sound and
    nothing newer was found.
alert-restored-time =
    The time since { $since } has been given back to every running clock. Mail that has come since
    then is handled as usual.
alert-restored-no-copy = No copy of this club was found.
alert-restored-wrong-key =
    There is a copy that may be newer, but recovery.key is missing or does not open it. If you have
    the right key, put it beside the config and restore again before you start the server.
alert-restored-gap =
    The copy has a gap after entry { $entry }, so its later entries could not be used. If a mail was
    deleted from its folder, put it back and restore again before you start the server.
alert-restored-second-server =
    A second server has been running, and only the newer one's work has been kept. Make sure that
    the other is stopped.
alert-restored-damaged = The old database is too damaged to give up what it had not yet copied.
alert-restored-missing =
    So whatever was done by command since { $since } may be missing: rulings, new members and games,
    changes of address, revoked tickets and erasures. Please do those again before you start the
    server. Moves come back if their mail is still there, and each player on move is sent his board.
    A time-out since then is undone, and so is any game that followed from it.
subject-key-made = Please keep the club's recovery key safe
alert-key-made =
    The server now keeps a sealed copy of the club, and has made its key: { $file }. Copy that file,
    the config and the mailbox's password to a safe place on another machine. If this machine is
    lost, "fourpost restore" brings the club back with those three. Without the key, nobody can.
    If the club's mail is kept on this machine, also set copy_folder to a folder on another disk.
subject-copy = The club's copy needs a look
alert-copy-failing = The club's copy has not been written since { $since }: { $reason }.
alert-copy-failing-how =
    Letters go out all the same, so what they tell would be lost with this machine.
    "fourpost doctor" says how to mend it.
alert-copy-not-renewed =
    Changes are still added to the club's copy, but its older entries could not be replaced:
    { $reason }. Until they are, it grows, and holds what has been erased. "fourpost doctor" tries
    again.
alert-copy-had-gap =
    Some or all of the club's copy was missing from its folder, so the server is making a new one.
    Unless you deleted it or moved the club, see that no filter or tidying rule empties that folder.
subject-archive-stale = The club's web site is out of date
alert-archive-stale =
    The server could not bring the club's web site up to date: { $reason }. Until that is mended, the
    site may show a name that a member has asked us to hide. The server keeps trying.
subject-damaged = The database is damaged
alert-damaged = The database is damaged, and you should restore it: { $error }.
alert-damaged-mail = Mail { $mail } met the damage and is parked. A restore will play it.
alert-damaged-how =
    Games that the damage has not touched go on. Stop the daemon, and run "fourpost restore".
    Leave the damaged database where it is.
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
        [repetition] a repeated position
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
subject-forgotten = A member has been forgotten
alert-forgotten =
    { $name } is forgotten. His addresses and words are erased, and so are the free text and mail
    of his games. The games remain, under the name { $pseudonym }.
alert-forgotten-mailbox =
    The club's mailbox itself still holds his mail, and so does any backup that you have made. To
    erase it, search the mailbox for { $addresses }, and delete what you find.
alert-forgotten-set-aside =
    The old database { $file } holds his data too. We delete it 30 days after it was set aside, and
    you can delete it now.
alert-forgotten-places =
    His name or address may stand in these other places, which have not been changed. The erase
    command shows each text and asks before it erases it.
alert-forgotten-texts =
    { $place ->
        [words] Talk, reasons and notes in other games
        [note] Tags and notes of imported games
        [notebook] Players' notes to themselves
        [break] Reasons for breaks
        [message] Messages to the secretary
       *[mail] Other people's mail
    }: fourpost erase { $place } { $ids }
alert-forgotten-rename =
    { $kind ->
        [season] The name of a season
       *[player] A name from an imported game
    }: fourpost { $kind } rename "{ $name }" NEW-NAME
subject-other-address = A player writes from another address
alert-other-address =
    { $name } has answered our question from { $address }, which is not on the list of members. We
    have offered to add that address. A time-out meanwhile goes to the arbiter. If the address
    belongs to someone else, "fourpost player revoke" ends the member's tickets.
alert-never-heard =
    None of our test mails to the club's own address has ever come back, so we cannot tell whether
    mail gets through. A time-out goes to the arbiter after three days, unless members' replies have
    shown that it does.
alert-never-heard-how =
    Gmail keeps mail to your own alias out of the inbox. If the club's address is such an alias,
    give the club a mailbox of its own. Otherwise the provider may be throwing letters away, and
    "fourpost doctor" says what to check. This letter is sent only once.
subject-complaint = A letter was reported as spam
alert-someone = someone
alert-complaint = A mail provider reports that { $name } has marked one of our letters as spam.
alert-complaint-how =
    Further complaints can get the club's mail blocked. Ask whether it was a slip; if not, "fourpost
    player retire" stops a member's letters.
