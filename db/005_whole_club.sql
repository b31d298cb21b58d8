-- Imported games.

-- What came with a game from a PGN file. It is kept apart from the log, so that names in it can be erased.
CREATE TABLE imported_games (
    game           INTEGER PRIMARY KEY REFERENCES games,
    -- Spots the same game in a later file. NULL if an earlier release imported it.
    digest         BLOB,
    -- JSON for its tags and annotations. NULL if an earlier release imported it.
    details        TEXT,
    -- It was over when it came, and no ruling has given it another end.
    ends_as_given  INTEGER NOT NULL,
    is_withdrawn   INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX imported_games_by_digest ON imported_games (digest);

INSERT INTO imported_games (game, ends_as_given)
SELECT id, true FROM games WHERE json_valid(snapshot) AND snapshot ->> '$.verdict.how' = 'recorded';

CREATE VIEW old_games AS SELECT game FROM imported_games WHERE ends_as_given OR is_withdrawn;

-- Starting ratings.

-- What a member's rating starts from, where that is not the usual number. Unlike `ratings`, this is
-- no cache: nothing else can say what it was.
CREATE TABLE starting_ratings (
    variant TEXT NOT NULL,
    player  INTEGER NOT NULL REFERENCES players,
    rating  REAL NOT NULL,
    PRIMARY KEY (variant, player)
) STRICT, WITHOUT ROWID;

-- Entries and cups.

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

-- The clock has come back from this leap, but perhaps only part of the way.
ALTER TABLE clock_jumps ADD COLUMN is_corrected INTEGER NOT NULL DEFAULT false;
