diagram-army = { $seat }{ $has_name ->
        [yes] { " " }({ $name })
       *[no] { "" }
    }{ $plight ->
        [none] { "" }
       *[other] , { diagram-plight }
    }{ $has_reserve ->
        [yes] ; Reserve { $reserve }
        [no] ; ohne Reserve
       *[never] { "" }
    }
diagram-plight = { $plight ->
        [out] raus
        [frozen] erstarrt
       *[check] im Schach
    }
diagram-colour = { $letter ->
       *[w] w
        [b] s
        [y] g
        [r] r
    }
diagram-checks = { $army }; Schachgebote: { $given } von { $needed }
diagram-goal = Ziel
diagram-river = Fluss
diagram-zone = { $zone ->
        [palace] Palast
       *[other] { $zone }
    }
diagram-star = Ein Stern steht auf jedem erreichbaren Feld
diagram-danger = { $defended ->
        [yes] Eine Figur, die angegriffen, aber gedeckt ist
       *[no] Ein angegriffener König oder eine hängende Figur
    }
diagram-way-legend = In den Diagrammen ist @ die Figur. Auf jedes * darf sie ziehen oder schlagen, auf jedes o
    nur ziehen und auf jedem x nur schlagen.
diagram-preview = Vorschau: noch nicht gespielt
