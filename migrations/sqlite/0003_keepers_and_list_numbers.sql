-- The class that keeps a pupil's account. Its teachers may replace the card, rename, export and erase.
CREATE TABLE kept_by_class (
    user_id BLOB NOT NULL,
    class_id BLOB NOT NULL,
    PRIMARY KEY (user_id),
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE,
    FOREIGN KEY (class_id) REFERENCES classes (id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX kept_by_class_by_class ON kept_by_class (class_id);

-- Who keeps an account that no class does: the teachers of a deleted class, or the API key that made it.
CREATE TABLE kept_by_staff (
    user_id BLOB NOT NULL,
    staff_id BLOB NOT NULL,
    PRIMARY KEY (user_id, staff_id),
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE,
    FOREIGN KEY (staff_id) REFERENCES users (id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX kept_by_staff_by_staff ON kept_by_staff (staff_id);

-- Nothing recorded which class made an account, so it goes to the one that the pupil has been in longest.
INSERT INTO kept_by_class (user_id, class_id)
SELECT u.id, (
    SELECT m.class_id FROM members m
    WHERE m.user_id = u.id AND m.role = 'pupil'
    ORDER BY m.joined_at, m.class_id LIMIT 1
)
FROM users u
WHERE u.kind IN ('pupil', 'lms') AND u.id IN (SELECT user_id FROM members WHERE role = 'pupil');

-- An account with no class and no card was made by a key that signs it in.
INSERT INTO kept_by_staff (user_id, staff_id)
SELECT DISTINCT u.id, k.user_id
FROM users u
JOIN logins l ON l.user_id = u.id
JOIN api_keys k ON k.id = l.api_key_id
WHERE u.password_hash IS NULL AND u.id NOT IN (SELECT user_id FROM members);

-- A pupil's number in one class's list, which says nothing about who they are in another.
ALTER TABLE members ADD COLUMN list_number TEXT;
