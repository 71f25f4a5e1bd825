-- `revision` rises with each change but a join or an answer. `wake_at` is absent once it has finished.
CREATE TABLE races (
    id BLOB NOT NULL,
    school_id BLOB NOT NULL,
    class_id BLOB,
    host_id BLOB,
    code TEXT NOT NULL,
    title TEXT NOT NULL,
    game TEXT NOT NULL,
    is_locked INTEGER NOT NULL,
    course TEXT NOT NULL,
    revision INTEGER NOT NULL,
    last_event INTEGER NOT NULL,
    wake_at INTEGER,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (id),
    UNIQUE (code),
    FOREIGN KEY (school_id) REFERENCES schools (id) ON DELETE CASCADE,
    FOREIGN KEY (class_id) REFERENCES classes (id) ON DELETE CASCADE,
    FOREIGN KEY (host_id) REFERENCES users (id) ON DELETE SET NULL
) STRICT;
CREATE INDEX races_by_school ON races (school_id, id);
CREATE INDEX races_by_class ON races (class_id, id);
CREATE INDEX races_by_host ON races (host_id, id);
CREATE INDEX races_by_wake ON races (wake_at);

-- The game that each racer gets a copy of. It is kept apart because every answer rewrites its race's row.
CREATE TABLE race_games (
    race_id BLOB NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (race_id),
    FOREIGN KEY (race_id) REFERENCES races (id) ON DELETE CASCADE
) STRICT;

-- `reached` is the question that they answered last, and `answered_in` is the race's last event once that was saved.
CREATE TABLE racers (
    id BLOB NOT NULL,
    race_id BLOB NOT NULL,
    user_id BLOB NOT NULL,
    session_id BLOB NOT NULL,
    nickname TEXT NOT NULL,
    answered INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    millis INTEGER NOT NULL,
    reached INTEGER NOT NULL,
    answered_in INTEGER NOT NULL,
    is_removed INTEGER NOT NULL,
    joined_at INTEGER NOT NULL,
    PRIMARY KEY (id),
    UNIQUE (session_id),
    UNIQUE (user_id, race_id),
    UNIQUE (race_id, nickname),
    FOREIGN KEY (race_id) REFERENCES races (id) ON DELETE CASCADE,
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE,
    FOREIGN KEY (session_id) REFERENCES sessions (id) ON DELETE CASCADE
) STRICT;
CREATE INDEX racers_by_answer ON racers (race_id, answered_in);

-- They name nobody. Each is numbered under the lock of its race's row, so they become visible in order.
CREATE TABLE race_events (
    race_id BLOB NOT NULL,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (race_id, number),
    FOREIGN KEY (race_id) REFERENCES races (id) ON DELETE CASCADE
) STRICT;
CREATE INDEX race_events_by_age ON race_events (created_at);
