not-allowed = Dazu sind Sie nicht berechtigt.
you-are-suspended =
    Ihre Mitgliedschaft ist ausgesetzt. Mit „Spielleitung:“ und Ihrem Anliegen erreichen Sie die Spielleitung.
you-have-left = Sie sind aus dem Verein ausgetreten.
no-seat = In dieser Partie spielen Sie nicht mit.
no-seat-but-one-free =
    In Partie { $game } spielen Sie nicht mit. Den freien Platz übernehmen Sie mit der Zeile „Tisch { $game }“.
no-seat-in = In Partie { $game } spielen Sie nicht mit. Die Zeile „Partien“ zeigt Ihre eigenen.
no-games = Sie spielen zurzeit keine Partie. Mit „Hilfe Beginn“ erfahren Sie, wie Sie eine finden.
which-game =
    Wir wissen nicht, welche Partie Sie meinen. Antworten Sie auf eine Nachricht zu ihr, oder stellen Sie ihre Nummer
    voran, etwa „#{ $game } Brett“.
one-game-only = Eine Mail kann nur eine Partie betreffen. Bitte schicken Sie das gesondert.
several-moves = Wir haben { $moves } gelesen. Bitte schicken Sie nur den Zug, den Sie meinen.
old-board =
    Er antwortet auf eine frühere Nachricht, und seither gab es einen Zug oder eine Entscheidung. Hier ist die aktuelle
    Stellung.
old-question = Das beantwortet eine frühere Frage. Bitte beantworten Sie die Frage in dieser Nachricht.
old-offers =
    Das antwortet auf eine frühere Nachricht, und die Angebote haben sich seither geändert. Wenn Sie dabei bleiben,
    antworten Sie bitte auf diese.
late-move =
    Er kam nach Ablauf Ihrer Bedenkzeit. Wir haben ihn für den Schiedsrichter aufgehoben, der prüfen kann, ob die Mail
    verspätet zugestellt wurde.
follows-unplayed-move = Das setzt einen Zug voraus, der nicht ausgeführt wurde.
no-conditions = Sie haben in dieser Partie keine Eventualzüge.
too-many-words = Wir können höchstens { $most } Zeichen weitergeben. Bitte fassen Sie sich kürzer.
too-much-talk =
    Sie haben in der letzten Stunde schon viel geschrieben; diese Worte haben wir daher nicht weitergegeben. Bitte
    versuchen Sie es später.
name-the-game = Bitte nennen Sie das Spiel, etwa „{ $keyword } Vierschach“. Zur Wahl stehen { $games }.
asked-no-square = Ein Feld „{ $square }“ gibt es auf diesem Brett nicht.
asked-empty-square = Auf { $square } steht keine Figur.
no-season-matches = Ein Turnier dieses Namens gibt es nicht. Fragen können Sie nach { $seasons }.
neither-name-nor-option =
    „{ $word }“ ist weder der Name eines Mitglieds noch eine Option dieses Spiels. Beispiele erhalten Sie mit „Hilfe
    Beginn“.
too-many-new-games = Für heute sind das genug neue Partien. Bitte versuchen Sie es morgen wieder.
rematch-too-soon =
    Eine Revanche gibt es erst, wenn die Partie zu Ende gespielt ist. Antworten Sie dazu auf deren letzte Nachricht.
no-such-table = Einen Tisch { $game } gibt es nicht. Die Zeile „Tische“ zeigt, wo ein Platz frei ist.
already-at-table = An diesem Tisch sitzen Sie bereits.
bad-name =
    Ein Name braucht einen Buchstaben oder eine Ziffer, darf kein @ enthalten und höchstens { $longest } Zeichen lang
    sein. Bitte wählen Sie einen anderen.
