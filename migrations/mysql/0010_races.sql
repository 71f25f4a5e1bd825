-- `revision` rises with each change but a join or an answer. `wake_at` is absent once it has finished.
CREATE TABLE IF NOT EXISTS races (
    id BINARY(16) NOT NULL,
    school_id BINARY(16) NOT NULL,
    class_id BINARY(16),
    host_id BINARY(16),
    code VARBINARY(16) NOT NULL,
    title MEDIUMTEXT NOT NULL,
    game VARBINARY(24) NOT NULL,
    is_locked BIGINT NOT NULL,
    course MEDIUMTEXT NOT NULL,
    revision BIGINT NOT NULL,
    last_event BIGINT NOT NULL,
    wake_at BIGINT,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (id),
    UNIQUE (code),
    INDEX races_by_school (school_id, id),
    INDEX races_by_class (class_id, id),
    INDEX races_by_host (host_id, id),
    INDEX races_by_wake (wake_at),
    FOREIGN KEY (school_id) REFERENCES schools (id) ON DELETE CASCADE,
    FOREIGN KEY (class_id) REFERENCES classes (id) ON DELETE CASCADE,
    FOREIGN KEY (host_id) REFERENCES users (id) ON DELETE SET NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The game that each racer gets a copy of. It is kept apart because every answer rewrites its race's row.
CREATE TABLE IF NOT EXISTS race_games (
    race_id BINARY(16) NOT NULL,
    state MEDIUMTEXT NOT NULL,
    PRIMARY KEY (race_id),
    FOREIGN KEY (race_id) REFERENCES races (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- `reached` is the question that they answered last, and `answered_in` is the race's last event once that was saved.
CREATE TABLE IF NOT EXISTS racers (
    id BINARY(16) NOT NULL,
    race_id BINARY(16) NOT NULL,
    user_id BINARY(16) NOT NULL,
    session_id BINARY(16) NOT NULL,
    nickname VARCHAR(100) NOT NULL,
    answered BIGINT NOT NULL,
    correct BIGINT NOT NULL,
    millis BIGINT NOT NULL,
    reached BIGINT NOT NULL,
    answered_in BIGINT NOT NULL,
    is_removed BIGINT NOT NULL,
    joined_at BIGINT NOT NULL,
    PRIMARY KEY (id),
    UNIQUE (session_id),
    UNIQUE (user_id, race_id),
    UNIQUE (race_id, nickname),
    INDEX racers_by_answer (race_id, answered_in),
    FOREIGN KEY (race_id) REFERENCES races (id) ON DELETE CASCADE,
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE,
    FOREIGN KEY (session_id) REFERENCES sessions (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- They name nobody. Each is numbered under the lock of its race's row, so they become visible in order.
CREATE TABLE IF NOT EXISTS race_events (
    race_id BINARY(16) NOT NULL,
    number BIGINT NOT NULL,
    kind VARBINARY(24) NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (race_id, number),
    INDEX race_events_by_age (created_at),
    FOREIGN KEY (race_id) REFERENCES races (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
