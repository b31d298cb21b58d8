meta-left = { who-has } die Partie verlassen.
meta-passed =
    { $silent ->
        [yes] { who-has } die Frist verstreichen lassen und damit gepasst.
       *[no] { who-has } gepasst.
    }
meta-proposed = { who-has } { $ways } vorgeschlagen.
meta-voted-none =
    { $silent ->
        [yes] { who-has } die Frist verstreichen lassen und damit gegen alle gestimmt.
       *[no] { who-has } gegen alle gestimmt.
    }
meta-number = Nummer { $number }
meta-voted = { who-has } für { $numbers } gestimmt.
meta-choice = { $way } für { the-man-accusative }
meta-chose =
    { $silent ->
        [yes] { who-has } die Frist verstreichen lassen und damit { $choices } gewählt.
       *[no] { who-has } { $choices } gewählt.
    }
meta-way = { $betza }: Die Figur { $moves }
meta-assignment = Für { the-man-accusative } von { $seat } gilt die Gangart { $way }.
meta-numbered = Nummer { $number }: { $assignment }
meta-given = Bisher abweichend vom Üblichen vergeben:
meta-usual-way = Nummer { $number } ist { $way }, die übliche Gangart ({ $men }).
meta-proposed-way = Nummer { $number } (Vorschlag: { $players }) ist { $way }.
meta-admitted = Nur diese Gangarten sind zugelassen; sie sind neu nummeriert:
meta-list = Diese Gangarten stehen auf der Liste:
meta-how-to-vote =
    Antworten Sie mit den Nummern, für die Sie sind, etwa „Stimme { $number }“, oder mit „Stimme alle“ oder „Stimme
    keine“. Für Ihre eigenen Vorschläge zählt Ihre Stimme ohnehin, und Schweigen gilt als Nein.
button-vote-all = Für alle
button-vote-none = Für keine
button-usual = Beim Üblichen bleiben
meta-ask-proposals =
    Sie dürfen { $most ->
        [one] eine Gangart
       *[other] bis zu { $most } Gangarten
    } vorschlagen, in Worten oder in Betza-Notation. Antworten Sie etwa „Vorschlag NN, König+Springer“, oder „Passe“, wenn
    Sie keine vorschlagen.
button-pass = Nichts vorschlagen
meta-ask-vote = Ein Vorschlag ist zugelassen, wenn mehr als die Hälfte der Spieler dafür ist.
meta-ask-veto = Jede dieser Figuren kehrt zur üblichen Gangart zurück, wenn nicht mehr als die Hälfte dafür ist.
meta-ask-assignment =
    Geben Sie mindestens einer Ihrer Figuren eine Gangart. Noch offen: { $men }. Antworten Sie mit Nummern von der Liste,
    etwa „Zuordnung Turm=2, Bauer=1“, oder mit „Wie üblich“, wenn alle ihre übliche Gangart behalten sollen.
meta-ask-ballot =
    Für jede Figur gilt bei allen Spielern die Gangart mit den meisten Stimmen. Antworten Sie mit Nummern von der Liste,
    etwa „Zuordnung Turm=2, Bauer=1“, oder mit „Wie üblich“. Wenn Sie eine Figur auslassen, stimmen Sie für ihre übliche
    Gangart.
