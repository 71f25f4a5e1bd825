practice_rules =
    You get one try at each problem. A right answer earns 10 points, and a wrong one costs nothing.
    Unless their difficulty is fixed, the problems follow how you are doing, so you should get about three in four right.
    A fact that you miss comes back a little later.
    A hint shows the work one step at a time. That problem then earns nothing.
practice_option_skills = The ids of the skills to practice. All by default.
practice_label_skills = Skills (check none to have them chosen for each student)
practice_option_year = The level near which a new student starts, from 1 to 13: the US grade plus 1, so Kindergarten is 1. By default it is that of their class.
practice_label_difficulty = Difficulty (follows each student if not chosen)
practice_label_year = Where a new student starts (enter the grade plus 1, so 4 for Grade 3)
