-- A season's table is not kept: it is worked out from its games, so that it follows every ruling.

CREATE TABLE seasons (
    id          INTEGER PRIMARY KEY,
    -- The uids of its games come from this, so that they are the same after a restore.
    uid         INTEGER NOT NULL UNIQUE,
    name        TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    charter     TEXT NOT NULL,
    shortfall   TEXT,
    closed_at   TEXT
) STRICT;

CREATE TABLE entrants (
    season INTEGER NOT NULL REFERENCES seasons,
    place  INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (season, place)
) STRICT, WITHOUT ROWID;

-- The schedule, numbered in round order.
CREATE TABLE fixtures (
    season INTEGER NOT NULL REFERENCES seasons,
    number INTEGER NOT NULL,
    round  INTEGER NOT NULL,
    -- The entrants' places, in seat order.
    places TEXT NOT NULL,
    -- Null until the game starts.
    game   INTEGER UNIQUE REFERENCES games,
    PRIMARY KEY (season, number)
) STRICT, WITHOUT ROWID;
