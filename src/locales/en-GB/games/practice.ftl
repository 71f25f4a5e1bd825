### Practice.

practice_title = Practice
practice_called = practice
practice_welcome = Welcome to practice! These problems are picked just for you, and there is no clock.
# One rule on each line.
practice_rules =
    You get one try at each problem. A right answer earns 10 points, and a wrong one costs nothing.
    The problems follow how you are doing, so you should get about three in four right.
    A fact that you miss comes back a little later.
    A hint shows the working one step at a time. That problem then earns nothing.
practice_option_skills = The ids of the skills to practise. All by default.
practice_option_length = From 1 to 50 problems. Ten by default.
practice_label_skills = Skills (tick none to have them chosen for each pupil)
practice_label_length = Number of problems (10 if left empty)
practice_unknown_skill = `{ $unknown }` is no skill. Choose from { $known }.
