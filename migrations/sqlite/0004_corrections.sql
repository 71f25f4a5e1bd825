ALTER TABLE classes ADD COLUMN archived_at INTEGER;

-- When a pupil was last taken out of the class, and when they last came back or asked to.
ALTER TABLE members ADD COLUMN left_at INTEGER;
ALTER TABLE members ADD COLUMN returned_at INTEGER;

-- `revision` rises with each edit. Once `is_started`, the game and its options can't change.
ALTER TABLE assignments ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN is_started INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN is_for_everyone INTEGER NOT NULL DEFAULT 1;
UPDATE assignments SET is_started = 1 WHERE id IN (SELECT assignment_id FROM attempts);

-- The pupils for whom an assignment is set, unless it is for everyone.
CREATE TABLE assignees (
    assignment_id BLOB NOT NULL,
    user_id BLOB NOT NULL,
    PRIMARY KEY (assignment_id, user_id),
    FOREIGN KEY (assignment_id) REFERENCES assignments (id) ON DELETE CASCADE,
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX assignees_by_user ON assignees (user_id);

-- What one pupil is allowed beyond an assignment's own rules.
CREATE TABLE allowances (
    assignment_id BLOB NOT NULL,
    user_id BLOB NOT NULL,
    extra_attempts INTEGER NOT NULL,
    due_at INTEGER,
    is_extension INTEGER NOT NULL,
    is_excused INTEGER NOT NULL,
    PRIMARY KEY (assignment_id, user_id),
    FOREIGN KEY (assignment_id) REFERENCES assignments (id) ON DELETE CASCADE,
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX allowances_by_user ON allowances (user_id);
