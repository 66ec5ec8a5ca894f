-- When the owner last had all of the account's mail. `check` moves no position, so it does not count.
ALTER TABLE accounts ADD COLUMN synced_at INTEGER;
UPDATE accounts SET synced_at = (
    SELECT max(until) FROM spans WHERE spans.account = accounts.id AND state = '"watching"'
);

-- Names the keyring entry of the proxy's password.
ALTER TABLE accounts ADD COLUMN proxy_key TEXT;

-- By the server's clock. Mail that was received before it is known to have been in the folder.
ALTER TABLE positions ADD COLUMN new_from INTEGER;
ALTER TABLE positions ADD COLUMN trusted INTEGER NOT NULL DEFAULT TRUE;
ALTER TABLE positions DROP COLUMN indexed;

-- What a message that has gone goes back to, if it turns up unread again.
ALTER TABLE mail ADD COLUMN state_before TEXT;
UPDATE mail SET state_before = iif(identity IS NULL, 'shown', 'pending') WHERE state = 'gone';
