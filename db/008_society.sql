-- What someone has asked of the computer by mail. It waits here, so that thinking never holds up other mail.
CREATE TABLE consultations (
    id     INTEGER PRIMARY KEY,
    game   INTEGER NOT NULL REFERENCES games,
    -- JSON for who asks, and for what.
    wanted TEXT NOT NULL,
    UNIQUE (game, wanted)
) STRICT;
