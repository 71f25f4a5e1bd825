-- A district's key runs all of its schools.
CREATE TABLE IF NOT EXISTS districts (
    id BINARY(16) NOT NULL,
    name VARCHAR(100) NOT NULL,
    name_key BINARY(32) NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (id),
    UNIQUE (name_key)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

ALTER TABLE schools ADD COLUMN district_id BINARY(16);
ALTER TABLE schools ADD COLUMN external_id VARBINARY(1024);
CREATE UNIQUE INDEX schools_by_external_id ON schools (district_id, external_id);

-- A district's key has the nil UUID for its school.
ALTER TABLE api_keys ADD COLUMN district_id BINARY(16);
ALTER TABLE api_keys ADD COLUMN is_for_whole_school BIGINT NOT NULL DEFAULT 0;

-- `external_id` repeats the one of a user's `identities` that replies show. A longer id is likelier to be a real one
-- than a number in a class list.
ALTER TABLE users ADD COLUMN external_id VARBINARY(1024);
UPDATE users SET external_id = (
    SELECT i.external_id FROM identities i
    WHERE i.user_id = users.id AND i.kind = 'external'
    ORDER BY LENGTH(i.external_id) DESC, i.external_id LIMIT 1
)
WHERE school_id IS NOT NULL;

ALTER TABLE classes ADD COLUMN external_id VARBINARY(1024);
CREATE UNIQUE INDEX classes_by_external_id ON classes (school_id, external_id);

ALTER TABLE assignments ADD COLUMN external_id VARBINARY(1024);
CREATE UNIQUE INDEX assignments_by_external_id ON assignments (external_id, class_id);

-- An import takes away only what an import made. `imported_as` is a hash of the name that the last one gave, so that
-- only a change in the district's own system overrides an edit here.
ALTER TABLE users ADD COLUMN imported_as VARBINARY(32);
ALTER TABLE users ADD COLUMN left_at BIGINT;
ALTER TABLE classes ADD COLUMN imported_as VARBINARY(32);
ALTER TABLE classes ADD COLUMN is_unlisted BIGINT NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN is_imported BIGINT NOT NULL DEFAULT 0;

CREATE TABLE IF NOT EXISTS imports (
    id BINARY(16) NOT NULL,
    district_id BINARY(16) NOT NULL,
    user_id BINARY(16) NOT NULL,
    status VARBINARY(24) NOT NULL,
    report MEDIUMTEXT NOT NULL,
    revision BIGINT NOT NULL,
    leased_until BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    finished_at BIGINT,
    PRIMARY KEY (id),
    INDEX imports_by_district (district_id, id),
    INDEX imports_by_end (finished_at),
    FOREIGN KEY (district_id) REFERENCES districts (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- What an upload says of each school, until its import is over.
CREATE TABLE IF NOT EXISTS import_parts (
    import_id BINARY(16) NOT NULL,
    number BIGINT NOT NULL,
    body LONGBLOB NOT NULL,
    PRIMARY KEY (import_id, number),
    FOREIGN KEY (import_id) REFERENCES imports (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

CREATE TABLE IF NOT EXISTS import_leavers (
    import_id BINARY(16) NOT NULL,
    user_id BINARY(16) NOT NULL,
    PRIMARY KEY (import_id, user_id),
    INDEX import_leavers_by_user (user_id),
    FOREIGN KEY (import_id) REFERENCES imports (id) ON DELETE CASCADE,
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Written with their effects, and moved to `events` by one replica at a time. The external ids are those of a class or
-- assignment that was deleted meanwhile.
CREATE TABLE IF NOT EXISTS new_events (
    id BINARY(16) NOT NULL,
    kind VARBINARY(24) NOT NULL,
    school_id BINARY(16),
    user_id BINARY(16),
    class_id BINARY(16),
    assignment_id BINARY(16),
    details MEDIUMTEXT,
    class_external_id VARBINARY(1024),
    assignment_external_id VARBINARY(1024),
    created_at BIGINT NOT NULL,
    PRIMARY KEY (id),
    INDEX new_events_by_user (user_id),
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Rows become visible in the order of `place`.
CREATE TABLE IF NOT EXISTS events (
    place BIGINT NOT NULL,
    id BINARY(16) NOT NULL,
    kind VARBINARY(24) NOT NULL,
    school_id BINARY(16) NOT NULL,
    district_id BINARY(16),
    user_id BINARY(16),
    data MEDIUMTEXT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (place),
    UNIQUE (id),
    INDEX events_by_school (school_id, place),
    INDEX events_by_district (district_id, place),
    INDEX events_by_user (user_id),
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- How far each school's or district's feed has got, and the last place that has expired from it.
CREATE TABLE IF NOT EXISTS feeds (
    realm_id BINARY(16) NOT NULL,
    last_place BIGINT NOT NULL,
    expired_place BIGINT NOT NULL,
    PRIMARY KEY (realm_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- What the feed last said of each grade.
CREATE TABLE IF NOT EXISTS announced_grades (
    assignment_id BINARY(16) NOT NULL,
    user_id BINARY(16) NOT NULL,
    result VARBINARY(24) NOT NULL,
    PRIMARY KEY (assignment_id, user_id),
    INDEX announced_grades_by_user (user_id),
    FOREIGN KEY (assignment_id) REFERENCES assignments (id) ON DELETE CASCADE,
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Whatever a result from before the feed becomes, it is news.
INSERT INTO announced_grades (assignment_id, user_id, result)
SELECT assignment_id, user_id, 'unknown' FROM attempts
UNION SELECT assignment_id, user_id, 'excused' FROM allowances w
WHERE is_excused = 1
    AND NOT EXISTS (SELECT 1 FROM attempts t WHERE t.assignment_id = w.assignment_id AND t.user_id = w.user_id);

-- Each belongs to a school or to a district, and has had deliveries made for the events up to `place`.
CREATE TABLE IF NOT EXISTS webhooks (
    id BINARY(16) NOT NULL,
    school_id BINARY(16),
    district_id BINARY(16),
    key_account_id BINARY(16),
    url MEDIUMTEXT NOT NULL,
    types MEDIUMTEXT NOT NULL,
    secret VARCHAR(100) NOT NULL,
    old_secret VARCHAR(100),
    old_secret_expires_at BIGINT,
    disabled_by VARBINARY(24),
    place BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (id),
    INDEX webhooks_by_school (school_id),
    FOREIGN KEY (school_id) REFERENCES schools (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- A test has no place.
CREATE TABLE IF NOT EXISTS webhook_deliveries (
    webhook_id BINARY(16) NOT NULL,
    event_id BINARY(16) NOT NULL,
    place BIGINT,
    kind VARBINARY(24) NOT NULL,
    status VARBINARY(24) NOT NULL,
    attempts BIGINT NOT NULL,
    next_at BIGINT,
    leased_until BIGINT NOT NULL,
    sent_at BIGINT,
    reply_status BIGINT,
    reason MEDIUMTEXT,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (webhook_id, event_id),
    INDEX webhook_deliveries_by_place (place),
    INDEX webhook_deliveries_by_time (webhook_id, next_at),
    INDEX webhook_deliveries_by_age (created_at),
    FOREIGN KEY (webhook_id) REFERENCES webhooks (id) ON DELETE CASCADE,
    FOREIGN KEY (place) REFERENCES events (place) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

CREATE TABLE IF NOT EXISTS parent_tokens (
    id BINARY(16) NOT NULL,
    user_id BINARY(16) NOT NULL,
    key_account_id BINARY(16),
    label VARCHAR(100),
    hash BINARY(32) NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (id),
    UNIQUE (hash),
    INDEX parent_tokens_by_user (user_id),
    INDEX parent_tokens_by_expiry (expires_at),
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The realm is a school or a district. An erased user leaves only the hash of their id, by which someone who knows the
-- id can still find the entry.
CREATE TABLE IF NOT EXISTS audit_log (
    id BINARY(16) NOT NULL,
    realm_id BINARY(16) NOT NULL,
    action VARBINARY(24) NOT NULL,
    actor_kind VARBINARY(24) NOT NULL,
    actor_id BINARY(16),
    actor_hash BINARY(32),
    user_id BINARY(16),
    user_hash BINARY(32),
    class_id BINARY(16),
    assignment_id BINARY(16),
    details MEDIUMTEXT,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (id),
    INDEX audit_log_by_realm (realm_id, id),
    INDEX audit_log_by_actor (actor_id),
    INDEX audit_log_by_user (user_id),
    INDEX audit_log_by_age (created_at),
    FOREIGN KEY (actor_id) REFERENCES users (id) ON DELETE SET NULL,
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE SET NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
