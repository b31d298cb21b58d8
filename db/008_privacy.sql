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
