-- The school year that a class is in, as England counts them.
ALTER TABLE classes ADD COLUMN year INTEGER;

-- A teacher's own questions, kept to be set again.
CREATE TABLE question_sets (
    id BLOB NOT NULL,
    user_id BLOB NOT NULL,
    title TEXT NOT NULL,
    questions TEXT NOT NULL,
    revision INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    PRIMARY KEY (id),
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) STRICT;
CREATE INDEX question_sets_by_user ON question_sets (user_id, id);

-- The questions of a worksheet that was picked in an LMS. Pupils can read a link's parameters, so those hold only the id.
CREATE TABLE lti_worksheets (
    id BLOB NOT NULL,
    platform_id BLOB NOT NULL,
    questions TEXT NOT NULL,
    PRIMARY KEY (id),
    FOREIGN KEY (platform_id) REFERENCES lti_platforms (id) ON DELETE CASCADE
) STRICT;
CREATE INDEX lti_worksheets_by_platform ON lti_worksheets (platform_id);
