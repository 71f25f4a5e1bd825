## Joining a race.

race_join_heading = Join a race
race_code = Race code
race_join = Race!
race_join_named = Go to the race: { $title }
race_in_history = Race

## A racer's screen.

race_you_are_in = You're in!
race_lobby_text = Look for your nickname on the big screen. The race starts when your teacher is ready.
race_paused = Paused
race_paused_text = Look at your teacher. Nothing that you have typed is lost.
race_question_number = Question { $number } of { $length }
race_send = Send
race_answer_sent = Answer sent!
race_answer_was_late = Your answer to question { $number } arrived too late to count.
race_answered_already = You had already answered question { $number }. Your first answer is the one that counts.
race_may_be_put_back = If you are put back, this page will carry on by itself.
race_you_got_it = You got it!
race_not_this_time = Not this time
race_no_answer = No answer
race_you_finished = You crossed the line!
race_your_score = You got { $correct } of { $length } right.
race_your_place = Your place: { $place }!
race_over = What a race!

## What the class sees.

race_how_to_join = Go to { $address } and type the code
race_late_code = Race code: { $code }
race_is_locked = The race is locked, so nobody new can join.
race_nobody_yet = Nobody has joined yet.
race_racer_count =
    { $count ->
        [one] { $count } racer is here
       *[other] { $count } racers are here
    }
race_go = Go, go, go!
race_have_answered = Answers in: { $done } of { $racers }
race_have_finished = Answers in: { $answers } of { $most } · Over the line: { $done } of { $racers }
race_goal_ahead = All together: { $correct } of { $goal }
race_goal_reached = We did it! Our goal was { $goal }, and we have { $correct }.
race_leaders = Out in front
race_winners = The winners
race_more_level =
    { $count ->
        [one] One more racer is level with them!
       *[other] { $count } more racers are level with them!
    }
race_right_count = { $count } right
race_class_answers = What we put
race_mistake = { $answer } · { $name }
race_other_answers = Other answers
race_numbered = { $number }. { $prompt }
race_step_number = Step { $number } of { $total }
race_step_back = Step back
race_step_on = Next step
race_moves_on_in = Moving on in

## The host's buttons.

race_start = Start the race
race_close = Show the answer
race_next = Next question
race_last_step = To the finish
race_pause = Pause
race_resume = Resume
race_finish = End the race
race_finish_title = End the race now?
race_finish_text = The answers so far are kept, but nobody can give any more.
race_lock = Lock
race_unlock = Unlock
race_full_screen = Full screen
race_leave = Leave
race_racers = Racers
race_remove = Remove
race_remove_named = Remove { $nickname }
race_remove_text = A racer who is removed keeps their answers, and you can put them back.
race_put_back = Put back
race_put_back_named = Put back { $nickname }

## Making races, and looking back at them.

race_races = Races
race_about = The whole class answers the same questions at once, under nicknames. Right answers count before speed.
race_yours = Your races
race_earlier = Show earlier races
race_new = New race
race_open = Open the race
race_for_anyone = Anyone with the code
race_usual_difficulty = Mixed, and the same for everyone
race_pace = Pace
race_pace_name =
    { $pace ->
        [host] One question at a time
       *[own] Each at their own pace
    }
race_set_timer = Use a timer
race_set_seconds = Seconds for each question
race_set_auto_advance = Move on by itself when everyone has answered
race_set_review_seconds = Seconds to show each answer, when it moves on by itself
race_set_standings = Show the top five
race_set_together = Pull together towards one total
race_set_goal = Right answers to aim for together (optional)
race_state = Status
race_status =
    { $status ->
        [lobby] Not started
        [finished] Finished
       *[other] Under way
    }
race_projector = Show on the projector
race_delete_text = Its standings and results go. Each racer keeps their own game, which still counts in their class's reports.
race_back = Back to the races
race_see_results = Results and homework
race_download = Download the results
race_show_names = Each pupil's results, with their name (not for the projector)
race_racer = Racer
race_place = Place
race_right = Right
race_wrong_ones = Questions wrong
race_unanswered_ones = Not answered
race_absent = Didn't race: { $names }
race_each_question = Each question
race_homework = Set what was missed as homework
race_homework_question = { $number }. { $prompt } ({ $correct } of { $racers } right)
race_homework_missers = Those who missed any of these
race_homework_is_set = The homework is set
race_homework_is_set_text = “{ $title }” is now among the class's assignments. Its page names pupils, so keep it off the projector.
race_homework_open = Open its page
