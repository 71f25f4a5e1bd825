## For teachers: classes, assignments and results.

classes_title = Classes
classes_heading = Your classes
classes_class = Class
classes_code = Class code
classes_new_heading = A new class
classes_name = Class name
classes_submit = Make the class

tab_pupils = Pupils
tab_assignments = Assignments
tab_results = Results

assignments_heading = Assignments
assignments_title = Title
assignments_game = Game
assignments_due = Due
assignments_new_heading = Set an assignment
assignments_due_optional = Due (optional)
assignments_tries = Tries allowed
assignments_grading = Which try counts
assignments_grading_best = Best
assignments_grading_first = First
assignments_grading_latest = Latest
assignments_submit = Set it

results_pupil = Pupil
gradebook_heading = Gradebook
gradebook_playing = { $grade } (playing)
gradebook_download = Download for Excel
gradebook_file = gradebook.csv

unsent_heading = Grades that the LMS doesn't have yet
unsent_table = Grades to send
unsent_assignment = Assignment
unsent_status = Status
unsent_status_name =
    { $status ->
        [pending] Pending
        [refused] Refused
       *[other] { $status }
    }
unsent_reason = Why
unsent_resend = Send again

stuck_heading = Who needs help
stuck_skill = Skill
stuck_lately = Lately

mistakes_heading = Commonest mistakes
mistakes_table = Mistakes
mistakes_mistake = Mistake
mistakes_times = Times
mistakes_example = Example
mistakes_example_text = { $expression } given as { $answer }
mistakes_name =
    { $code ->
        [off_by_one] Off by one
        [lost_carry] Lost carry
        [carry_written_down] Carry written down
        [smaller_from_larger] Smaller from larger
        [exchange_not_taken_off] Exchange not taken off
        [exchange_across_zero] Exchange across zero
        [misaligned_columns] Misaligned columns
        [digits_reversed] Digits reversed
        [wrong_operation] Wrong operation
        [neighbouring_fact] Neighbouring fact
        [times_zero] Times zero
        [missing_placeholder_zero] Missing placeholder zero
        [missing_quotient_zero] Missing quotient zero
        [remainder_ignored] Remainder ignored
        [remainder_swapped] Remainder swapped
        [remainder_too_big] Remainder too big
        [division_reversed] Division reversed
        [wrong_sign] Wrong sign
        [double_negative] Double negative
        [signs_ignored] Signs ignored
        [left_to_right] Left to right
        [brackets_ignored] Brackets ignored
        [added_denominators] Added denominators
        [numerators_not_scaled] Numerators not scaled
        [divisor_not_flipped] Divisor not flipped
       *[other] { $code }
    }
