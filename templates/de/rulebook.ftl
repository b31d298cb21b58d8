### The rules of a game, as they are written from its file.

file-start = Die Grundstellung
file-men = Die Figuren
file-play = So wird gespielt
file-writing = So schreiben Sie Ihren Zug
file-credit-heading = Herkunft

file-table = Gespielt wird { $game }, { $table ->
       *[two] zu zweit
        [teams] in zwei Paaren, die abwechselnd ziehen,
        [alone] mit { $seats } Spielern, jeder für sich,
    } auf einem Brett von { $size } Feldern. Wo diese Regeln schweigen, gelten die des Schachs.
file-order = Die Zugfolge ist { $seats }.
file-shuffle = Die Grundreihe wird ausgelost und ist für beide gleich. Die Option Grundreihe=N wählt eine aus, von 0 bis { $last }.
file-placements = In Ihren ersten { $count } Zügen setzen Sie je eine Figur aus Ihrer Reserve ein{ $king ->
        [yes] , darunter den König.
       *[no] { "." }
    } Die Felder dafür sind: { $zone }.
file-placing-in-check = Solange Sie einsetzen, darf Ihr König angegriffen sein; das gilt nicht als Schach.
file-negotiation = Vor der Partie können die Spieler andere Gangarten vereinbaren. Die Briefe führen Sie hindurch.
file-options = Das Spiel hat diese Optionen: { $options }.
file-credit = Zur Herkunft nennt die Spieldatei: { $credit }.
file-how-to-write = Nennen Sie Ausgangsfeld und Zielfeld{ $places ->
        [yes] { "" }
       *[no] , etwa { $example }
    }. Auch die Kurznotation wird verstanden, mit den
    Buchstaben, die das Brett zeigt.{ $promotes ->
        [yes] { " " }Zur Umwandlung hängen Sie = und den Buchstaben der neuen Figur an.
       *[no] { "" }
    }{ $drops ->
        [yes] { " " }Zum Einsetzen schreiben Sie den Buchstaben, @ und das Feld.
       *[no] { "" }
    }

## Zones. They stand after a colon or in brackets, so that they need no case.

file-of-seat = { $words } für { $seat }
file-last-rank = die letzte Reihe
file-ranks = { $count ->
        [1] Ihre { $first }. Reihe
       *[other] Ihre Reihen { $first } bis { $last }
    }
file-nowhere = kein Feld
file-block = das Rechteck von { $from } bis { $to }

## Winning

file-kings = { $kings ->
       *[mate] { $worth ->
           *[loss] Sie gewinnen, wenn Sie { $several ->
                [yes] einen der gegnerischen Könige
               *[no] den gegnerischen König
            } mattsetzen.
            [win] Sie gewinnen, wenn Ihr eigener König mattgesetzt wird.
            [draw] Ein Matt ist remis.
        }
        [freeze] Wer matt oder patt ist, setzt aus. Seine Figuren greifen nicht an und können nicht geschlagen werden, bis
            er befreit wird. Ein Paar gewinnt, wenn beide Gegner matt sind. Niemand darf den König seines Partners einem
            Schach aussetzen.
        [mate-last] Solange eine Seite mehrere Könige hat, gibt es kein Schach, und sie können geschlagen werden. Sie
            gewinnen, wenn Sie den letzten mattsetzen.
        [capture] Es gibt kein Schach. Sie gewinnen, wenn Sie einen gegnerischen König schlagen. Wer nicht ziehen kann,
            setzt aus.
        [plain] Es gibt kein Schach, und der König wird geschlagen wie jede andere Figur.
    }
file-stalemate = { $worth ->
        [loss] Wer keinen erlaubten Zug hat, verliert.
        [win] Wer keinen erlaubten Zug hat, gewinnt.
       *[draw] Hat jemand keinen erlaubten Zug, so ist die Partie remis.
    }
file-race = Sie gewinnen, wenn Ihre Figur ({ $men }) das Ziel erreicht: { $zone }.{ $reply ->
        [yes] { " " }Gelingt das dem Nachziehenden gleich im nächsten Zug auch, so ist die Partie remis.
       *[no] { "" }
    }
file-last-of = Sie { $worth ->
        [win] gewinnen
       *[loss] verlieren
    }, wenn Sie { $which ->
        [all] keine Figur mehr haben.
        [any] von einer dieser Arten keine Figur mehr haben: { $men }.
       *[together] von all diesen Arten keine Figur mehr haben: { $men }.
    }
