## The secretary's weekly letter.

subject-week =
    { $needs ->
        [yes] The club's week: something needs you
       *[no] The club's week
    }
week-needs = This needs you:
week-needs-nothing = Nothing needs you this week.
week-case = Game { $game } has waited for an arbiter since { $since }.
week-vacancy = Game { $game } needs a substitute, and no member has taken the seat.
week-parked =
    { $count ->
        [one] 1 mail could not be handled. `fourpost queue` lists it.
       *[other] { $count } mails could not be handled. `fourpost queue` lists them.
    }
week-unreachable = Our letters to { $name } come back undelivered.
week-silent = { $name } has kept a game waiting, and has sent no mail for a month.
week-news = This has happened:
week-game = Game { $game }, of { $players }: { $result }
week-season-game = Game { $game } in "{ $season }", of { $players }: { $result }
week-more = So many more games were forfeited or annulled: { $count }.
week-newcomers =
    { $count ->
        [one] { $names } has joined.
       *[other] { $names } have joined.
    }
week-finished =
    { $count ->
        [one] 1 game was played to its end.
       *[other] { $count } games were played to their end.
    }
week-how =
    In reply to this letter you can announce news, invite or retire a member, replace an entrant
    and close a season. Reply "help" to see how.

## His orders. Each sentence serves both before and after his yes.

subject-orders = Your orders
subject-orders-proposed = Please confirm your orders
orders-proposed = Nothing has been done yet. This is what you have asked for.
orders-unread = We found no order in these lines:
orders-confirm = Reply "yes" to have it done, or "no" to drop it.
orders-done = This has been done.
orders-dropped = Nothing has been done.
order-announce =
    { $count ->
        [one] This announcement goes to 1 member:
       *[other] This announcement goes to { $count } members:
    }
order-invite = { $name } is invited at { $address }, and becomes a member by answering.
order-retire =
    { $letter ->
        [yes] { $name } is retired, and gets one last letter.
       *[no] { $name } is retired, and gets no letter.
    }
order-lost-lately = Game { $game } was lately lost on time. An arbiter can annul it.
order-replace =
    { $count ->
        [one] In "{ $season }", { $new } takes the 1 game that { $old } has left.
       *[other] In "{ $season }", { $new } takes the { $count } games that { $old } has left.
    }
order-close = "{ $season }" is closed for good, and its players are sent the table.
order-close-unfinished =
    { $count ->
        [one] 1 game is still in play, and counts when it ends.
       *[other] { $count } games are still in play, and count when they end.
    }
order-close-unstarted =
    { $count ->
        [one] 1 game is never started.
       *[other] { $count } games are never started.
    }
unclear-order = We could not read "{ $line }". Reply "help" for the form of each order.
not-from-secretary =
    A mail that answers one of your letters came from { $from }, and we cannot be sure that it is
    yours. Please send it again from this address.
nothing-to-take-over = { $name } has not withdrawn from an open league or match with games still to be played.
