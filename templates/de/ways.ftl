way-description = { $has ->
       *[both] zieht { $both }
        [moves] zieht { $moves } und schlägt nie
        [captures] schlägt { $captures } und zieht sonst nicht
        [moves-captures] zieht { $moves }, schlägt aber { $captures }
        [both-moves] zieht { $both }; außerdem, ohne zu schlagen, { $moves }
        [both-captures] zieht { $both }; außerdem, nur zum Schlagen, { $captures }
        [both-moves-captures] zieht { $both }; außerdem, ohne zu schlagen, { $moves }; und, nur zum Schlagen,
            { $captures }
    }

way-part = { $range ->
       *[usual] { way-leap }
        [squares] { way-leap } (bis zu { $most } Felder weit)
        [leaps] { way-leap } (bis zu { $most } Sprünge in einer Linie)
        [unlimited] { way-leap } (in einer Linie wiederholt, bis etwas im Weg steht)
    }
way-leap = { $letter ->
        [K] wie ein König
        [Q] wie eine Dame
        [R] wie ein Turm
        [B] wie ein Läufer
        [N] wie ein Springer
        [W] ein Feld gerade
        [F] ein Feld schräg
        [D] im Sprung 2 Felder gerade
        [H] im Sprung 3 Felder gerade
        [A] im Sprung 2 Felder schräg
        [G] im Sprung 3 Felder schräg
        [C] im Sprung 3 Felder längs und 1 quer
       *[Z] im Sprung 3 Felder längs und 2 quer
    }

way-empty = es fehlt die Gangart; schreiben Sie sie in Worten, etwa Turm+Springer, oder in Betza-Notation, etwa RN
way-unknown-word = die Figur „{ $word }“ kennen wir nicht; schreiben Sie König, Dame, Turm, Läufer, Springer oder Bauer,
    oder Betzas Großbuchstaben
way-unknown-letter = „{ $letter }“ bedeutet hier nichts; die Buchstaben sind W F D N A H C Z G K R B Q, auch mit m oder
    c davor
way-bare-prefix = auf „{ $letter }“ muss ein Großbuchstabe folgen, wie in mWcF
way-bad-number = die Zahl der Sprünge ist eine Ziffer von 1 bis 7 hinter einem Buchstaben, wie in R2
way-bad-doubling = verdoppeln lässt sich nur ein einzelner Sprung, wie in NN, und { $letter } ist keiner
way-bad-brackets = ein Sprung in Klammern besteht aus bis zu vier Zahlen unter 16, wie in (4,1)
way-unfit-prefix = „{ $letter }“ passt nicht zu diesem Sprung; p und g brauchen einen Reiter wie R, n braucht einen Sprung
    über 2 oder 3 Felder, und h folgt auf f, b, l oder r
