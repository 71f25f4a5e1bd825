-- A Galera node tells the others only of rows that really change, so a guard counts itself here.
ALTER TABLE users ADD COLUMN guards BIGINT NOT NULL DEFAULT 0;
ALTER TABLE api_keys ADD COLUMN guards BIGINT NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN guards BIGINT NOT NULL DEFAULT 0;

-- A row with `of_account` counts the wrong passwords for that account from one address or device.
ALTER TABLE login_failures ADD COLUMN of_account BINARY(32);
CREATE INDEX login_failures_by_account ON login_failures (of_account);
CREATE INDEX login_failures_by_age ON login_failures (failed_at);

-- The addresses and devices from which a user has given the right password, as keyed hashes.
CREATE TABLE IF NOT EXISTS known_sources (
    user_id BINARY(16) NOT NULL,
    source BINARY(32) NOT NULL,
    used_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, source),
    INDEX known_sources_by_age (used_at),
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- A deleted class is hidden at once, and its rows then go a few at a time.
ALTER TABLE classes ADD COLUMN deleted_at BIGINT;
CREATE INDEX classes_by_deletion ON classes (deleted_at);

-- The size of this roll and all the user's before it. Rolls without one are never dropped to make room.
ALTER TABLE rolls ADD COLUMN running_bytes BIGINT;
CREATE INDEX rolls_by_running_bytes ON rolls (user_id, running_bytes);
