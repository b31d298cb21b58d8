-- A club's own games. A changed file is a new version, and no row is ever changed or removed: a game, a season and a
-- waiting picture each name the version that they began with.
CREATE TABLE variants (
    name        TEXT NOT NULL,
    version     INTEGER NOT NULL,
    -- The file as it was added.
    file        TEXT NOT NULL,
    -- The same with whatever it extends written into it, so that a change to that game does not change this one.
    definition  TEXT NOT NULL,
    PRIMARY KEY (name, version)
) STRICT;
