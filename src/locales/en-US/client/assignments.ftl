assignments_what = What is assigned
assignments_pupil_count =
    { $count ->
        [one] { $count } student
       *[other] { $count } students
    }
assignments_new = New assignment
assignments_game_fixed = A student has begun this work, so its game and options can't change. To correct them, assign new work, then excuse or delete this.
assignments_for = Assigned to
assignments_some_pupils = Only some students
assignments_submit = Assign
assignments_delete_started = Students have worked on it, and their grades for it will be lost.
allowance_due = Their own due date (optional)
questions_text =
    { $game ->
        [worksheet] Each student's first answers, in the try that counts.
       *[other] Each student's first answers, in the try that counts. Students get different problems.
    }
questions_earned = { $earned } of { $answered } got the point
sets_text = Save your own questions here, to print them or to assign them to any class. To assign one, choose Worksheet as an assignment's game.
sets_how = Such as 15% of 40, 3/4 + 1/8, 4^2, ? × 7 = 56, round 3.14 to 1 decimal place, 17 ÷ 5 with remainder or 17 ÷ 5 as a decimal. To ask one in words, write your words, then |, then the calculation. Students see only the words.
sets_edit_text = Work that you have already assigned from this worksheet keeps its old questions.
sets_delete_text = Work that you have already assigned from it keeps its questions.
