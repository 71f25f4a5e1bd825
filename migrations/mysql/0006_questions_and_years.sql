-- The school year that a class is in, as England counts them.
ALTER TABLE classes ADD COLUMN year BIGINT;

-- A teacher's own questions, kept to be set again.
CREATE TABLE IF NOT EXISTS question_sets (
    id BINARY(16) NOT NULL,
    user_id BINARY(16) NOT NULL,
    title VARCHAR(100) NOT NULL,
    questions MEDIUMTEXT NOT NULL,
    revision BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    PRIMARY KEY (id),
    INDEX question_sets_by_user (user_id, id),
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The questions of a worksheet that was picked in an LMS. Pupils can read a link's parameters, so those hold only the id.
CREATE TABLE IF NOT EXISTS lti_worksheets (
    id BINARY(16) NOT NULL,
    platform_id BINARY(16) NOT NULL,
    questions MEDIUMTEXT NOT NULL,
    PRIMARY KEY (id),
    INDEX lti_worksheets_by_platform (platform_id),
    FOREIGN KEY (platform_id) REFERENCES lti_platforms (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
