-- Times are UTC text, which sorts. A uid is random, so that it means the same after a restore; a row id may not.

CREATE TABLE club (
    id     INTEGER PRIMARY KEY CHECK (id = 1),
    secret BLOB NOT NULL
) STRICT;

-- When things last happened to the club as a whole.
CREATE TABLE marks (
    name TEXT PRIMARY KEY,
    at   TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE players (
    id          INTEGER PRIMARY KEY,
    uid         INTEGER NOT NULL UNIQUE,
    name        TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    standing    TEXT NOT NULL CHECK (standing IN ('active', 'suspended', 'left', 'forgotten')),
    epoch       INTEGER NOT NULL DEFAULT 0,
    settings    TEXT NOT NULL DEFAULT '{}',
    joined_at   TEXT NOT NULL,
    turns_timed INTEGER NOT NULL DEFAULT 0,
    turns_late  INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Confirmed addresses only. Letters go to the main one.
CREATE TABLE addresses (
    address    TEXT PRIMARY KEY,
    player     INTEGER NOT NULL REFERENCES players,
    is_main    INTEGER NOT NULL,
    bounced_at TEXT
) STRICT, WITHOUT ROWID;
CREATE INDEX addresses_by_player ON addresses (player);

-- What people wrote. The log points here, so that words can be erased.
CREATE TABLE words (
    id     INTEGER PRIMARY KEY,
    player INTEGER REFERENCES players,
    text   TEXT NOT NULL
) STRICT;
CREATE INDEX words_by_player ON words (player);

-- Everything here but the uid and the conditional moves can be worked out from the game's events.
CREATE TABLE games (
    id           INTEGER PRIMARY KEY,
    uid          INTEGER NOT NULL UNIQUE,
    variant      TEXT NOT NULL,
    status       TEXT NOT NULL,
    event_count  INTEGER NOT NULL,
    remind_at    TEXT,
    lapse_at     TEXT,
    ended_at     TEXT,
    computer_due INTEGER NOT NULL,
    has_free_seat INTEGER NOT NULL,
    plans        TEXT NOT NULL,
    snapshot     TEXT NOT NULL
) STRICT;
CREATE INDEX games_by_remind_at ON games (remind_at) WHERE remind_at IS NOT NULL;
CREATE INDEX games_by_lapse_at ON games (lapse_at) WHERE lapse_at IS NOT NULL;
CREATE INDEX games_by_ended_at ON games (variant, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX games_for_computer ON games (id) WHERE computer_due;
CREATE INDEX games_with_free_seat ON games (id) WHERE has_free_seat;

CREATE TABLE events (
    id    INTEGER PRIMARY KEY,
    game  INTEGER NOT NULL REFERENCES games,
    seq   INTEGER NOT NULL,
    at    TEXT NOT NULL,
    event TEXT NOT NULL,
    UNIQUE (game, seq)
) STRICT;
CREATE TRIGGER events_are_never_changed BEFORE UPDATE ON events
BEGIN SELECT RAISE(ABORT, 'the game log is append-only'); END;
CREATE TRIGGER events_are_never_erased BEFORE DELETE ON events
BEGIN SELECT RAISE(ABORT, 'the game log is append-only'); END;

-- Everyone who has sat at a table. is_live: he sits there now, and the game is not over.
CREATE TABLE seats (
    game    INTEGER NOT NULL REFERENCES games,
    player  INTEGER NOT NULL REFERENCES players,
    is_live INTEGER NOT NULL,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, is_live);

CREATE TABLE ratings (
    variant TEXT NOT NULL,
    player  INTEGER NOT NULL REFERENCES players,
    rating  REAL NOT NULL,
    games   INTEGER NOT NULL,
    PRIMARY KEY (variant, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE rating_changes (
    game    INTEGER NOT NULL REFERENCES games,
    player  INTEGER NOT NULL REFERENCES players,
    variant TEXT NOT NULL,
    before  REAL NOT NULL,
    after   REAL NOT NULL,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;

-- The inbox. A row outlives its body, so that the digest still spots a repeat.
CREATE TABLE mail (
    id         INTEGER PRIMARY KEY,
    digest     BLOB NOT NULL UNIQUE,
    arrived_at TEXT NOT NULL,
    status     TEXT NOT NULL DEFAULT 'pending' CHECK (status IN ('pending', 'handled', 'parked', 'dropped')),
    attempts   INTEGER NOT NULL DEFAULT 0,
    faults     INTEGER NOT NULL DEFAULT 0,
    handled_at TEXT,
    claimed_at TEXT,
    sender     TEXT,
    player     INTEGER REFERENCES players,
    game       INTEGER REFERENCES games,
    -- Taken for automatic, yet it held the current ticket and a legal move.
    is_suspect INTEGER NOT NULL DEFAULT 0,
    -- It holds conditional moves or private talk.
    is_private INTEGER NOT NULL DEFAULT 0,
    reading    TEXT NOT NULL DEFAULT '',
    outcome    TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX mail_pending ON mail (arrived_at) WHERE status = 'pending';
CREATE INDEX mail_parked ON mail (arrived_at) WHERE status = 'parked' OR status = 'dropped';
CREATE INDEX mail_by_game ON mail (game) WHERE game IS NOT NULL;

CREATE TABLE mail_bodies (
    mail INTEGER PRIMARY KEY REFERENCES mail,
    raw  BLOB NOT NULL
) STRICT;

CREATE TABLE imap_cursors (
    folder   TEXT PRIMARY KEY,
    validity INTEGER NOT NULL,
    last_uid INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE maildir_files (
    name TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

-- The outbox.
CREATE TABLE letters (
    id          INTEGER PRIMARY KEY,
    recipient   TEXT NOT NULL,
    player      INTEGER REFERENCES players,
    game        INTEGER REFERENCES games,
    -- The serial of the turn that this letter asks its reader to take.
    calls_turn  INTEGER,
    message_id  TEXT NOT NULL,
    subject     TEXT NOT NULL,
    status      TEXT NOT NULL DEFAULT 'waiting' CHECK (status IN ('waiting', 'sent', 'failed', 'bounced', 'dropped')),
    queued_at   TEXT NOT NULL,
    next_try_at TEXT,
    refused_at  TEXT,
    tries       INTEGER NOT NULL DEFAULT 0,
    sent_at     TEXT,
    problem     TEXT
) STRICT;
CREATE INDEX letters_waiting ON letters (id) WHERE status = 'waiting';
CREATE INDEX letters_put_off ON letters (recipient, game) WHERE status = 'waiting';
CREATE INDEX letters_in_trouble ON letters (id) WHERE status IN ('failed', 'bounced');
CREATE INDEX letters_by_game ON letters (game) WHERE game IS NOT NULL;
CREATE INDEX letters_by_message_id ON letters (message_id);
CREATE INDEX letters_by_sent_at ON letters (sent_at) WHERE sent_at IS NOT NULL;

-- Kept until the letter has gone, so that a repeat has the same bytes.
CREATE TABLE letter_bodies (
    letter INTEGER PRIMARY KEY REFERENCES letters,
    raw    BLOB NOT NULL
) STRICT;

-- Kept for a while longer, to know our own words when they are quoted back.
CREATE TABLE letter_texts (
    letter INTEGER PRIMARY KEY REFERENCES letters,
    text   TEXT NOT NULL
) STRICT;

-- Something that waits for a yes. The id comes from the mail that asked, so a restore finds it again.
CREATE TABLE requests (
    id         INTEGER PRIMARY KEY,
    player     INTEGER REFERENCES players,
    address    TEXT NOT NULL,
    game       INTEGER REFERENCES games,
    arrived_at TEXT NOT NULL,
    asked_at   TEXT NOT NULL,
    is_open    INTEGER NOT NULL DEFAULT 1,
    wanted     TEXT NOT NULL
) STRICT;
CREATE INDEX requests_by_address ON requests (address);

-- Recent answers, alerts and talk, counted against their caps.
CREATE TABLE tallies (
    kind TEXT NOT NULL,
    who  TEXT NOT NULL,
    at   TEXT NOT NULL
) STRICT;
CREATE INDEX tallies_by_who ON tallies (kind, who, at);

CREATE TABLE digests (
    player INTEGER NOT NULL REFERENCES players,
    game   INTEGER NOT NULL REFERENCES games,
    due_at TEXT NOT NULL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX digests_by_due_at ON digests (due_at);

CREATE TABLE absences (
    id        INTEGER PRIMARY KEY,
    kind      TEXT NOT NULL CHECK (kind IN ('leave', 'break', 'outage')),
    -- For leave only.
    player    INTEGER REFERENCES players,
    starts_at TEXT NOT NULL,
    ends_at   TEXT NOT NULL,
    reason    TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX absences_by_kind ON absences (kind, player, ends_at);

CREATE TABLE cases (
    id        INTEGER PRIMARY KEY,
    game      INTEGER NOT NULL REFERENCES games,
    kind      TEXT NOT NULL,
    player    INTEGER REFERENCES players,
    words     INTEGER NOT NULL REFERENCES words,
    opened_at TEXT NOT NULL,
    closed_at TEXT
) STRICT;
CREATE UNIQUE INDEX one_open_case_a_game ON cases (game) WHERE closed_at IS NULL;
CREATE INDEX cases_by_player ON cases (player);
