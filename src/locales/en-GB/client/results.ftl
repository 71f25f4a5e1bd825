## For teachers: a class's results.

results_pupil = Pupil
gradebook_heading = Gradebook
gradebook_key = Grades are out of 100. “Playing” is a try in progress. “Late” wasn't finished by the due time, and only the answers before then count. Choose a name, a title or a grade to see more.
gradebook_download = Download for Excel
gradebook_file = gradebook.csv

stuck_heading = Who needs help
stuck_why = Why, and what next
stuck_last_tried = Last tried { $day }
stuck_already_set = Already set: { $title }
stuck_set = Set practice
stuck_set_for = Set practice for { $name } in { $skill }
stuck_nobody = Nobody, going by their latest answers.

mistakes_heading = Commonest mistakes
mistakes_more = More mistakes
mistakes_title =
    { $count ->
        [one] { $name }: once
       *[other] { $name }: { $count } times
    }
mistakes_told = Pupils are told: “{ $text }”
mistakes_example_text = { $name } gave { $answer } for { $expression }, which is { $right_answer }.
mistakes_made_by = Made by:
mistakes_maker = { $name } ×{ $count }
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
