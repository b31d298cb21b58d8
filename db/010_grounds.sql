-- The grounds of a case were an English sentence. They become a name, and the case's words are now only what its
-- player wrote: his complaint, or his late move. A sentence that is not known here stays, and is shown as it is.
ALTER TABLE cases ADD COLUMN grounds TEXT NOT NULL DEFAULT 'dispute';
UPDATE cases SET grounds = 'appeal' WHERE kind = 'appeal';
WITH names (kind, sentence, name) AS (VALUES
    ('timeout', '* ran out of time, but a letter to him failed or bounced.', 'letter-failed'),
    ('timeout', '* ran out of time, but a mail server reported that his letter was held up.', 'letter-delayed'),
    ('timeout', '* ran out of time, but a mail of his is parked.', 'mail-parked'),
    ('timeout', '* ran out of time, but the mailbox has withheld a mail that may be his.', 'mail-withheld'),
    ('timeout', '* ran out of time, but we did not obey a mail that held his ticket *', 'move-ignored'),
    ('timeout', '* ran out of time, but nothing shows that the club''s mail got through.', 'unheard'),
    ('timeout', 'The letter that called him to move has bounced since he forfeited.', 'late-bounce'),
    ('late-move', 'The move * came after the seat was lost on time.', 'late-move'),
    ('restore', 'The restore could not bring this game back as it stood. *', 'restore'),
    ('restore', 'The player on move ran out of time after the backup was made. *', 'restored-late'),
    ('unknown-board', 'A mail has this club''s ticket for a board *', 'unknown-board'),
    ('repetition', 'The position has been repeated. *', 'repetition'))
UPDATE cases SET grounds = name FROM names, words
WHERE words.id = cases.words AND names.kind = cases.kind AND text GLOB sentence;

UPDATE words SET text = iif(grounds = 'late-move',
    replace(substr(text, length('The move ') + 1), ' came after the seat was lost on time.', ''), '')
FROM cases WHERE words.id = cases.words AND grounds NOT IN ('dispute', 'appeal');
