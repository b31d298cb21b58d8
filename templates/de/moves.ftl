### Why a move was not played. The first letter of a reason is made a capital.

## Phrases that the messages below refer to.

man-on = { $owner ->
        [you] { your-man } auf { $square }
       *[other] { the-man } von { $owner } auf { $square }
    }
man-on-accusative = { $owner ->
        [you] { your-man-accusative } auf { $square }
       *[other] { the-man-accusative } von { $owner } auf { $square }
    }
named-man = { $named ->
        [king] kein König
        [queen] keine Dame
        [rook] kein Turm
        [bishop] kein Läufer
        [knight] kein Springer
        [pawn] kein Bauer
        [any] keine Figur
       *[other] keine Figur „{ $named }“
    }
moving-man = { $mover ->
        [king] Ihr König
        [queen] Ihre Dame
        [rook] Ihr Turm
        [bishop] Ihr Läufer
        [knight] Ihr Springer
        [pawn] Ihr Bauer
        [any] Ihre Figur
       *[other] Ihre Figur „{ $mover }“
    }
sides-mover = { $side ->
        [you] { moving-man }
       *[other] { $mover ->
            [king] der König
            [queen] die Dame
            [rook] der Turm
            [bishop] der Läufer
            [knight] der Springer
            [pawn] der Bauer
            [any] die Figur
           *[other] die Figur „{ $mover }“
        } { sides }
    }
side = { $side ->
        [you] Ihnen
       *[other] { $side }
    }
sides = von { side }
side-has = { $side ->
        [you] Sie haben
       *[other] { $side } hat
    }
side-can = { $side ->
        [you] Sie können
       *[other] { $side } kann
    }
sides-man = { $side ->
        [you] { your-man }
       *[other] { the-man } von { $side }
    }
sides-men = { $side ->
        [you] Ihre { men-name }
       *[other] die { men-name } von { $side }
    }
checked-king = { $king_owner ->
        [you] Ihr König
       *[other] der König von { $king_owner }
    }{ $king_square ->
        [only] { "" }
       *[other] { " " }auf { $king_square }
    }
move-aim = { $aim ->
        [capture] auf { $square } schlagen
        [move] nach { $square } ziehen
        [take] { man-on-accusative } schlagen
        [take-any] eine solche Figur schlagen
       *[move-any] dorthin ziehen
    }

## The text does not name one move.

move-unreadable = „{ $text }“ ist in diesem Spiel kein Zug. Bitte nennen Sie { $form ->
        [placement] die Figur und das Feld, auf das Sie sie einsetzen, etwa { $example }
        [move] das Ausgangsfeld und das Zielfeld, etwa { $example }
       *[none] ihn in algebraischer Notation
    }.
move-german-letter = „{ $text }“ ist an dieser Stelle nicht eindeutig. Bitte schreiben Sie den Figurenbuchstaben
    groß, und nennen Sie auch das Ausgangsfeld.
move-unclear = „{ $text }“ passt auf mehrere Züge. Bitte schreiben Sie, welchen Sie meinen: { $moves }.
move-which-promotion = Dieser Bauer wird umgewandelt. Bitte nennen Sie die neue Figur: { $moves }.
move-wrong-number = Wir sind beim { $round }. Zug, nicht beim { $given }. Bitte prüfen Sie die Stellung, und schicken
    Sie Ihren Zug dann mit der richtigen Nummer oder ohne Nummer.
move-game-over = Die Partie ist beendet, und zwar durch { board-ending }.
move-no-withdrawal = Dieses Spiel geht ohne einen seiner Spieler nicht weiter; { $text } gibt es daher nicht.
move-already-left = { $seat } ist bereits ausgeschieden.
move-not-en-passant =
    Das ist kein Schlagen en passant; so darf nur im ersten Zug nach dem langen Bauernschritt geschlagen werden.
move-no-square = Ein Feld { $square } gibt es auf diesem Brett nicht.
move-skipped-file = Im { $game } gibt es keine { $file }-Linie: Auf { $lower } folgt gleich { $higher }.
move-no-file = Auf diesem Brett gibt es keine { $file }-Linie: Die letzte ist { $last }.

## The man is not there, or cannot go there.

move-no-man-on = Auf { $square } steht { named-man }.
move-no-man-there = Dort steht { named-man } { sides }.
move-no-man-left = Auf dem Brett steht { named-man } { sides }.
move-other-kind = Auf { $square } steht ein{ feminine-e } { man-name } und { named-man }.
move-other-seat = { the-man } auf { $square } gehört { $owner }, und am Zug ist { $seat }.
move-out-of-reach = { sides-mover } auf { $from } kann nicht { move-aim }.
move-out-of-way = { sides-mover } auf { $from } kann nicht { move-aim }: Diese Figur { $way }.
move-none-in-reach = { $mover ->
        [king] Kein König
        [queen] Keine Dame
        [rook] Kein Turm
        [bishop] Kein Läufer
        [knight] Kein Springer
        [pawn] Kein Bauer
        [any] Keine Figur
       *[other] Keine Figur „{ $mover }“
    } { sides } kann { move-aim }.
