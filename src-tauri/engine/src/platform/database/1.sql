-- Times are milliseconds since 1970. The JSON columns hold the model types of the same name.

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account TEXT NOT NULL,
    secret_key TEXT,
    standing TEXT NOT NULL DEFAULT '{}',
    tally TEXT NOT NULL DEFAULT '{}'
) STRICT;

CREATE TABLE cursors (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    folder TEXT NOT NULL,
    -- User and host, so that a watcher's last write cannot pass for the edited account's.
    mailbox TEXT NOT NULL,
    uid_validity INTEGER NOT NULL,
    uid INTEGER NOT NULL,
    -- Whether the unread mail below the cursor is in `identities`.
    indexed INTEGER NOT NULL,
    PRIMARY KEY (account, folder)
) STRICT;

CREATE TABLE mail (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    folder TEXT NOT NULL,
    uid_validity INTEGER NOT NULL,
    uid INTEGER NOT NULL,
    sender TEXT NOT NULL,
    sender_address TEXT NOT NULL,
    subject TEXT NOT NULL,
    list TEXT,
    at INTEGER NOT NULL,
    fate TEXT NOT NULL CHECK (fate IN ('pending', 'held', 'shown', 'muted', 'gone')),
    event_due INTEGER NOT NULL,
    hook_due INTEGER NOT NULL,
    -- Until it has been shown or muted, so that it can be followed to another folder.
    identity INTEGER
) STRICT;
CREATE INDEX mail_by_fate ON mail (fate);
CREATE INDEX mail_by_folder ON mail (account, folder, uid);
CREATE INDEX mail_by_identity ON mail (identity) WHERE identity IS NOT NULL;
CREATE INDEX mail_event_due ON mail (id) WHERE event_due;
CREATE INDEX mail_hook_due ON mail (id) WHERE hook_due;

-- Where each message has been seen, so that one which only moved is not announced again.
CREATE TABLE identities (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    identity INTEGER NOT NULL,
    folder TEXT NOT NULL,
    UNIQUE (account, identity, folder)
) STRICT;

CREATE TABLE claims (
    name TEXT PRIMARY KEY,
    stamp INTEGER NOT NULL
) STRICT;

CREATE TABLE spans (
    id INTEGER PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    state TEXT NOT NULL,
    since INTEGER NOT NULL,
    until INTEGER NOT NULL
) STRICT;
CREATE INDEX spans_by_account ON spans (account);

CREATE TABLE attempts (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    number INTEGER NOT NULL,
    attempt TEXT NOT NULL,
    PRIMARY KEY (account, number)
) STRICT;

CREATE TABLE preferences (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    settings TEXT NOT NULL DEFAULT '{}',
    snoozed_until INTEGER,
    -- The newest message that there was when the user last looked.
    looked_at_mail INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO preferences (id) VALUES (1);
