-- A season that takes entries has no entrants or fixtures until it is started.
ALTER TABLE seasons ADD COLUMN is_undrawn INTEGER NOT NULL DEFAULT false;

-- In order of entry. Two members who name each other are a pair.
CREATE TABLE entries (
    id      INTEGER PRIMARY KEY,
    season  INTEGER NOT NULL REFERENCES seasons,
    player  INTEGER NOT NULL REFERENCES players,
    partner INTEGER REFERENCES players,
    UNIQUE (season, player)
) STRICT;

-- 1 for a season's first withdrawal. It says who had a walkover, once both sides of a tie have gone.
ALTER TABLE entrants ADD COLUMN withdrawal_number INTEGER;

-- A cup's bracket is worked out from its games, and its fixtures are added as they start.
ALTER TABLE fixtures ADD COLUMN tie INTEGER;
-- The secretary has let the game stand, though an earlier result was changed.
ALTER TABLE fixtures ADD COLUMN is_upheld INTEGER NOT NULL DEFAULT false;

-- What a tie's players were last told of its end, so that only news is sent.
CREATE TABLE announced_ties (
    season INTEGER NOT NULL REFERENCES seasons,
    tie    INTEGER NOT NULL,
    -- The side that went through, from 0. Null if none did.
    winner INTEGER,
    PRIMARY KEY (season, tie)
) STRICT, WITHOUT ROWID;
