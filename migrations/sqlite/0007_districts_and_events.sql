-- A district's key runs all of its schools.
CREATE TABLE districts (
    id BLOB NOT NULL,
    name TEXT NOT NULL,
    name_key BLOB NOT NULL,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (id),
    UNIQUE (name_key)
) STRICT;

ALTER TABLE schools ADD COLUMN district_id BLOB;
ALTER TABLE schools ADD COLUMN external_id TEXT;
CREATE UNIQUE INDEX schools_by_external_id ON schools (district_id, external_id);

-- A district's key has the nil UUID for its school.
ALTER TABLE api_keys ADD COLUMN district_id BLOB;
ALTER TABLE api_keys ADD COLUMN is_for_whole_school INTEGER NOT NULL DEFAULT 0;

-- `external_id` repeats the one of a user's `identities` that replies show. A longer id is likelier to be a real one
-- than a number in a class list.
ALTER TABLE users ADD COLUMN external_id TEXT;
UPDATE users SET external_id = (
    SELECT i.external_id FROM identities i
    WHERE i.user_id = users.id AND i.kind = 'external'
    ORDER BY LENGTH(i.external_id) DESC, i.external_id LIMIT 1
)
WHERE school_id IS NOT NULL;

ALTER TABLE classes ADD COLUMN external_id TEXT;
CREATE UNIQUE INDEX classes_by_external_id ON classes (school_id, external_id);

ALTER TABLE assignments ADD COLUMN external_id TEXT;
CREATE UNIQUE INDEX assignments_by_external_id ON assignments (external_id, class_id);

-- An import takes away only what an import made. `imported_as` is a hash of the name that the last one gave, so that
-- only a change in the district's own system overrides an edit here.
ALTER TABLE users ADD COLUMN imported_as TEXT;
ALTER TABLE users ADD COLUMN left_at INTEGER;
ALTER TABLE classes ADD COLUMN imported_as TEXT;
ALTER TABLE classes ADD COLUMN is_unlisted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN is_imported INTEGER NOT NULL DEFAULT 0;

CREATE TABLE imports (
    id BLOB NOT NULL,
    district_id BLOB NOT NULL,
    user_id BLOB NOT NULL,
    status TEXT NOT NULL,
    report TEXT NOT NULL,
    revision INTEGER NOT NULL,
    leased_until INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    finished_at INTEGER,
    PRIMARY KEY (id),
    FOREIGN KEY (district_id) REFERENCES districts (id) ON DELETE CASCADE
) STRICT;
CREATE INDEX imports_by_district ON imports (district_id, id);
CREATE INDEX imports_by_end ON imports (finished_at);

-- What an upload says of each school, until its import is over.
CREATE TABLE import_parts (
    import_id BLOB NOT NULL,
    number INTEGER NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (import_id, number),
    FOREIGN KEY (import_id) REFERENCES imports (id) ON DELETE CASCADE
) STRICT;

