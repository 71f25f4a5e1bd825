ALTER TABLE classes ADD COLUMN archived_at BIGINT;

-- When a pupil was last taken out of the class, and when they last came back or asked to.
ALTER TABLE members ADD COLUMN left_at BIGINT;
ALTER TABLE members ADD COLUMN returned_at BIGINT;

-- `revision` rises with each edit. Once `is_started`, the game and its options can't change.
ALTER TABLE assignments ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN is_started BIGINT NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN is_for_everyone BIGINT NOT NULL DEFAULT 1;
UPDATE assignments SET is_started = 1 WHERE id IN (SELECT assignment_id FROM attempts);

-- The pupils for whom an assignment is set, unless it is for everyone.
CREATE TABLE IF NOT EXISTS assignees (
    assignment_id BINARY(16) NOT NULL,
    user_id BINARY(16) NOT NULL,
    PRIMARY KEY (assignment_id, user_id),
    INDEX assignees_by_user (user_id),
    FOREIGN KEY (assignment_id) REFERENCES assignments (id) ON DELETE CASCADE,
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- What one pupil is allowed beyond an assignment's own rules.
CREATE TABLE IF NOT EXISTS allowances (
    assignment_id BINARY(16) NOT NULL,
    user_id BINARY(16) NOT NULL,
    extra_attempts BIGINT NOT NULL,
    due_at BIGINT,
    is_extension BIGINT NOT NULL,
    is_excused BIGINT NOT NULL,
    PRIMARY KEY (assignment_id, user_id),
    INDEX allowances_by_user (user_id),
    FOREIGN KEY (assignment_id) REFERENCES assignments (id) ON DELETE CASCADE,
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
