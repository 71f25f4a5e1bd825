-- The assignments that one LMS link has had share an `activity_id`. All but the latest are replaced.
ALTER TABLE assignments ADD COLUMN activity_id BINARY(16);
ALTER TABLE assignments ADD COLUMN replaced_at BIGINT;
UPDATE assignments SET activity_id = id WHERE id IN (SELECT assignment_id FROM lti_links);

-- The launch that a sign-in came from.
ALTER TABLE logins ADD COLUMN activity_id BINARY(16);
ALTER TABLE logins ADD COLUMN launched_as VARBINARY(24);
ALTER TABLE logins ADD COLUMN launched_at BIGINT;

-- Whether the pupil's own due time came from a launch, and so may be changed by the next.
ALTER TABLE allowances ADD COLUMN is_from_lms BIGINT NOT NULL DEFAULT 0;

-- What the LMS last said. Only a change there overrides an edit here.
ALTER TABLE lti_courses ADD COLUMN title TEXT;
ALTER TABLE lti_links ADD COLUMN settings TEXT;

-- Whether a launch named the column, and until when one replica may be making one.
ALTER TABLE lti_links ADD COLUMN is_column_named BIGINT NOT NULL DEFAULT 1;
ALTER TABLE lti_links ADD COLUMN making_column_until BIGINT NOT NULL DEFAULT 0;

-- A row reports progress until the pupil's first attempt is over.
ALTER TABLE grade_outbox ADD COLUMN is_progress BIGINT NOT NULL DEFAULT 0;
