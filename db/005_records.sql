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
