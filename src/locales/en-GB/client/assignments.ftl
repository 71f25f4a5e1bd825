## For teachers: setting work, and one assignment's page.

assignments_heading = Assignments
assignments_title = Title
assignments_what = What is set
assignments_due = Due
assignments_opens_heading = Opens
assignments_opens = Opens { $time }
assignments_level = Level { $level } ({ $name })
assignments_length_value =
    { $count ->
        [one] { $count } problem
       *[other] { $count } problems
    }
assignments_tries_value =
    { $count ->
        [one] { $count } try
       *[other]
            { $grading ->
                [first] { $count } tries, first counts
                [latest] { $count } tries, latest counts
               *[best] { $count } tries, best counts
            }
    }
assignments_pupil_count =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }

assignments_new = Set an assignment
assignments_game = Game
assignments_game_fixed = A pupil has begun this work, so its game and options can't change. To correct them, set new work, then excuse or delete this.
assignments_game_in_lms = To change the game or its options, select content again in the LMS.
assignments_length = Number of problems
assignments_seconds = Time limit, in seconds
assignments_title_optional = Title (optional)
assignments_for = Set for
assignments_whole_class = The whole class
assignments_some_pupils = Only some pupils
assignments_opens_optional = Opens (optional)
assignments_due_optional = Due (optional)
assignments_tries = Tries allowed
assignments_grading = Which try counts
assignments_grading_name =
    { $grading ->
        [first] First
        [latest] Latest
       *[best] Best
    }
assignments_submit = Set it
warnings_title = Saved, but check this

assignments_edit_title = Edit “{ $title }”
assignments_copy_title = Copy “{ $title }”
assignments_copy_to = To the class
assignments_copy_confirm = Make the copy
assignments_delete_started = Pupils have worked on it, and their grades for it will be lost.
assignments_delete_unstarted = Nobody has begun it.

allowance_tries = Tries
allowance_tries_used = { $count } of { $total } used
allowance_own_due = Due { $time }
allowance_change = Retry, extend, excuse
allowance_change_for = Retry, extend, excuse { $name }
allowance_extra_tries = Extra tries
allowance_due = Their own due time (optional)
allowance_class_due = Due for the class: { $time }
allowance_excused = Excused from this work

questions_heading = Question by question
questions_text =
    { $game ->
        [worksheet] Each pupil's first answers, in the try that counts.
       *[other] Each pupil's first answers, in the try that counts. Pupils get different problems.
    }
questions_number = Question { $number }
questions_earned = { $earned } of { $answered } got the mark
assignments_tables = Tables: { $tables }
assignments_next_button = With a Next button

## A teacher's saved questions.

sets_title = Worksheets
sets_text = Save your own questions here, to print them or to set them for any class. To set one, choose Worksheet as an assignment's game.
sets_new = New worksheet
sets_questions = Questions, one on each line
sets_how = Such as 15% of 40, 3/4 + 1/8, 4^2, ? × 7 = 56, round 3.14 to 1 dp, 17 ÷ 5 with remainder or 17 ÷ 5 as a decimal. To ask one in words, write your words, then |, then the calculation. Pupils see only the words.
sets_edit_text = Work that you have already set from this worksheet keeps its old questions.
sets_from = Questions
sets_typed = Type or paste them here
sets_number = Number
sets_key =
    { $count ->
        [one] { $count } question, with its answer
       *[other] { $count } questions, with their answers
    }
sets_delete_text = Work that you have already set from it keeps its questions.
