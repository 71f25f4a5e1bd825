### Practice.

practice_title = Practice
practice_called = practice
practice_welcome = Welcome to practice! These problems are picked just for you, and there is no clock.
# One rule on each line.
practice_rules =
    You get one try at each problem. A right answer earns 10 points, and a wrong one costs nothing.
    Unless their difficulty is fixed, the problems follow how you are doing, so you should get about three in four right.
    A fact that you miss comes back a little later.
    A hint shows the working one step at a time. That problem then earns nothing.
practice_option_skills = The ids of the skills to practise. All by default.
practice_option_length = From 1 to 50 problems. Ten by default.
practice_label_skills = Skills (tick none to have them chosen for each pupil)
practice_label_length = Number of problems (10 if left empty)
practice_option_tables = Only these times tables, from 2 to 12. To have their divisions or missing numbers too, name those skills.
practice_option_difficulty = `easy`, `medium` or `hard` keeps the problems at one difficulty. By default they follow the child.
practice_option_year = The school year in England, from 1 to 13, near which a newcomer starts. By default it is that of their class.
practice_label_tables = Only these times tables
practice_label_difficulty = Difficulty (follows each pupil if not chosen)
practice_label_year = School year, where a new pupil starts (Year 4 is ages 8 to 9)
practice_tables_title = { $count ->
    [one] the { $tables } times table
   *[other] the { $tables } times tables
}
practice_unknown_skill = `{ $unknown }` is no skill. GET /v1/skills lists them, from `add_within_10` and `times_tables` on.
practice_summary = { $topic }: { $progress }
practice_topic_tables = From { $tables }
practice_topic_several = { $count } skills
practice_topic_any = A mix
