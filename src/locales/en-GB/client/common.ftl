## The frame around every page, and words that several screens share.

page_title = { $title } · Arithmus
nav_games = Games
nav_progress = My progress
nav_leaderboards = Leaderboards
nav_classes = Classes
nav_sign_out = Sign out

error_page = That page didn't open
error_unexpected = Something went wrong. Reload the page.
error_offline = We can't reach the server. Try again soon.

back_to_games = Back to the games
nothing_yet = Nothing here yet.
ok = OK
percent = { $number }%
count_of_total = { $count } of { $total }
