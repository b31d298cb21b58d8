did-you-mean-move = Meinten Sie { $meant }?
did-you-mean-line = Meinten Sie „{ $meant }“?
doubt-other-move = Wir fragen nach, weil Ihre Mail noch einen anderen Zug nennt.
doubt-correction = Wir fragen nach, weil Ihre Mail etwas zu berichtigen oder zurückzunehmen scheint.
doubt-hedge = Wir fragen nach, weil es wie eine Frage klingt oder so, als hätten Sie sich noch nicht entschieden.
doubt-elsewhere = Wir fragen nach, weil Ihre Mail auch von Vergangenem oder von einer anderen Partie spricht.
doubt-prose = Wir fragen nach, weil wir die Worte ringsum nicht verstanden haben.
doubt-unknown-words = Wir fragen nach, weil in Ihrer Mail noch mehr steht und wir nicht alles verstanden haben.
doubt-repeats = Wir fragen nach, weil ein anderer Spieler eben denselben Zug mit dieser Nummer gemacht hat.
doubt-numbering = Wir fragen nach, weil die Punkte hinter der Zugnummer auf einen späteren Spieler deuten.
doubt-not-own-words = Wir fragen nach, weil es zu Ihrer Signatur oder zu einem Zitat gehören könnte.
doubt-parts-differ =
    Wir fragen nach, weil Ihre Mail in zwei Fassungen ankam, als Text und formatiert, und diese sich unterscheiden.
doubt-preview =
    Wir fragen nach, weil Sie auf eine Vorschau geantwortet haben und der Zug in der wirklichen Partie gälte.
doubt-spelling = Wir fragen nach, weil wir bei der Schreibweise raten mussten.
doubt-offer = Wir fragen nach, weil Sie zugleich ein Angebot anzunehmen scheinen, das ein Zug ablehnen würde.
doubt-everyday = Wir fragen nach, weil wir das aus Ihren Worten geschlossen haben und uns irren können.
doubt-bulk = Wir fragen nach, weil Ihre Mail unterwegs als Massensendung gekennzeichnet wurde.
doubt-open-question = Wir fragen nach, weil Ihre Antwort auch einer früheren Rückfrage gelten könnte, die noch offen ist.
