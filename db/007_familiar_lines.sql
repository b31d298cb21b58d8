-- Lines, such as a firm's footer, that stood in a mail which the member confirmed.
CREATE TABLE familiar_lines (
    id     INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players,
    -- A hash of the line under the club's secret.
    digest INTEGER NOT NULL,
    UNIQUE (player, digest)
) STRICT;