move-in-the-way = { man-on } steht im Weg.
move-step-too-long = { $most ->
        [one] Ein Bauer, der schon gezogen hat, geht nur ein Feld weit.
       *[other] Der erste Schritt eines Bauern geht höchstens { $most } Felder weit.
    }

## Captures.

move-takes-own = Auf { $square } steht schon { sides-man }.
move-takes-partners = { the-man } auf { $square } gehört { $owner }, und Partner schlagen einander nicht.
move-takes-frozen = { $owner } ist { $mated ->
        [yes] matt
       *[no] patt
    }; diese Figuren können daher nicht geschlagen werden.
move-takes-king = Der König von { $owner } auf { $square } kann mattgesetzt, aber nicht geschlagen werden.
move-no-capture-that-way = { man-on } steht im Weg, und { sides-mover } schlägt nicht in diese Richtung.
move-only-by-capture = { sides-mover } käme nur schlagend nach { $square }, und dort gibt es nichts zu
    schlagen{ $missed_en_passant ->
        [yes] ; en passant darf nur im ersten Zug nach dem langen Bauernschritt geschlagen werden.
       *[no] .
    }
move-must-capture = Wer schlagen kann, muss schlagen. Möglich ist { $moves }.
move-explodes-own-king = Dieser Schlagzug würde den eigenen König sprengen.
move-no-hurdle = { sides-mover } käme dorthin nur mit einem Sprung über genau eine Figur.
move-out-of-bounds = { sides-mover } darf nicht nach { $square }.
move-nothing-to-take = Auf { $square } gibt es nichts zu schlagen.
move-is-a-capture = Der Zug würde { man-on-accusative } schlagen und muss daher als Schlagzug geschrieben werden.

## Checks.

move-gives-check = Der Zug würde Schach bieten, und das ist in diesem Spiel verboten.
move-kings-would-face = Danach stünden sich die beiden Könige auf offener Linie gegenüber.
move-into-check = Der König stünde auf { $to } im Schach durch { man-on-accusative }.
move-leaves-check = Danach stünde { checked-king } weiter im Schach durch { man-on-accusative }.
move-uncovers-check = Die Figur ist gefesselt: Danach stünde { checked-king } im Schach durch { man-on-accusative }.
move-releases-check =
    Der Zug würde { $owner } befreien, und dann stünde { checked-king } im Schach durch { man-on-accusative }.

## Castling.

castling-none = In diesem Spiel gibt es keine Rochade.
castling-right-lost = Nach dieser Seite ist keine Rochade mehr erlaubt: Der König oder der Turm von { $square } hat
    schon gezogen oder wurde geschlagen.
castling-blocked = { side-can } nicht rochieren, solange { man-on } im Weg steht.
castling-in-check = { side-can } nicht rochieren, solange { man-on } den König angreift.
castling-across-check = { side-can } nicht rochieren: Der König müsste über { $to }, und { man-on } greift dieses Feld an.
castling-into-check = { side-can } nicht rochieren: Der König käme nach { $to }, und { man-on } greift dieses Feld an.
castling-miswritten = Zur Rochade zieht der König nach { $square }.

## Promotion.

promotion-only-pawns = Nur ein Bauer kann umgewandelt werden.
promotion-none = In diesem Spiel werden Bauern nicht umgewandelt.
promotion-not-on = Auf { $square } werden Bauern dieser Farbe nicht umgewandelt.
promotion-not-in-reserve = Ein Bauer kann nur zu einer Figur aus der Reserve werden, und dort gibt es
    kein{ accusative-ending } { man-as-object }.
promotion-not-to = Ein Bauer kann nicht in ein{ accusative-ending } { man-as-object } umgewandelt werden.

## Placing men from a reserve.

placing-none = In diesem Spiel werden Figuren nur gezogen und nie eingesetzt.
placing-over = Das Einsetzen ist vorbei. Aus der Reserve kommt eine Figur jetzt nur noch durch Umwandlung.
placing-due = Noch wird nicht gezogen: Diesmal wird eine Figur aus der Reserve eingesetzt.
placing-king-due = Es wird zum letzten Mal eingesetzt, also muss es jetzt der König sein.
placing-not-in-reserve = { side-has } kein{ accusative-ending } { man-as-object } in der Reserve.
placing-outside-home = Eingesetzt wird in der eigenen Ecke, auf { $squares }.
placing-square-taken = Dort steht schon { man-on }.

## What can be played instead.

instead-reserve = Möglich ist { $moves }.
instead-same-man = { $count ->
        [0] Diese Figur hat keinen erlaubten Zug.
       *[other] Mit dieser Figur ist { $moves } möglich.
    }
instead-one-man = { $count ->
        [0] { sides-man } auf { $square } hat keinen erlaubten Zug.
       *[other] { sides-man } auf { $square } kann { $moves } ziehen.
    }
instead-several-men = { $count ->
        [0] { sides-men } haben keinen erlaubten Zug.
       *[other] { sides-men } können { $moves } ziehen.
    }
instead-many-moves = { sides-men } können unter anderem { $moves } ziehen.
