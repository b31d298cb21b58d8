-- What someone has asked of the computer by mail. It waits here, so that thinking never holds up other mail.
CREATE TABLE consultations (
    id     INTEGER PRIMARY KEY,
    game   INTEGER NOT NULL REFERENCES games,
    -- JSON for who asks, and for what.
    wanted TEXT NOT NULL,
    UNIQUE (game, wanted)
) STRICT;

-- A guest gets the letters of his own games, and nothing else.
ALTER TABLE players ADD COLUMN is_guest INTEGER NOT NULL DEFAULT false;

-- His section of a league, or his team in a match, from 0.
ALTER TABLE entrants ADD COLUMN section INTEGER NOT NULL DEFAULT 0;

-- Members who are sent the board of a game that they do not play in.
CREATE TABLE watchers (
    game   INTEGER NOT NULL REFERENCES games,
    player INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;

-- What a player has noted for himself about a game.
CREATE TABLE notebook (
    id     INTEGER PRIMARY KEY,
    game   INTEGER NOT NULL REFERENCES games,
    player INTEGER NOT NULL REFERENCES players,
    text   TEXT NOT NULL
) STRICT;
CREATE INDEX notebook_by_game ON notebook (game, player);

-- Alerts that wait for the secretary's weekly letter, as JSON.
CREATE TABLE waiting_alerts (
    id    INTEGER PRIMARY KEY,
    alert TEXT NOT NULL UNIQUE
) STRICT;
