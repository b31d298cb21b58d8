piece-letters = K D T L S B
man-name = { $kind ->
        [king] König
        [queen] Dame
        [rook] Turm
        [bishop] Läufer
        [knight] Springer
       *[pawn] Bauer
    }
men-name = { $kind ->
        [king] Könige
        [queen] Damen
        [rook] Türme
        [bishop] Läufer
        [knight] Springer
       *[pawn] Bauern
    }

## A man in the cases that the messages need. Only the queen is feminine, and only the pawn declines.

man-as-object = { $kind ->
        [pawn] Bauern
       *[other] { man-name }
    }
feminine-e = { $kind ->
        [queen] e
       *[other] { "" }
    }
accusative-ending = { $kind ->
        [queen] e
       *[other] en
    }
the-man = { $kind ->
        [queen] die Dame
       *[other] der { man-name }
    }
the-man-accusative = { $kind ->
        [queen] die Dame
       *[other] den { man-as-object }
    }
your-man = Ihr{ feminine-e } { man-name }
your-man-accusative = Ihr{ accusative-ending } { man-as-object }

game-title = { $game ->
        [chess] Schach
        [four-handed-chess] Vierhandschach
        [vierschach] Vierschach
        [double-chess] Doppelschach
        [corner-chess] Eckschach
        [tesschess] Tess-Schach
       *[other] { $title }
    }
seat-title = { $seat ->
        [white] Weiß
        [black] Schwarz
        [yellow] Gelb
        [red] Rot
        [white-a] Weiß A
        [black-a] Schwarz A
        [white-b] Weiß B
        [black-b] Schwarz B
        [player-1] Spieler 1
        [player-2] Spieler 2
        [player-3] Spieler 3
        [player-4] Spieler 4
       *[other] { $title }
    }

rules-title = Die Regeln für { $game }
rules-options = Gespielt wird mit:
rules-options-more = und
rules-failed = Die Regeln können nicht angezeigt werden: { $error }

# In the accusative, to follow "durch".
board-ending = { $ending ->
       *[checkmate] Matt
        [stalemate] Patt
        [mate-and-stalemate] Matt des einen und Patt des anderen Partners
        [king-captured] das Schlagen eines Königs
        [king-race] den Einzug eines Königs am fernen Rand
        [last-player-left] das Ausscheiden aller anderen Spieler
        [nobody-can-move] eine Runde, in der niemand ziehen konnte
        [too-little-material] ungenügendes Material
        [third-repetition] dreimalige Stellungswiederholung
        [fifth-repetition] fünfmalige Stellungswiederholung
        [fifty-moves] die 50-Züge-Regel
        [seventy-five-moves] die 75-Züge-Regel
    }

variant-unknown = ein Spiel namens „{ $name }“ gibt es nicht; zur Wahl stehen { $games }
variant-option-unknown = die Option „{ $option }“ gibt es bei diesem Spiel nicht; { $game ->
        [corner] möglich sind Spieler=2, Spieler=4, Königsbauern, ohne-Umwandlung, orthodox, Königsrennen
            und Meta, und mit Meta: Vorschläge=N (0 bis 20), alle-zulassen, Veto, einheitlich und die Gangart
            einer Figur, etwa p1.R=NN
        [tess] möglich ist nur Aufstellung=normal, Aufstellung=früh, Aufstellung=breit oder Aufstellung=2013
       *[other] es hat keine Optionen
    }
variant-options-conflict = die Optionen „{ $one }“ und „{ $other }“ widersprechen sich; bitte nennen Sie nur eine
variant-option-needs-meta = die Option „{ $option }“ gilt nur zusammen mit der Option Meta
variant-option-bad-way = die Option „{ $option }“ ist fehlerhaft: { $reason }

computer-level-unknown = der Computer hat keine Stufe „{ $name }“; es gibt leicht, normal und schwer