file-checks = Sie gewinnen auch mit Ihrem { $count }. Schachgebot.
file-bare-king = Wer nur noch den König hat, verliert, es sei denn, er nimmt dem Gegner im nächsten Zug ebenfalls die letzte Figur.
file-no-checks = Kein Zug darf Schach bieten.
file-no-facing = Die beiden Könige dürfen nie ohne eine Figur dazwischen auf derselben Linie oder Reihe stehen.
file-must-capture = Wer schlagen kann, muss schlagen.
file-explosions = Jedes Schlagen löst eine Explosion aus. Sie entfernt auch die schlagende Figur und auf den Nachbarfeldern
    alle Figuren außer den Bauern.{ $royal ->
        [yes] { " " }Wer den gegnerischen König sprengt, gewinnt. Den eigenen darf niemand sprengen; Könige, die sich
            berühren, stehen daher nie im Schach.
       *[no] { "" }
    }
file-drops = Statt zu ziehen, dürfen Sie eine Figur aus Ihrer Reserve auf ein leeres Feld einsetzen.{ $captures ->
        [yes] { " " }Jede Figur, die Sie schlagen, kommt in Ihre Reserve{ $lasts ->
            [yes] .
           *[no] , eine umgewandelte als Bauer.
        }
       *[no] { "" }
    }

## The men

file-man = { the-man } ({ $letter }) { $way }.
file-as-shown = zieht, wie es das Diagramm zeigt
file-leaps = ändert die Koordinaten, in beliebiger Reihenfolge, um { $leaps }
file-leap = ({ $leap }){ $range ->
        [1] { "" }
        [16] { " " }beliebig oft
       *[other] { " " }bis zu { $range }-mal
    }{ $directions ->
        [all] { "" }
        [f] { " " }vorwärts
        [b] { " " }rückwärts
        [s] { " " }seitwärts
       *[other] { " " }in den Richtungen { $directions }
    }{ $used ->
        [moves] { " " }ohne zu schlagen
        [captures] { " " }nur zum Schlagen
       *[both] { "" }
    }
file-man-in = Auf bestimmten Feldern ({ $zone }) gilt: { the-man } { $way }.
file-hops = Hinter ein + gelangt diese Figur nur, indem sie genau eine andere überspringt, die irgendwo auf dieser Linie stehen darf.
file-lame = Diese Figur springt nicht: Ihr Weg führt erst gerade und dann schräg, und jede Figur darauf hält sie auf.
file-first-move = Von ihren Anfangsfeldern ({ $zone }) darf sie auch so ziehen: { $leap }.
file-stays = Betreten darf sie nur diese Felder: { $zone }.
file-facing = Ihr Spieler sitzt unten.

## Play

file-promotion = { your-man } { $duty ->
        [must] muss auf diesen Feldern umgewandelt werden: { $zone }.
        [may] darf auf diesen Feldern umgewandelt werden: { $zone }.
       *[mixed] darf auf diesen Feldern umgewandelt werden: { $zone }. Pflicht ist es hier: { $must }.
    } Zur Wahl steht: { $men }.
file-promotion-from-reserve = Die neue Figur muss aus Ihrer Reserve kommen.
file-promotion-limits = Von jeder Art dürfen Sie höchstens so viele auf dem Brett haben: { $limits }.
file-no-promotion = Keine Figur wird umgewandelt.
file-long-step = { $most ->
        [1] { the-man } hat keinen langen ersten Schritt.
       *[other] { the-man } darf von den Anfangsfeldern ({ $zone }) bis zu { $most } Felder weit gehen und kann dann { $passing ->
            [yes] en passant
           *[no] nicht en passant
        } geschlagen werden.
    }
file-en-passant-on = Schlagen en passant ist nur auf diesen Feldern erlaubt: { $zone }.
file-drops-on = { the-man } darf nur auf diese Felder eingesetzt werden: { $zone }.
file-castling = { $seat } rochiert { $ways }.
file-castle = mit „{ $king }-{ $to }“ (der König geht nach { $king_to }, die Figur von { $rook } nach { $rook_to })
file-talk = { $banned ->
        [yes] Die Spieler dürfen nicht über die Partie sprechen.
       *[no] Sie dürfen auch einem einzelnen Spieler schreiben.
    }
file-repetition = { $is_judged ->
        [yes] Entsteht dieselbe Stellung zum { $count }. Mal, so geht die Partie an den Schiedsrichter. Er entscheidet gegen
            den, der endlos Schach bietet oder eine Figur jagt, und sonst auf Remis.
       *[no] Entsteht dieselbe Stellung zum { $count }. Mal, so können Sie Remis beanspruchen. Beim { $later }. Mal ist die
            Partie auch ohne Antrag remis.
    }
file-quiet-rounds = Remis können Sie nach { $rounds } Runden beanspruchen, in denen nichts geschlagen, umgewandelt oder
    eingesetzt wurde{ $count ->
        [0] { "" }
       *[other] { " " }und keine solche Figur gezogen hat: { $men }
    }. Nach { $later } solchen Runden ist die Partie auch ohne Antrag remis.
