-- Each is a tag, such as es-419. A user's is their own choice, and a sign-in's comes from its LMS launch.
ALTER TABLE users ADD COLUMN locale VARCHAR(35);
ALTER TABLE logins ADD COLUMN locale VARCHAR(35);
ALTER TABLE classes ADD COLUMN locale VARCHAR(35);

-- The locale of a kept reply's words, unless that is en-GB.
ALTER TABLE replies ADD COLUMN locale VARCHAR(35);
