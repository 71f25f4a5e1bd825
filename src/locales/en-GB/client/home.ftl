## The home page, and the pages from which a game or an assignment is started.

home_title = Hello, { $name }!
home_roller_text = Roll any dice you like, and see the odds.

home_work_heading = From your teacher
home_work_table = Assignments
home_work = Work
home_due = Due
home_grade = Grade
home_any_time = Any time
home_not_started = Not started

home_open_heading = Carry on playing
home_open_game =
    { $points ->
        [one] { $game }: { $points } point
       *[other] { $game }: { $points } points
    }

join_heading = Join a class
join_code = Join code
join_submit = Ask to join
join_asked_title = Asked!
join_asked_text = The teacher of { $class } will let you in.

start_heading = Ready?
start_name = Your name
start_age = How old are you?
start_initials = Your three initials
start_add_base_attack = Add the enemy's base attack to each roll
start_submit = Start

assignment_tries_used = Tries used
assignment_grade = Your grade
assignment_finished = You have finished this one. Well done!
