## The frame around every page, and words that several screens share.

product_title = Arithmus
page_title = { $title } · Arithmus
nav_games = Games
nav_history = History
nav_progress = My progress
nav_leaderboards = Leaderboards
nav_classes = Classes
nav_school = School
nav_sign_out = Sign out
nav_main = Main
language = Language
language_usual = Automatic

back_to_games = Back to the games
nothing_yet = Nothing here yet.
back_to = Back to { $name }
ok = OK
cancel = Cancel
save = Save
saved = Saved
actions = Actions
edit = Edit
edit_named = Edit { $name }
copy = Copy
copy_named = Copy { $name }
delete = Delete
delete_named = Delete { $name }
delete_title = Delete “{ $name }”?
delete_confirm = Delete for good
percent = { $number }%
percent_under = under { $number }%
percent_over = over { $number }%
in_seconds = { $seconds } s
count_of_total = { $count } of { $total }

grade_none =
    { $status ->
        [not_started] Not started
        [missing] Missing
        [excused] Excused
        [not_set] Not set
       *[other] { $status }
    }
grade_with_status =
    { $status ->
        [finished] { $grade }
        [playing] { $grade } (playing)
        [quit] { $grade } (quit)
        [late] { $grade } (late)
        [unfinished] { $grade } (unfinished)
       *[other] { $grade } ({ $status })
    }
grade_late_answers =
    { $count ->
        [one] { $count } answer came too late to count. With it, the grade would be { $grade }.
       *[other] { $count } answers came too late to count. With them, the grade would be { $grade }.
    }
