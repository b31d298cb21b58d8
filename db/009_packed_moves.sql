-- A row of the log now holds one event as JSON text, or a run of moves as a blob, which src/store/log.rs describes.
-- The program moves the rows over from unpacked_events, and then drops that table.
DROP TRIGGER events_are_never_changed;
DROP TRIGGER events_are_never_erased;
ALTER TABLE events RENAME TO unpacked_events;

CREATE TABLE events (
    id    INTEGER PRIMARY KEY,
    game  INTEGER NOT NULL REFERENCES games,
    -- That of the row's last event.
    seq   INTEGER NOT NULL,
    at    TEXT NOT NULL,
    event ANY NOT NULL,
    UNIQUE (game, seq)
) STRICT;
CREATE TRIGGER events_are_never_changed BEFORE UPDATE ON events
BEGIN SELECT RAISE(ABORT, 'the game log is append-only'); END;
CREATE TRIGGER events_are_never_erased BEFORE DELETE ON events
BEGIN SELECT RAISE(ABORT, 'the game log is append-only'); END;

-- More of its games were ready than one transaction starts.
ALTER TABLE seasons ADD COLUMN has_games_to_start INTEGER NOT NULL DEFAULT false;
