-- Positions and message keys become text that only the account's source can read.
-- IMAP's are the UIDVALIDITY and the UID, with a space between them.

CREATE TABLE positions (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    folder TEXT NOT NULL,
    -- Whose folder it is, so that a watcher's last write cannot pass for the edited account's.
    mailbox TEXT NOT NULL,
    position TEXT NOT NULL,
    -- Whether the unread mail from before the first position is in `identities`.
    indexed INTEGER NOT NULL,
    PRIMARY KEY (account, folder)
) STRICT;
INSERT INTO positions SELECT account, folder, mailbox, uid_validity || ' ' || uid, indexed FROM cursors;
DROP TABLE cursors;

-- The rest of the position, for a source whose messages have no order: a hash for each that it has seen.
CREATE TABLE seen (
    account INTEGER NOT NULL,
    folder TEXT NOT NULL,
    hash INTEGER NOT NULL,
    PRIMARY KEY (account, folder, hash),
    FOREIGN KEY (account, folder) REFERENCES positions ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- NULL once the message can no longer be found by it.
ALTER TABLE mail ADD COLUMN key TEXT;
UPDATE mail SET key = uid_validity || ' ' || uid WHERE uid_validity != 0;
ALTER TABLE mail DROP COLUMN uid_validity;
ALTER TABLE mail RENAME COLUMN fate TO state;
DROP INDEX mail_by_fate;
CREATE INDEX mail_by_state ON mail (state);

-- Rules leave the settings, so that they can refer to an account and not to its name.
CREATE TABLE rules (
    id INTEGER PRIMARY KEY,
    rule TEXT NOT NULL,
    account INTEGER REFERENCES accounts ON DELETE CASCADE
) STRICT;
INSERT INTO rules
SELECT NULL, rule.value, (
    SELECT id FROM accounts
    WHERE rule.value ->> 'on' = 'account' AND json_valid(account)
        AND lower(account ->> 'name') = lower(rule.value ->> 'value')
)
FROM preferences, json_each(preferences.settings, '$.rules') AS rule
ORDER BY rule.key;
UPDATE preferences SET settings = json_remove(settings, '$.rules');

-- An older window may still be open. Under the old name it would store rules that nothing reads.
ALTER TABLE preferences RENAME COLUMN settings TO setting_values;
ALTER TABLE accounts RENAME COLUMN standing TO sign_in_record;

-- So that one folder's identities can be pruned without reading all the others.
CREATE INDEX identities_by_folder ON identities (account, folder);

-- When the snooze began. A time that lies before it shows that the clock has been set back.
ALTER TABLE preferences ADD COLUMN snoozed_at INTEGER NOT NULL DEFAULT 0;