name-taken = Der Name „{ $name }“ ist schon vergeben. Bitte wählen Sie einen anderen.
no-such-player = Einen Spieler „{ $name }“ gibt es nicht.
not-taking-games = { $name } nimmt zurzeit keine Partien an.
not-a-member = { $name } ist kein Mitglied.
not-an-address = „{ $text }“ ist keine Mailadresse. Schreiben Sie sie in der Form name@example.org.
clubs-own-address = { $address } ist die Adresse des Vereins; ein Spieler braucht eine andere.
address-taken = { $address } gehört bereits einem Mitglied.
main-address = An { $address } gehen die Nachrichten. Wählen Sie erst eine andere Hauptadresse.
not-members-address = { $address } gehört nicht zu den Adressen von { $name }.
too-many-addresses = Für heute sind das zu viele neue Adressen.
no-such-setting = Eine Einstellung „{ $name }“ gibt es nicht. Es gibt { $settings }.
bad-setting = Für die Einstellung „{ $name }“ stehen zur Wahl: { $choices }.
empty-note = Es fehlt der Text, der notiert oder verschickt werden soll.
asked-too-often =
    Eine Mail darf höchstens { $most } Zeilen mit „Probe“ und „Tabelle“ enthalten. Bitte schicken Sie die übrigen
    gesondert.
request-expired =
    Diese Rückfrage ist verfallen; deshalb ist nichts geschehen. Eine neue Adresse müssen Sie von der alten aus erneut
    beantragen, und eine neue Einladung erhalten Sie von der Spielleitung.
no-secretary = Der Verein hat keine Adresse der Spielleitung angegeben; wir konnten daher nichts weitergeben.
too-much-for-secretary =
    Sie haben der Spielleitung heute schon mehrmals geschrieben. Bitte warten Sie auf eine Antwort.
leave-out-of-range =
    Wir lesen das als Urlaub { $days }. Ein Urlaub muss aber heute oder innerhalb eines Jahres beginnen.
leave-overlaps =
    Am { $day } haben Sie schon Urlaub. Streichen Sie ihn mit „Urlaubsende“, oder wählen Sie andere Tage.
leave-too-long =
    Für den Urlaub { $days } reicht Ihr Resturlaub für { $year } nicht (nötige Tage: { $wanted }, übrig: { $left }). Wir
    haben nichts eingetragen.
no-leave = Sie sind nicht im Urlaub und haben auch keinen angemeldet.
bad-break = Eine Spielpause muss nach ihrem Beginn enden, und nicht vor dem heutigen Tag.
no-arbiter = Der Verein hat keinen Schiedsrichter benannt; es kann also niemand darüber entscheiden.
case-already-open =
    Zu dieser Partie liegt dem Schiedsrichter schon ein Fall von Ihnen vor. Ergänzungen schicken Sie mit
    „Spielleitung:“ und Ihrem Text.
too-late-to-dispute = Diese Partie ist seit mehr als 7 Tagen beendet; ein Protest ist nicht mehr möglich.
too-many-disputes =
    Sie haben die Zahl der Proteste erreicht, die im Jahr erlaubt ist ({ $most }). Mit „Spielleitung:“ und Ihrem
    Anliegen können Sie weiterhin schreiben.
no-ruling =
    In dieser Partie gibt es keine Entscheidung, gegen die Sie Berufung einlegen könnten. Den Schiedsrichter rufen Sie
    mit „Protest:“ und Ihrer Begründung.
ruling-is-final = Diese Entscheidung erging auf eine Berufung und ist endgültig.
too-late-to-appeal = Eine Berufung muss binnen 7 Tagen nach der Entscheidung eingehen.
which-arbiter = Der Verein hat mehrere Schiedsrichter. Geben Sie mit --by NAME an, wer entscheidet.
arbiter-sits-in-game =
    { $name } spielt in dieser Partie mit. Überlassen Sie den Fall einem anderen Schiedsrichter, oder fügen Sie
    --trotzdem hinzu. Die Spieler erfahren das.
arbiter-made-ruling =
    Die angefochtene Entscheidung stammt von { $name }. Überlassen Sie den Fall einem anderen Schiedsrichter, oder fügen
    Sie --trotzdem hinzu. Die Spieler erfahren das.
unexpected-ply =
    Partie { $game } steht bei Halbzug { $ply }, nicht bei { $expected }. Sehen Sie sie sich vor Ihrer Entscheidung noch
    einmal an.
no-reason = Eine Entscheidung braucht eine Begründung, die den Spielern zugeht.
no-case = Zu Partie { $game } gibt es keinen offenen Fall, den Sie abweisen könnten.
no-such-season = Ein Turnier „{ $name }“ gibt es nicht.
season-closed = Das Turnier „{ $name }“ ist abgeschlossen.
season-exists = Ein Turnier „{ $name }“ gibt es schon.
bad-season-name =
    Der Name eines Turniers braucht einen Buchstaben oder eine Ziffer und darf höchstens { $longest } Zeichen lang sein.
