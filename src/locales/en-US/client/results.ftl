results_pupil = Student
gradebook_key = Grades are out of 100. “Playing” is a try in progress. “Late” wasn't finished by the due date, and only the answers before then count. Choose a name, a title or a grade to see more.
stuck_already_set = Already assigned: { $title }
stuck_set = Assign practice
stuck_set_for = Assign practice to { $name } in { $skill }
mistakes_heading = Most common mistakes
mistakes_told = Students are told: “{ $text }”
mistakes_name =
    { $code ->
        [off_by_one] Off by one
        [lost_carry] Lost carry
        [carry_written_down] Carry written down
        [smaller_from_larger] Smaller from larger
        [exchange_not_taken_off] Regrouping not taken off
        [exchange_across_zero] Regrouping across zero
        [misaligned_columns] Misaligned columns
        [digits_reversed] Digits reversed
        [wrong_operation] Wrong operation
        [neighbouring_fact] Neighboring fact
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
        [brackets_ignored] Parentheses ignored
        [added_denominators] Added denominators
        [numerators_not_scaled] Numerators not scaled
        [divisor_not_flipped] Divisor not flipped
        [zeros_miscounted] Zeros miscounted
        [carry_added_first] Carry added first
        [parts_not_all_multiplied] Parts not all multiplied
        [remainder_not_carried] Remainder not carried
        [remainder_as_decimal] Remainder as decimal
        [decimals_lined_up_right] Decimals lined up right
        [decimal_parts_apart] Decimal parts apart
        [point_ignored] Point ignored
        [point_misplaced] Point misplaced
        [zero_added] Zero added
        [digits_moved_wrong_way] Digits moved wrong way
        [wrong_power_of_ten] Wrong power of ten
        [zero_after_point] Zero after point
        [decimal_part_dropped] Decimal part dropped
        [numbers_joined] Numbers joined
        [longer_is_larger] Longer is larger
        [shorter_is_larger] Shorter is larger
        [top_and_bottom_multiplied] Top and bottom multiplied
        [top_and_bottom_divided] Top and bottom divided
        [only_bottom_multiplied] Only bottom multiplied
        [share_made_larger] Share made larger
        [first_fraction_flipped] First fraction flipped
        [flipped_when_multiplying] Flipped when multiplying
        [added_when_multiplying] Added when multiplying
        [bottom_kept] Bottom kept
        [tops_multiplied] Tops multiplied
        [bottoms_multiplied] Bottoms multiplied
        [whole_used_as_top] Whole used as top
        [wholes_and_parts_apart] Wholes and parts apart
        [wholes_miscounted] Wholes miscounted
        [bottom_changed] Bottom changed
        [one_part_only] One part only
        [share_upside_down] Share upside down
        [bottom_taken_away] Bottom taken away
        [other_part_found] Other part found
        [equivalent_by_adding] Equivalent by adding
        [one_half_changed] One half changed
        [larger_bottom_is_larger] Larger bottom is larger
        [tops_compared_alone] Tops compared alone
        [fraction_digits_copied] Fraction digits copied
        [digits_as_bottom] Digits as bottom
        [divided_by_percentage] Divided by percentage
        [percentage_as_amount] Percentage as amount
        [percentage_place_out] Percentage place out
        [base_times_exponent] Base times exponent
        [base_plus_exponent] Base plus exponent
        [base_and_exponent_swapped] Base and exponent swapped
        [factors_miscounted] Factors miscounted
        [negative_base] Negative base
        [negative_power] Negative power
        [power_of_zero] Power of zero
        [power_of_one_part] Power of one part
        [power_shared_out] Power shared out
        [root_as_division] Root as division
        [power_and_root_swapped] Power and root swapped
        [sums_first] Sums first
        [multiplied_before_dividing] Multiplied before dividing
        [added_before_subtracting] Added before subtracting
        [right_to_left] Right to left
        [power_taken_last] Power taken last
        [stopped_early] Stopped early
        [operation_not_undone] Operation not undone
        [equals_as_answer] Equals as answer
        [rounded_wrong_way] Rounded wrong way
        [rounded_to_wrong_place] Rounded to wrong place
        [rounded_twice] Rounded twice
        [later_digits_kept] Later digits kept
        [rounded_digit_lowered] Rounded digit lowered
        [factor_and_multiple_swapped] Factor and multiple swapped
        [factor_not_highest] Factor not greatest
        [multiple_not_lowest] Multiple not least
       *[other] { $code }
    }
