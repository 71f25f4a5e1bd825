-- The assignments that one LMS link has had share an `activity_id`. All but the latest are replaced.
ALTER TABLE assignments ADD COLUMN activity_id BINARY(16);
ALTER TABLE assignments ADD COLUMN replaced_at BIGINT;
UPDATE assignments SET activity_id = id WHERE id IN (SELECT assignment_id FROM lti_links);

-- The launch that a sign-in came from.
ALTER TABLE logins ADD COLUMN activity_id BINARY(16);
ALTER TABLE logins ADD COLUMN launched_as VARBINARY(24);
ALTER TABLE logins ADD COLUMN launched_at BIGINT;

-- The due time that an LMS last gave one pupil, which is NULL if it gave them none.
CREATE TABLE IF NOT EXISTS lms_due_times (
    assignment_id BINARY(16) NOT NULL,
    user_id BINARY(16) NOT NULL,
    due_at BIGINT,
    PRIMARY KEY (assignment_id, user_id),
    INDEX lms_due_times_by_user (user_id),
    FOREIGN KEY (assignment_id) REFERENCES assignments (id) ON DELETE CASCADE,
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- What the LMS last said. Only a change there overrides an edit here.
ALTER TABLE lti_courses ADD COLUMN title TEXT;
ALTER TABLE lti_links ADD COLUMN settings TEXT;

-- Whether a launch named the column, and until when one replica may be making one.
ALTER TABLE lti_links ADD COLUMN is_column_named BIGINT NOT NULL DEFAULT 0;
ALTER TABLE lti_links ADD COLUMN making_column_until BIGINT NOT NULL DEFAULT 0;

-- A row reports progress until the pupil's first attempt is over.
ALTER TABLE grade_outbox ADD COLUMN is_progress BIGINT NOT NULL DEFAULT 0;

-- Format 1 cut an assignment off from its link when the game changed. Nothing says which link that was, so any
-- column of the course may hold its grades.
UPDATE assignments SET activity_id = id, replaced_at = created_at
WHERE activity_id IS NULL
    AND id IN (SELECT assignment_id FROM grade_outbox)
    AND class_id IN (SELECT class_id FROM lti_courses);
ALTER TABLE lti_links ADD COLUMN may_hold_older_grades BIGINT NOT NULL DEFAULT 0;
UPDATE lti_links SET may_hold_older_grades = 1
WHERE class_id IN (SELECT class_id FROM assignments WHERE replaced_at IS NOT NULL);
