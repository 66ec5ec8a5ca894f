-- Keyring entries that no account uses any more, and that are yet to be deleted.
CREATE TABLE stale_secrets (
    key TEXT PRIMARY KEY
) STRICT;

-- What the user has marked as read in a mailbox that Postbell never changes, by the hashes in `seen`.
CREATE TABLE read_here (
    account INTEGER NOT NULL,
    folder TEXT NOT NULL,
    hash INTEGER NOT NULL,
    PRIMARY KEY (account, folder, hash),
    FOREIGN KEY (account, folder, hash) REFERENCES seen ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- False for mail that was unread before Postbell saw it. It is listed, and never announced.
ALTER TABLE mail ADD COLUMN arrived INTEGER NOT NULL DEFAULT TRUE;
ALTER TABLE mail ADD COLUMN starred INTEGER NOT NULL DEFAULT FALSE;
-- Its headers say that a list or a program has sent it.
ALTER TABLE mail ADD COLUMN bulk INTEGER NOT NULL DEFAULT FALSE;
UPDATE mail SET bulk = list IS NOT NULL;
-- The same for all messages of a conversation.
ALTER TABLE mail ADD COLUMN thread INTEGER;
ALTER TABLE mail ADD COLUMN message_id TEXT;
-- What the provider's webmail knows it by: Gmail's id, or Graph's link.
ALTER TABLE mail ADD COLUMN web_id TEXT;

CREATE TABLE account_settings (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    setting_values TEXT NOT NULL
) STRICT;
