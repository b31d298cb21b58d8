### Entering a season before it starts.

subject-entries-open = Entries are open for a season of { $game }
subject-about-entry = About your entry for a season
subject-partner-asked = You are asked to be a partner
entries-open =
    { $is_cup ->
        [yes] You are invited to play in "{ $season }", a knock-out of { $game }, seeded by rating.
       *[no] You are invited to play in "{ $season }", a season of { $game }.
    }
entries-terms = The clock is { $clock }. Play begins when the secretary closes the entries.
entries-limit =
    { $limit ->
        [one] Nobody has more than 1 game at a time.
       *[other] Nobody has more than { $limit } games at a time.
    }
entries-how =
    { $pairs ->
        [yes] To play, reply "enter with" and your partner's name, and we will ask your partner to
            agree. If you have no partner yet, reply "enter", and the secretary will see that you
            are looking for one.
       *[no] To play, reply "enter".
    }
entries-how-out = Until the season starts, you can take your entry back by replying "withdraw".
entries-elsewhere = In reply to any other letter, add the season's name, as in "enter { $season }".
button-enter = Enter

entered = You have entered "{ $season }".
entered-with = You have entered "{ $season }", with { $partner } as your partner.
entered-alone =
    You have entered "{ $season }", but need a partner to play. To name one, reply "enter with" and
    that member's name.
entered-asking =
    You have entered "{ $season }", and we have asked { $partner } to be your partner. Your entry
    counts once { $partner } agrees.
partner-asked = { $name } would like you as a partner in "{ $season }".
partner-asked-how =
    Reply "yes" to enter together, or "no" to decline. If you do nothing, you are not entered with
    { $name }.
partner-lost =
    { $name } will not be your partner in "{ $season }". To name another, reply "enter with" and that
    member's name.
partner-declined = You will not be { $name }'s partner.
not-entered = You are not entered in "{ $season }".
entry-left-out =
    { $suspended ->
        [yes] "{ $season }" has started without you, since you or a partner of yours cannot play at
            present.
       *[no] "{ $season }" has started without you, since no partner had agreed to play with you.
    }
entry-called-off = "{ $season }", which you had entered, has been called off.
entry-meant = This is about the season "{ $season }".

entries = "{ $season }" ({ $game }) is { $progress }.
entries-progress =
    { $count ->
        [one] taking entries, with 1 player so far
       *[other] taking entries, with { $count } players so far
    }
entries-called-off = called off before it started
entries-no-partner = { $name }, who is looking for a partner
entries-awaits = { $name }, who waits for { $partner } to agree
entries-suspended = { $name }, who cannot play at present

season-started =
    "{ $name }" has started, so its entries are closed. Only the secretary can now take a player out.
season-not-started = "{ $name }" is still taking entries; `fourpost season start` begins it.
no-season-takes-entries =
    No season is taking entries. Only the secretary can take a player out of one that has started.
which-season =
    We could not tell which season you mean. Entries are open for { $seasons }. Please put its name
    after "enter" or "withdraw".
season-full = "{ $season }" is full, since a season takes at most { $most } players.
no-pairs-in = "{ $name }" is not played in fixed pairs, so an entry names no partner.
entered-already = { $name } has entered already.
own-partner = Nobody can be his own partner.
no-such-partner = No member is called "{ $name }". Please give your partner's name as the club has it.
has-partner = { $name } already has a partner in "{ $season }", and would have to withdraw first.
too-many-partners = You have named enough partners for one day. Please try again tomorrow.