no-format-suits = Für { $game } lässt sich mit diesen Optionen kein Turnier ansetzen.
unsuitable-format = Der Modus { $format } passt nicht zu { $game } mit { $seats } Spielern. Wählen Sie { $formats }.
tie-break-twice = Die Feinwertung { $tie_break } ist zweimal genannt.
limit-of-zero = Mit der Obergrenze 0 könnte keine Partie beginnen. Lassen Sie sie weg, wenn es keine geben soll.
computer-in-season =
    Der Computer kann an keinem Turnier teilnehmen. Mit --on-timeout computer springt er ein, wenn jemand ausfällt.
entered-twice = { $name } ist zweimal gemeldet.
game-over = Diese Partie ist beendet.
game-not-begun = Diese Partie hat noch nicht begonnen.
game-already-begun = Diese Partie hat schon begonnen.
out-of-turn = Am Zug ist { $seat }, nicht Sie.
men-have-left = Ihre Figuren sind aus dieser Partie ausgeschieden.
nothing-asked = In dieser Partie gibt es kein Angebot und keine Bitte zu beantworten.
two-offers =
    Es geht sowohl um ein Remis als auch um eine Rücknahme. Schreiben Sie „Remis“ oder „Rücknahme“, je nachdem, was Sie
    meinen.
already-agreed = Sie haben bereits zugestimmt; die Antwort der anderen steht noch aus.
already-resigned = Sie haben bereits aufgegeben, Ihr Partner noch nicht.
no-draw-offered = Es liegt kein Remisangebot vor. Mit „Remis“ machen Sie selbst eines.
no-claim =
    Remis beanspruchen können Sie erst bei dreimaliger Stellungswiederholung oder nach der 50-Züge-Regel. Anbieten
    können Sie es mit „Remis“.
no-claim-see-rules =
    Remis können Sie jetzt nicht beanspruchen; wann das geht, sagt „Regeln“. Anbieten können Sie es mit „Remis“.
no-move-to-undo = Sie haben keinen Zug, den Sie zurücknehmen könnten.
not-last-move = Sie können nur um die Rücknahme Ihres letzten Zuges bitten, und das ist { $played }.
other-undo =
    Zurzeit geht es um die Rücknahme von { $played }. Stimmen Sie mit „Rücknahme“ zu, oder antworten Sie „Ablehnen“.
talk-banned =
    Die Regeln dieses Spiels verbieten jede Unterhaltung bis zum Ende der Partie. Wir haben Ihre Worte daher
    nicht weitergegeben.
no-private-talk = Vertrauliche Worte gibt es nur im Eckschach. Mit „Mitteilung:“ schreiben Sie an alle am Tisch.
no-such-seat = Einen Platz „{ $name }“ gibt es hier nicht. Es gibt { $seats }.
not-an-opponent = Zeit können Sie nur einem Gegner gutschreiben.
gift-to-free-seat = Für diesen Platz wird Ersatz gesucht, daher können Sie ihm keine Zeit gutschreiben.
which-opponent = Bitte nennen Sie den Gegner, der die Zeit erhalten soll, etwa „Gutschrift { $seat } 2 Tage“.
gift-size = Sie können auf einmal 1 bis { $most } Tage gutschreiben.
no-clock = Diese Partie wird ohne Uhr gespielt.
no-free-seat = An diesem Tisch ist kein Platz frei.
already-seated = { $name } sitzt bereits an diesem Tisch.
seat-count = { $game } ist für { $seats } Spieler, nicht für { $given }.
seated-twice = In einer neuen Partie kann niemand zwei Plätze haben.
no-partners = Im { $game } gibt es keine Partner; bei Fristablauf kann also keiner übernehmen.
if-too-many =
    Sie haben schon { $most } Eventualzüge vorgemerkt, und mehr sind nicht möglich. „Eventualzüge löschen“ entfernt sie.
