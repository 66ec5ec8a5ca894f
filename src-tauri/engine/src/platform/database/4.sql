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
