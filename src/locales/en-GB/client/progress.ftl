## A player's progress, the fact grid (which teachers see too) and the leaderboards.

progress_title = My progress
progress_record = Your record
progress_no_record = Finish a game, and your scores will show here.
progress_game = Game
progress_played = Played
progress_finished = Finished
progress_best_score = Best score
progress_total_points = Total points
progress_average_points = Average points
progress_perfect_lines = Perfect lines
progress_average_time = Average time
progress_best_time = Best time

progress_skills = Skills
progress_skill = Skill
skills_next = Try this next
skills_try_it = Try it
skills_changes = How your skills stand
skills_key = What the stars mean
skills_key_level =
    { $level ->
        [learning] Learning: you have made a start.
        [secure] Secure: you get most of them right.
       *[mastered] Mastered: 9 or 10 of your last 10 were right.
    }
skills_map_text = Here is your map. Press any step to practise it.
skills_lately = { $level }: { $correct } of your last { $tries }
skills_untried = Not tried yet
skills_more = { $count } more to explore
progress_mastery =
    { $level ->
        [new] New
        [learning] Learning
        [secure] Secure
        [mastered] Mastered
       *[other] { $level }
    }

facts_heading = Facts right first time
facts_key = Each square is one fact: the number on its left, then the sign, then the number above it. It shows how often that was right without a hint. An empty square hasn't been asked.
facts_adding = Adding
facts_subtracting = Subtracting
facts_multiplying = Multiplying
facts_dividing = Dividing
facts_cell = { $fact }: { $correct } of { $tries } right, in about { $seconds } s

board_title = Leaderboards
board_choose = Choose
board_submit = Show
board_drill = Drill, level { $level }
board_puzzle =
    { $difficulty ->
        [easy] Puzzle, easy
        [medium] Puzzle, medium
        [hard] Puzzle, hard
       *[other] Puzzle, { $difficulty }
    }
board_period = When
board_today = Today
board_week = This week
board_all_time = All time
board_view = Who
board_top = The top
board_around_me = Around me
board_heading = Best scores
board_my_rank = You are { $name }, number { $rank } of { $players }.
board_rank = Rank
board_player = Player
board_me = { $name } (you)
