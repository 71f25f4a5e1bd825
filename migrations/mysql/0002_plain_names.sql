-- A leaderboard's scores are stored negated, so that one ascending index gives the order.
ALTER TABLE bests RENAME COLUMN deficit TO negated_score;
ALTER TABLE best_counts RENAME COLUMN deficit TO negated_score;

-- A reason is now stored as a message with its arguments, which can be longer than its words.
ALTER TABLE grade_outbox MODIFY reason MEDIUMTEXT;
