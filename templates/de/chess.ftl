piece-letters = K D T L S B
man-name = { $kind ->
        [king] König
        [queen] Dame
        [rook] Turm
        [bishop] Läufer
        [knight] Springer
        [pawn] Bauer
       *[other] Figur „{ $kind }“
    }
men-name = { $kind ->
        [king] Könige
        [queen] Damen
        [rook] Türme
        [bishop] Läufer
        [knight] Springer
        [pawn] Bauern
       *[other] Figuren „{ $kind }“
    }

## A man in the cases that the messages need. Only the pawn declines. A game's file gives no gender, so its
## own men go with "Figur", which like the queen is feminine.

a-man = 1 { man-name }
man-as-object = { $kind ->
        [pawn] Bauern
       *[other] { man-name }
    }
feminine-e = { $kind ->
        [king] { "" }
        [rook] { "" }
        [bishop] { "" }
        [knight] { "" }
        [pawn] { "" }
       *[other] e
    }
accusative-ending = { $kind ->
        [king] en
        [rook] en
        [bishop] en
        [knight] en
        [pawn] en
       *[other] e
    }
the-man = { $kind ->
        [king] der { man-name }
        [rook] der { man-name }
        [bishop] der { man-name }
        [knight] der { man-name }
        [pawn] der { man-name }
       *[other] die { man-name }
    }
the-man-accusative = { $kind ->
        [king] den { man-as-object }
        [rook] den { man-as-object }
        [bishop] den { man-as-object }
        [knight] den { man-as-object }
        [pawn] den { man-as-object }
       *[other] die { man-name }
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
        [atomic-chess] Atomschach
        [berolina-chess] Berolina-Schach
        [capablanca-chess] Capablanca-Schach
        [chess960] Schach960
        [courier-chess] Kurierschach
        [grasshopper-chess] Grashüpferschach
        [los-alamos-chess] Los-Alamos-Schach
        [losing-chess] Räuberschach
        [nightrider-chess] Nachtreiterschach
        [shatranj] Schatrandsch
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
rules-failed = Die Regeln können nicht angezeigt werden: { $error }

# In the accusative, to follow "durch".
board-ending = { $ending ->
       *[checkmate] Matt
        [stalemate] Patt
        [mate-and-stalemate] Matt des einen und Patt des anderen Partners
        [king-captured] das Schlagen eines Königs
        [king-race] den Einzug eines Königs am fernen Rand
        [goal] das Erreichen des Ziels
        [last-man] den Verlust der letzten Figur einer Art
        [bare-king] die Beraubung des Königs
        [checks] die Zahl der Schachgebote
        [king-exploded] die Sprengung eines Königs
        [last-player-left] das Ausscheiden aller anderen Spieler
        [nobody-can-move] eine Runde, in der niemand ziehen konnte
        [too-little-material] ungenügendes Material
        [third-repetition] dreimalige Stellungswiederholung
        [fifth-repetition] fünfmalige Stellungswiederholung
        [repetition] Stellungswiederholung
        [quiet-rounds] zu viele Runden ohne Fortschritt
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
variant-option-not-among = die Option „{ $option }“ gibt es bei { $game } nicht; möglich sind { $known }
variant-options-unplayable = diese Optionen lassen sich nicht zusammen spielen; es liegt an { $keys } in der Spieldatei
variant-options-conflict = die Optionen „{ $one }“ und „{ $other }“ widersprechen sich; bitte nennen Sie nur eine
variant-option-needs-meta = die Option „{ $option }“ gilt nur zusammen mit der Option Meta
variant-option-bad-way = die Option „{ $option }“ ist fehlerhaft: { $reason }

computer-level-unknown = der Computer hat keine Stufe „{ $name }“; es gibt leicht, normal und schwer
