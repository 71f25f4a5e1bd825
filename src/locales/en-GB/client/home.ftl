## The home page, and the pages from which a game or an assignment is started.

home_title = Hello, { $name }!
home_roller_text = Roll any dice you like, and see the odds.

home_work_heading = From your teacher
home_work_table = Assignments
home_work = Work
home_due = Due
home_grade = Grade
home_any_time = Any time
home_earlier_work = Earlier work

home_open_heading = Carry on playing
home_open_all = All my saved games

history_all = All games
history_saved = Saved games
history_any_game = Every kind of game
history_more = Show earlier games
history_title =
    { $points ->
        [one] { $title }: { $points } point
       *[other] { $title }: { $points } points
    }
history_when =
    { $status ->
        [active] Saved · { $time }
        [won] Won · { $time }
        [lost] Out of chances · { $time }
        [timed_out] Out of time · { $time }
        [quit] Given up · { $time }
       *[completed] Finished · { $time }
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
start_add_base_attack = Add a base attack (one d20) to each roll
start_clock = Time
start_clock_usual = 10 minutes
start_clock_longer = { $minutes } minutes (not on the leaderboard)
start_submit = Start
start_just_for_fun = This game is just for fun, and gives no grade. Work from your teacher is on the Games page.

assignment_state = This work
assignment_tries_used = Tries used
assignment_grade = Your grade
assignment_next_try = Start try { $number } of { $total }
assignment_rule =
    { $grading ->
        [first] Only your first try counts.
        [latest] Your latest try counts, even if an earlier one was better.
       *[best] Your best try counts.
    }
assignment_not_set_title = Nothing to do here
assignment_not_set = Your teacher hasn't set this one for you.
assignment_not_open = This work isn't open now. Ask your teacher if you need more time for it.
assignment_closed =
    { $status ->
        [excused] Your teacher says that you don't need to do this one.
        [late] The time for this one has run out. Your teacher can give you more.
        [quit] You stopped this one early. Your teacher can give you another try.
        [unfinished] This class has finished, so its work is closed.
       *[finished] You have finished this one.
    }
