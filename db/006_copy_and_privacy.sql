-- The copy in the mailbox. Its own tables are not part of it.

-- How far the copy has come. Its entries are numbered in the order in which they were begun.
CREATE TABLE copy_state (
    id            INTEGER PRIMARY KEY CHECK (id = 1),
    -- The last entry that was begun from this database, or that a restore put into it.
    reached       INTEGER NOT NULL DEFAULT 0,
    -- The entries up to this one have been replaced by a snapshot, or weighed by a restore.
    superseded    INTEGER NOT NULL DEFAULT 0,
    -- The last entry that may hold something that has since been erased.
    erased_after  INTEGER NOT NULL DEFAULT 0,
    -- The random id of the last entry that was written whole, and the database's format at that time.
    head          INTEGER,
    format        INTEGER,
    -- How many more bytes of batches it takes to outweigh the snapshot.
    room          INTEGER NOT NULL DEFAULT 0,
    -- How many mails we left in the folder. NULL while it may hold some that we must remove.
    mails         INTEGER,
    -- The letters up to this one may go.
    last_letter   INTEGER NOT NULL DEFAULT 0,
    copied_at     TEXT,
    -- JSON for why the copy cannot be written.
    trouble       TEXT,
    -- Why the last snapshot failed, while batches can still be written.
    not_renewed   TEXT
) STRICT;
INSERT INTO copy_state (id, last_letter) SELECT 1, coalesce(max(id), 0) FROM letters;

-- The entries that this database has begun since its last snapshot.
CREATE TABLE copy_entries (
    id     INTEGER PRIMARY KEY,
    number INTEGER NOT NULL,
    -- How many mails it took. NULL unless it was written whole.
    parts  INTEGER
) STRICT;

-- The rows that have changed since they were copied. Triggers that are made from the schema fill it.
CREATE TABLE changes (
    table_name  TEXT NOT NULL,
    -- The row's primary key, as a JSON array.
    row_key     TEXT NOT NULL,
    after_entry INTEGER NOT NULL,
    PRIMARY KEY (table_name, row_key)
) STRICT, WITHOUT ROWID;

-- The copy finds each row by its primary key, and this table had none.
CREATE TABLE keyed_tallies (
    id   INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    who  TEXT NOT NULL,
    at   TEXT NOT NULL
) STRICT;
INSERT INTO keyed_tallies (kind, who, at) SELECT kind, who, at FROM tallies;
DROP TABLE tallies;
ALTER TABLE keyed_tallies RENAME TO tallies;
CREATE INDEX tallies_by_who ON tallies (kind, who, at);

DROP TABLE recovery;
DROP TABLE reserved_numbers;
DELETE FROM marks WHERE name = 'recollected';
UPDATE marks SET name = 'restored' WHERE name = 'recovering';

-- Lines, such as a firm's footer, that stood in a mail which the member confirmed.
CREATE TABLE familiar_lines (
    id     INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players,
    -- A hash of the line under the club's secret.
    digest INTEGER NOT NULL,
    UNIQUE (player, digest)
) STRICT;

-- A member who has been forgotten has no name. Each reader's language has its own words for him.
UPDATE players SET name = '', folded_name = '@' || id WHERE standing = 'forgotten';

-- The letter that told him that games may be published.
ALTER TABLE players ADD COLUMN told_of_archive INTEGER;

-- Whether its writer has agreed that an arbiter who sits in the game may read it.
ALTER TABLE cases ADD COLUMN is_for_sitters INTEGER NOT NULL DEFAULT false;

-- Hashes of the notes and season names that have the full name of a member who has been forgotten.
CREATE TABLE withheld_texts (
    id INTEGER PRIMARY KEY
) STRICT;

-- The grounds of a case are read back from their text, and these now cover more.
UPDATE words SET text = replace(text,
    'a mail that we took for automatic, or that failed DMARC, held his ticket and a legal move',
    'we did not obey a mail that held his ticket and a command, since we took it for automatic, or it failed DMARC or came from another address')
WHERE id IN (SELECT words FROM cases WHERE kind = 'timeout');

-- It is about no game, such as a reply to an announcement, so it goes to the secretary even if he plays.
ALTER TABLE messages ADD COLUMN is_general INTEGER NOT NULL DEFAULT false;

-- A mail's outcome was an English sentence. It becomes a name, and what followed its colon becomes the detail.
ALTER TABLE mail RENAME COLUMN outcome TO detail;
ALTER TABLE mail ADD COLUMN outcome TEXT NOT NULL DEFAULT 'unhandled';
WITH names (words, name) AS (VALUES
    ('done', 'done'),
    ('answered', 'answered'),
    ('refused', 'refused'),
    ('asked to confirm', 'asked-to-confirm'),
    ('bounce', 'bounce'),
    ('delay warning', 'delay-warning'),
    ('probe', 'probe'),
    ('erased', 'erased'),
    ('handed over later', 'handed-over-later'),
    ('asked to confirm joining', 'asked-to-confirm-joining'),
    ('asked again to confirm', 'asked-again'),
    ('confirmed', 'confirmed'),
    ('declined', 'declined'),
    ('passed on to the secretary', 'passed-on'),
    ('asked who wrote it', 'asked-who-wrote'),
    ('kept', 'kept'),
    ('ignored', 'ignored'))
UPDATE mail SET outcome = name, detail = substr(detail, length(words) + 3)
FROM names WHERE status = 'handled' AND (detail = words OR detail GLOB words || ': *');

-- Before format 5, a request kept any ticket that stood in its words, and a yes would have passed that on.
UPDATE requests SET is_open = false WHERE lower(wanted) GLOB '*fp' || replace(hex(zeroblob(24)), '00', '[a-z2-7]') || '*';
