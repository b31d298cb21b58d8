### German. It is model-written, and has not been checked by a native speaker.
###
### The English files say what each message is given. A "Nachricht" is a letter of ours, and a "Mail" one that
### comes in. The secretary is "die Spielleitung", and a season is a "Turnier".

list-and = { $others } und { $last }
list-or = { $others } oder { $last }

quotation = „{ $text }“
erased = (gelöscht)
decimal-mark = ,

language-name = { $code ->
        [en] Englisch
        [de] Deutsch
       *[other] { $code }
    }

## A seat's player with his verb, for the messages that are given $who.

who-has = { $you ->
        [yes] Sie haben
       *[no] { $who } hat
    }
who-is = { $you ->
        [yes] Sie sind
       *[no] { $who } ist
    }
