pgn-empty = die Datei enthält keine Partien
pgn-malformed = Partie { $game }, Zeile { $line }: { $reason }
pgn-bad-move = Partie { $game }, Zeile { $line }, { $round }. Zug von { $seat }, „{ $text }“: { $reason }

pgn-no-position = laut SetUp beginnt die Partie mit einer vorgegebenen Stellung, aber die Angabe FEN fehlt
pgn-stray-bracket = diese Klammer { $bracket } schließt nichts
pgn-open-comment = der Kommentar, der hier mit { "{" } beginnt, wird nicht geschlossen
pgn-open-variation = die Variante, die hier mit ( beginnt, wird nicht geschlossen
pgn-not-a-tag = „{ $text }“ ist keine Kopfangabe wie [White "Anna"]
pgn-not-a-result = „{ $text }“ ist kein Ergebnis wie 1-0, 1/2-1/2 oder *
pgn-result-misfit = das Ergebnis passt nicht zu diesem Spiel, in dem ein Sieg etwa { $example } lautet
pgn-result-against-moves = als Ergebnis ist { $declared } angegeben, aber die Züge führen zu { $on_board }
pgn-result-against-tag = dieses Ergebnis weicht von der Angabe Result in Zeile { $line } ab
pgn-null-move =
    das ist ein Nullzug, mit dem in einer Analyse ausgesetzt wird; in einer gespielten Partie gibt
    es keinen
pgn-no-language =
    „{ $text }“ ist nicht lesbar, denn die Figurenbuchstaben der Partie gehören nicht alle zu einer uns
    bekannten Sprache; erwartet werden K, D, T, L und S
pgn-moves-missing = vor Zug { $before } fehlen Züge, oder die Züge sind von dort an falsch nummeriert
pgn-too-many-moves = eine Partie darf höchstens { $most } Halbzüge haben
pgn-two-languages =
    die Partie lässt sich mit den Figurenbuchstaben zweier Sprachen lesen, und die Züge sind
    verschieden; wählen Sie mit --letters { $one } oder --letters { $other }
