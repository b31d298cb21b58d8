fen-unreadable = die Stellung ist nicht lesbar: { $reason }
fen-impossible = die Stellung ist unmöglich: { $reason }

start-is-set = Die Partie beginnt mit einer vorgegebenen Stellung.
start-position = Die vorgegebene Stellung ist „{ $fen }“.
start-moves = { $count ->
        [one] Der erste Zug ist vorgegeben und kann nicht zurückgenommen werden: { $moves }.
       *[other] Die ersten Züge sind vorgegeben und können nicht zurückgenommen werden: { $moves }.
    }
start-unrated = Eine Partie mit vorgegebenem Anfang zählt nicht für die Wertungszahl.

start-bad-move = Halbzug { $number }, { $text }: { $reason }
start-too-many-moves = vorgeben können Sie höchstens { $most } Halbzüge; nennen Sie stattdessen die Stellung danach
start-over = dort kann keine Partie beginnen, denn sie wäre schon beendet durch { $ending }

## The reasons for fen-unreadable. FEN has the English letters in every country.

fen-no-turn = es fehlt, wer am Zug ist; schreiben Sie hinter die Figuren ein Leerzeichen und { $seats }
fen-row-count = sie hat { $given ->
        [one] eine Reihe
       *[other] { $given } Reihen
    }, das Brett dieses Spiels aber { $wanted }, jeweils durch / getrennt
fen-row-length = die { $row }. Reihe von oben muss { $wanted } Felder ergeben, nicht { $given }
fen-not-a-man = bei „{ $text }“ steht keine Figur; in FEN heißen die Figuren K, Q, R, B, N und P, und die Könige dieses
    Spiels schreibt man { $kings }
fen-off-the-board = in der { $row }. Reihe von oben steht eine Figur in einer Ecke, die dem Brett fehlt; zählen Sie die
    fehlenden Felder als leere
fen-no-such-square = ein Feld „{ $text }“ gibt es in diesem Spiel nicht
fen-square-twice = auf { $square } stehen zwei Figuren
fen-extra-field = „{ $text }“ steht doppelt oder gehört in diesem Spiel nicht zu einer Stellung
fen-no-reserve = es fehlen die Reserven, die zu Beginn { $example } lauten; schreiben Sie - für eine leere
fen-bad-castling = „{ $text }“ steht an der Stelle der Rochaderechte; nennen Sie die Felder der Türme, die rochieren
    dürfen, im gewöhnlichen Schach auch KQkq, oder - für keine
fen-bad-en-passant = „{ $text }“ steht an der Stelle des En-passant-Feldes; nennen Sie das Feld direkt hinter dem
    Bauern, oder - für keines
fen-bad-quiet-turns = „{ $text }“ steht an der Stelle der Halbzüge für die 50-Züge-Regel, einer Zahl von 0 bis 9999
fen-bad-round = „{ $text }“ steht an der Stelle der Zugnummer, einer Zahl von 1 bis 9999
fen-bad-reserve = „{ $text }“ muss die Figuren jedes Spielers in Zugreihenfolge nennen, durch / getrennt und mit - für
    keine
fen-bad-place = „{ $text }“ muss angeben, wie viele Figuren der Spieler am Zug noch einzusetzen hat, höchstens 4
fen-bad-checks = „{ $text }“ muss für jede Seite die Zahl der noch fehlenden Schachgebote nennen, wie in 2+3
fen-bad-seats = „{ $text }“ muss Plätze dieses Spiels nennen, durch Kommas getrennt

## The reasons for fen-impossible.

fen-missing-king = { $seat } fehlt ein König
fen-too-many = { $seat } hat zu viele { men-name }; in diesem Spiel sind es höchstens { $most }
fen-too-many-promoted = { $seat } hat mehr Figuren, als aus den fehlenden Bauern hätten werden können
fen-stray-pawn = auf { $square } kann kein Bauer von { $seat } stehen
fen-check-ignored = { $seat } hat gerade gezogen und kann den König auf { $king } nicht im Schach gelassen haben
fen-too-many-checkers = kein Zug kann dem König auf { $king } mit mehr als zwei Figuren Schach bieten
fen-castling = ohne König auf { $king } und Turm auf { $rook } hat { $seat } dieses Rochaderecht nicht
fen-en-passant = { $square } ist als En-passant-Feld angegeben, aber kein Bauer kann es gerade übersprungen haben
fen-cannot-place = Reserve und Heimfelder von { $seat } passen nicht zur Zahl der noch einzusetzenden Figuren, die
    place=N angibt
fen-men-of-absent-seat = { $seat } ist ausgeschieden, hat aber Figuren auf dem Brett oder in der Reserve
fen-nobody-left = alle Spieler sind ausgeschieden
