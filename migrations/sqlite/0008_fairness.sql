-- A Galera node tells the others only of rows that really change, so a guard counts itself here.
ALTER TABLE users ADD COLUMN guards INTEGER NOT NULL DEFAULT 0;
ALTER TABLE api_keys ADD COLUMN guards INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN guards INTEGER NOT NULL DEFAULT 0;

-- A row with `of_account` counts the wrong passwords for that account from one address or device.
ALTER TABLE login_failures ADD COLUMN of_account BLOB;
CREATE INDEX login_failures_by_account ON login_failures (of_account);
CREATE INDEX login_failures_by_age ON login_failures (failed_at);

-- The addresses and devices from which a user has given the right password, as keyed hashes.
CREATE TABLE known_sources (
    user_id BLOB NOT NULL,
    source BLOB NOT NULL,
    used_at INTEGER NOT NULL,
    PRIMARY KEY (user_id, source),
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX known_sources_by_age ON known_sources (used_at);

-- A deleted class is hidden at once, and its rows then go a few at a time.
ALTER TABLE classes ADD COLUMN deleted_at INTEGER;
CREATE INDEX classes_by_deletion ON classes (deleted_at);

-- The size of this roll and all the user's before it. Rolls without one are never dropped to make room.
ALTER TABLE rolls ADD COLUMN running_bytes INTEGER;
CREATE INDEX rolls_by_running_bytes ON rolls (user_id, running_bytes);