CREATE TABLE import_leavers (
    import_id BLOB NOT NULL,
    user_id BLOB NOT NULL,
    PRIMARY KEY (import_id, user_id),
    FOREIGN KEY (import_id) REFERENCES imports (id) ON DELETE CASCADE,
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX import_leavers_by_user ON import_leavers (user_id);

-- Written with their effects, and moved to `events` by one replica at a time. The external ids are those of a class or
-- assignment that was deleted meanwhile.
CREATE TABLE new_events (
    id BLOB NOT NULL,
    kind TEXT NOT NULL,
    school_id BLOB,
    user_id BLOB,
    class_id BLOB,
    assignment_id BLOB,
    details TEXT,
    class_external_id TEXT,
    assignment_external_id TEXT,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (id),
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX new_events_by_user ON new_events (user_id);

-- Rows become visible in the order of `place`.
CREATE TABLE events (
    place INTEGER NOT NULL,
    id BLOB NOT NULL,
    kind TEXT NOT NULL,
    school_id BLOB NOT NULL,
    district_id BLOB,
    user_id BLOB,
    data TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (place),
    UNIQUE (id),
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) STRICT;
CREATE INDEX events_by_school ON events (school_id, place);
CREATE INDEX events_by_district ON events (district_id, place);
CREATE INDEX events_by_user ON events (user_id);

-- How far each school's or district's feed has got, and the last place that has expired from it.
CREATE TABLE feeds (
    realm_id BLOB NOT NULL,
    last_place INTEGER NOT NULL,
    expired_place INTEGER NOT NULL,
    PRIMARY KEY (realm_id)
) STRICT, WITHOUT ROWID;

-- What the feed last said of each grade.
CREATE TABLE announced_grades (
    assignment_id BLOB NOT NULL,
    user_id BLOB NOT NULL,
    result TEXT NOT NULL,
    PRIMARY KEY (assignment_id, user_id),
    FOREIGN KEY (assignment_id) REFERENCES assignments (id) ON DELETE CASCADE,
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX announced_grades_by_user ON announced_grades (user_id);

-- Whatever a result from before the feed becomes, it is news.
INSERT INTO announced_grades (assignment_id, user_id, result)
SELECT assignment_id, user_id, 'unknown' FROM attempts
UNION SELECT assignment_id, user_id, 'excused' FROM allowances w
WHERE is_excused = 1
    AND NOT EXISTS (SELECT 1 FROM attempts t WHERE t.assignment_id = w.assignment_id AND t.user_id = w.user_id);

-- Each belongs to a school or to a district, and has had deliveries made for the events up to `place`.
CREATE TABLE webhooks (
    id BLOB NOT NULL,
    school_id BLOB,
    district_id BLOB,
    key_account_id BLOB,
    url TEXT NOT NULL,
    types TEXT NOT NULL,
    secret TEXT NOT NULL,
    old_secret TEXT,
    old_secret_expires_at INTEGER,
    disabled_by TEXT,
    place INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (id),
    FOREIGN KEY (school_id) REFERENCES schools (id) ON DELETE CASCADE
) STRICT;
CREATE INDEX webhooks_by_school ON webhooks (school_id);

-- A test has no place.
CREATE TABLE webhook_deliveries (
    webhook_id BLOB NOT NULL,
    event_id BLOB NOT NULL,
    place INTEGER,
    kind TEXT NOT NULL,
    status TEXT NOT NULL,
    attempts INTEGER NOT NULL,
    next_at INTEGER,
    leased_until INTEGER NOT NULL,
    sent_at INTEGER,
    reply_status INTEGER,
    reason TEXT,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (webhook_id, event_id),
    FOREIGN KEY (webhook_id) REFERENCES webhooks (id) ON DELETE CASCADE,
    FOREIGN KEY (place) REFERENCES events (place) ON DELETE CASCADE
) STRICT;
CREATE INDEX webhook_deliveries_by_place ON webhook_deliveries (place);
CREATE INDEX webhook_deliveries_by_time ON webhook_deliveries (webhook_id, next_at);
CREATE INDEX webhook_deliveries_by_age ON webhook_deliveries (created_at);

CREATE TABLE parent_tokens (
    id BLOB NOT NULL,
    user_id BLOB NOT NULL,
    key_account_id BLOB,
    label TEXT,
    hash BLOB NOT NULL,
    created_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (id),
    UNIQUE (hash),
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) STRICT;
CREATE INDEX parent_tokens_by_user ON parent_tokens (user_id);
CREATE INDEX parent_tokens_by_expiry ON parent_tokens (expires_at);

-- The realm is a school or a district. An erased user leaves only the hash of their id, by which someone who knows the
-- id can still find the entry.
CREATE TABLE audit_log (
    id BLOB NOT NULL,
    realm_id BLOB NOT NULL,
    action TEXT NOT NULL,
    actor_kind TEXT NOT NULL,
    actor_id BLOB,
    actor_hash BLOB,
    user_id BLOB,
    user_hash BLOB,
    class_id BLOB,
    assignment_id BLOB,
    details TEXT,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (id),
    FOREIGN KEY (actor_id) REFERENCES users (id) ON DELETE SET NULL,
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE SET NULL
) STRICT;
CREATE INDEX audit_log_by_realm ON audit_log (realm_id, id);
CREATE INDEX audit_log_by_actor ON audit_log (actor_id);
CREATE INDEX audit_log_by_user ON audit_log (user_id);
CREATE INDEX audit_log_by_age ON audit_log (created_at);
