# Opens the draft that "Send a move" starts. The reader must know these words as leading up to a move.
draft-move = My move:
# The names of attachments, without their endings.
file-of-game = game-{ $number }
file-of-data = my-data
button-yes = Answer yes
button-no = Answer no
button-yes-and-pass-on = Yes, and pass my words on
# On a phone these five stand two to a row, so keep them short.
button-play = Play it
button-play-and-pass-on = Play it, pass my words on
button-do-not-play = No
button-always-pass-on = Play it, always pass them on
button-never-ask = Play it, and stop asking
seat-lost = You no longer have a seat in game { $number }, { $name }.
subject-seat-lost = Your seat has passed on in { $game }
button-sit = Take the seat
subject-vacancy = A seat is free in { $game }
subject-digest = The day's moves
subject-answer =
    { $about ->
        [help] The help that you asked for
        [rules] The rules that you asked for
        [games] Your games
        [ratings] The ratings
        [standings] The standings
       *[other] In answer to your mail
    }
subject-welcome = Welcome
subject-address-confirmed = Your address is confirmed
address-confirmed = You can now play from { $new }. Our letters go to { $address }.
subject-membership = Your membership
suspended =
    The secretary has suspended your membership, so we cannot take your moves. To write to the
    secretary, reply with "secretary" and your words.
reinstated = Your suspension is over, and you can play again.
subject-mail-dropped = Please send your mail again
mail-dropped =
    We are sorry, { $name }: we could not deal with the mail from your address that reached us on
    { $arrived }, and nothing in it was done. Please send it again, as a plain reply to our latest
    letter about that game.
subject-announcement = From the secretary
announcement = The secretary writes:
subject-break = A break for the whole club
subject-season-entry = You are entered in a season of { $game }
subject-farewell = Goodbye, and thank you
subject-stranger = How to join
subject-invited = An invitation to play chess by email
subject-confirm-joining = Please confirm that you want to join
subject-confirm-address = Please confirm this address
subject-refused = That could not be done
break =
    The club takes a break { $days }. You may still move, but all clocks stand still, and deadlines
    are later by as much.
digest-game = Game { $number }, { $game }:
confirm-move = The move { $line }.
confirm-resign = Your resignation.
confirm-draw = Your consent to the draw, which ends the game once every player has agreed.
confirm-line = The command "{ $line }".
risk-resigning = Resigning cannot be undone once it has ended the game.
risk-leaving =
    Leaving the club gives up your seats, as running out of time would, and our letters stop.
risk-erasing =
    This gives up your seats and erases your addresses, mail and words. Your games stay, under
    another name. It cannot be undone.
risk-address = Whoever reads an address of yours can move for you.
confirm-preview = The board below is as it would be after the move.
confirm-unknown-words = These lines have words that we do not know:
confirm-pass-on =
    To send your words to the other players as well, reply "{ $line }". A plain yes passes nothing
    on.
confirm-chat =
    If you like to chat, add the line "{ $line }". A move alone on the first line is then played at
    once, and the rest goes to the other players wherever the game allows talk.
subject-remark-confirm = please confirm
subject-confirm = Please confirm
carried-cut = The oldest of this news is left out, since there is too much for one letter.
