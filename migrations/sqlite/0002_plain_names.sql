-- A leaderboard's scores are stored negated, so that one ascending index gives the order.
ALTER TABLE bests RENAME COLUMN deficit TO negated_score;
ALTER TABLE best_counts RENAME COLUMN deficit TO negated_score;