if-too-long = Eine Eventualfolge darf höchstens { $most } Züge lang sein.
if-old-board = Das bezieht sich auf eine frühere Stellung. Bitte schicken Sie es als Antwort auf diese Nachricht.
if-move-first = Sie sind am Zug. Schicken Sie zuerst Ihren Zug; Eventualzüge dürfen in derselben Mail folgen.
if-move-held = Ihr Zug ist vorerst nur vorgemerkt. Eventualzüge können Sie schicken, sobald er ausgeführt ist.
if-overtaken = { $mover } hat inzwischen { $played } gezogen; diese Bedingung kann nicht mehr eintreten.
if-over-before = Die Partie wäre vor { $text } beendet.
if-move-left-out =
    Vor Ihrem Zug { $text } zieht noch { $mover }. Nennen Sie alle Züge bis zu Ihrem, oder schreiben Sie * für einen
    beliebigen.
if-own-turn = Bei { $text } wären Sie selbst am Zug. Nennen Sie vor „dann“ nur die Züge der anderen.
if-illegal = { $mover } könnte dort nicht { $text } ziehen. { $why }
if-not-checked =
    Die Prüfung der vorigen Zeilen hat so lange gedauert, dass wir diese nicht vorgemerkt haben. Bitte schicken Sie sie
    in einer eigenen Mail.
if-unreachable = Wir haben keinen Weg gefunden, wie es zu dieser Zugfolge kommen könnte. Bitte setzen Sie weniger Sterne.
meta-not-negotiating = In dieser Partie werden zurzeit keine Gangarten vereinbart.
meta-paused = Die Partie ist unterbrochen. Wir fragen Sie wieder, wenn sie weitergeht.
meta-proposals-open = Zurzeit werden Gangarten vorgeschlagen. Antworten Sie mit „Vorschlag“ und Ihren Gangarten oder mit „Passe“.
meta-vote-open = Zurzeit wird abgestimmt. Antworten Sie mit „Stimme“ und den Nummern, für die Sie sind.
meta-assignment-open =
    Zurzeit erhalten die Figuren ihre Gangarten. Antworten Sie etwa „Zuordnung Turm=2“ oder „Wie üblich“.
meta-not-a-way = „{ $text }“ ist keine Gangart: { $why }.
meta-too-many-ways = Sie haben zu viele Gangarten vorgeschlagen (erlaubt: { $most }, genannt: { $given }).
meta-not-put-to-vote = Über „{ $text }“ wird nicht abgestimmt.
meta-no-such-kind = „{ $text }“ ist keine Figur.
meta-already-assigned = { your-man } hat bereits eine Gangart.
meta-not-listed = „{ $text }“ steht nicht auf der Liste der Gangarten. Bitte nennen Sie eine Nummer von dort.
meta-nothing-assigned = Nennen Sie mindestens eine Figur und ihre Gangart, etwa „Zuordnung Turm=2“.
rule-over = Diese Partie ist beendet. Nehmen Sie sie zuerst wieder auf.
rule-not-over = Diese Partie ist nicht beendet.
rule-ended-on-board = Diese Partie wurde auf dem Brett entschieden. Damit sie weitergeht, nehmen Sie einen Zug zurück.
rule-too-many-plies = So viele Halbzüge lassen sich nicht zurücknehmen (verlangt: { $asked }, gespielt: { $standing }).
rule-no-time-left = Dann bliebe gar keine Bedenkzeit. Um die Partie zu beenden, setzen Sie das Ergebnis fest.
rule-already-paused = Diese Partie ist bereits unterbrochen.
rule-not-paused = Diese Partie ist nicht unterbrochen.
rule-already-seated =
    Dieser Spieler spielt hier schon mit. Einen zweiten Platz kann nur der Partner übernehmen.
rule-already-annulled = Diese Partie ist bereits annulliert.
rule-not-one-side = Gewinnen kann nur eine ganze Seite, etwa { $seats }.
rule-no-such-ruling = In dieser Partie gibt es keine Entscheidung { $number }.
rule-nothing-to-reverse = Von dem, was Entscheidung { $number } geändert hat, gilt nichts mehr.
rule-log-unreadable = Das Protokoll dieser Partie ist nicht lesbar.
rivals-game =
    Diese Partie zählt zu einer Saison, an der Sie teilnehmen. Deshalb können Sie dort keinen Platz
    übernehmen.
rival-as-substitute =
    { $name } nimmt selbst an der Saison dieser Partie teil und würde für einen Konkurrenten
    spielen. Wenn Sie trotzdem so entscheiden möchten, ergänzen Sie --force.
