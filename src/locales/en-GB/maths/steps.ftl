### Worked steps. A hint stores its step, so these keys must outlive the code that says them.

step_answer = So { $problem } = { $answer }.
step_answer_with_remainder = { $remainder ->
    [0] So { $problem } is { $quotient }, with nothing left over.
   *[other] So { $problem } is { $quotient } remainder { $remainder }.
}
step_answer_is = So { $problem } is { $answer }.
step_answer_missing = So the missing number is { $answer }. Check it: { $check }.
group_title = Work out { $part }

## Mental methods
step_counted = { $count } { $units }
step_sum_in_units = Think of it as { $first } { $sign } { $second }. That makes { $total }, which is { $result }.
step_one_digit_changes = Only the { $units } change: { $equation }.
step_nearly_round = { $b } is nearly { $round }, so use that first: { $equation }.
step_added_too_many = That adds { $extra } too many, so take { $extra } off: { $equation }.
step_took_too_many = That takes away { $extra } too many, so put { $extra } back: { $equation }.
step_count_up_in_jumps = Count up from { $b } to { $a } in easy jumps.
step_close_together = The numbers are close together, so count up from { $b }: { $counts }. { $steps ->
    [one] That takes { $steps } step.
   *[other] That takes { $steps } steps.
}
step_jump = From { $from } to { $to } is { $jump }.
step_add_jumps = Add the jumps: { $equation }.
step_is_lots_of = { $n } is { $core } × { $unit }
step_start_without_zeros = { $splits }, so start with { $easier }.
step_scale_up = Now multiply by the { $factor }: { $equation }.
step_scale_up_twice = Now multiply by the { $first } and the { $second }, which together make { $factor }: { $equation }.
step_add_zero = Adding 0 changes nothing, so { $big } stays as it is.
step_add_ten = Adding 10 makes one more ten. The ones stay the same: { $big } + 10 = { $sum }.
step_split_to_reach_ten = Start at { $big }. It needs { $to_ten } more to reach { $ten }, so split { $small } into { $to_ten } and { $rest }.
step_jump_to_ten = Jump to { $ten } first: { $big } + { $to_ten } = { $ten }.
step_add_the_rest = Now add the other { $rest }: { $ten } + { $rest } = { $sum }.
step_subtract_zero = Taking away 0 changes nothing, so { $a } stays as it is.
step_subtract_itself = When you take a number away from itself, nothing is left.
step_split_back_to_ten = Start at { $a }. It is { $to_ten } more than { $ten }, so split { $b } into { $to_ten } and { $rest }.
step_jump_back_to_ten = Jump back to { $ten } first: { $a } − { $to_ten } = { $ten }.
step_subtract_the_rest = Now take away the other { $rest }: { $ten } − { $rest } = { $left }.
step_count_back = Start at { $a } and count back { $b }: { $counts }.
step_times_zero = Any number times 0 is 0, because you have none of it.
step_times_one = One lot of { $big } is just { $big }.
step_double = Times 2 means double: { $big } + { $big } = { $product }.
step_count_in_lots = { $a } × { $b } is { $groups } lots of { $size }. Count in { $size }s: { $counts }.
step_easier_fact = You need { $groups } lots of { $size }. Start with an easier fact: { $easy } × { $size } = { $start }.
step_one_lot_too_many = That is one { $size } too many, so take it off: { $start } − { $size } = { $product }.
step_count_on = Start at { $big } and count on { $small }: { $counts }.
step_count_on_from_bigger = Start at { $big }, the bigger number, and count on { $small }: { $counts }.
step_count_up = Count up from { $b } to { $a }: { $counts }. { $steps ->
    [one] That takes { $steps } step.
   *[other] That takes { $steps } steps.
}
step_times_power_of_ten = Times { $factor } moves every digit { $places ->
    [one] { $places } place
   *[other] { $places } places
} to the left, so { $other } becomes { $product }.
step_add_more_lots = { $more ->
    [one] Add one more { $size }
   *[other] Add { $more } more lots of { $size }, which is { $extra }
}: { $start } + { $extra } = { $product }.

## Columns. A place counts from 0 at the ones.
step_place_one = { $place ->
    [0] one
    [1] ten
    [2] hundred
    [3] thousand
    [4] ten thousand
    [5] hundred thousand
    [6] million
    [7] ten million
    [8] hundred million
    [9] billion
    [10] ten billion
    [11] hundred billion
    [12] trillion
    [13] ten trillion
    [14] hundred trillion
   *[15] quadrillion
}
step_place_many = { $place ->
    [0] ones
    [1] tens
    [2] hundreds
    [3] thousands
    [4] ten thousands
    [5] hundred thousands
    [6] millions
    [7] ten millions
    [8] hundred millions
    [9] billions
    [10] ten billions
    [11] hundred billions
    [12] trillions
    [13] ten trillions
    [14] hundred trillions
   *[15] quadrillions
}
step_place_heading = { $place ->
    [0] Ones
    [1] Tens
    [2] Hundreds
    [3] Thousands
    [4] Ten thousands
    [5] Hundred thousands
    [6] Millions
    [7] Ten millions
    [8] Hundred millions
    [9] Billions
    [10] Ten billions
    [11] Hundred billions
    [12] Trillions
    [13] Ten trillions
    [14] Hundred trillions
   *[15] Quadrillions
}
step_decimal_place_one = { $place ->
    [1] tenth
    [2] hundredth
    [3] thousandth
    [4] ten-thousandth
    [5] hundred-thousandth
    [6] millionth
   *[other] unit of decimal place { $place }
}
step_decimal_place_many = { $place ->
    [1] tenths
    [2] hundredths
    [3] thousandths
    [4] ten-thousandths
    [5] hundred-thousandths
    [6] millionths
   *[other] units of decimal place { $place }
}
step_decimal_place_heading = { $place ->
    [1] Tenths
    [2] Hundredths
    [3] Thousandths
    [4] Ten-thousandths
    [5] Hundred-thousandths
    [6] Millionths
   *[other] Decimal place { $place }
}
step_set_out_decimals = Write { $b } under { $a }, with the points lined up.
step_fill_gaps = A 0 fills each gap at the end.
step_write_point = Then put the point under the other points.
step_unit_row = The 1 in { $small } stands for { $part }, and { $big } × { $part } = { $row }.
step_set_out = Write { $b } under { $a }, with the ones lined up. Start on the right.
step_no_leading_zero = A 0 at the front isn't needed.
step_ones_row = Multiply by the ones digit: { $big } × { $digit } = { $row }.
step_later_row = The { $digit } in { $small } stands for { $part }. Since { $big } × { $digit } = { $easier }, you know that { $big } × { $part } = { $row }.
step_add_rows = Add the rows: { $equation }.
step_column = { $column }: { $sum } = { $total }.
step_column_with_carry = { $column }, with the carried { $carried }: { $sum } = { $total }.
step_nothing_to_add = { $column }: there is nothing to add to the { $digit }.
step_nothing_to_take = { $column }: nothing is taken away, so the { $digit } stays.
step_write = Write { $written }.
step_write_and_carry = Write { $written } and carry { $carry } to the { $next }.
step_too_small = { $column }: { $top } is too small to take { $bottom } from.
step_exchange_across_zero = There are no { $empty } to exchange, so go along to the { $source }.
step_exchange = Exchange 1 { $big } for 10 { $small }. The { $had } becomes { $has } and the { $needs } becomes { $gets }.

## Division
step_divide_by_power_of_ten = Dividing by { $factor } moves every digit { $places ->
    [one] { $places } place
   *[other] { $places } places
} to the right, so { $other } becomes { $quotient }.
step_units_and_rest = { $a } is { $units }, with { $remainder } left over.
step_divide_both = Divide both numbers by { $factor } to make it easier. The answer stays the same: { $equation }.
step_use_a_fact = { $a } is { $units }, so use a fact that you know: { $equation }.
step_list_multiples = Count in { $b }s first, to help you: { $list }.
step_next_digit = The next digit is { $part }.
step_next_digit_with_carry = The carried { $carried } and the { $digit } make { $part }.
step_carry_remainder = Carry the { $left } left over to the next digit.
step_last_remainder = That leaves { $left } over.
step_nothing_to_share = There is nothing to share, so every share is 0.
step_divide_by_one = Dividing by 1 changes nothing, so { $a } stays as it is.
step_divide_by_itself = Any number fits into itself exactly once.
step_no_whole_group = { $a } is less than { $b }, so you can't make even one group of { $b }. All of it is left over.
step_fits_once = { $b } fits into { $a } once. Twice would be { $twice }, which is too many.
step_left_over = See what is left over: { $a } − { $product } = { $remainder }.
step_left_in_part = See what is left: { $part } − { $product } = { $left }.
step_count_in_divisor = How many { $b }s fit into { $a }? Count in { $b }s: { $counts }.
step_stop_counting = Stop there, because { $next } is too many.
step_groups_of = That is { $quotient ->
    [one] { $quotient } group
   *[other] { $quotient } groups
} of { $b }: { $quotient } × { $b } = { $product }.
step_start_from_left = Start from the left of { $a }, with { $part }.
step_bring_down = Bring down the { $digit }.
step_bring_down_to_make = Bring down the { $digit } to make { $part }.
step_now = Now { $fits }
step_fits = { $times ->
    [0] { $b } doesn't fit into { $part }, so write 0 on top.
   *[other] { $b } fits into { $part } { $times ->
        [1] once
        [2] twice
        [3] three times
        [4] four times
        [5] five times
        [6] six times
        [7] seven times
        [8] eight times
       *[9] nine times
    }, because { $times } × { $b } = { $product }. Write { $times } on top.
}

## Fractions
step_share_the_top = Share the { $top } pieces into { $divisor } equal groups: { $top } ÷ { $divisor } = { $shared }. The pieces stay the same size, so that makes { $shared }/{ $bottom }.
step_wholes_first = Start with the whole numbers: { $equation }.
step_keep_wholes = Keep the whole number, { $wholes }, for later.
step_now_the_fractions = Now work out { $fractions }.
step_put_together = Put the whole number and the fraction together: { $equation }.
step_common_denominator = The bottom numbers need to match. { $a_bottom } and { $b_bottom } both go into { $bottom }, so use that.
step_fraction_times_whole = Multiply the top by the whole number: { $a_top } × { $b_top } = { $top }. The bottom stays the same.
step_fraction_times_fraction = Multiply the tops: { $a_top } × { $b_top } = { $top }. Multiply the bottoms: { $a_bottom } × { $b_bottom } = { $bottom }.
step_fraction_by_whole = To divide a fraction by { $b_top }, multiply its bottom by { $b_top }: { $a_bottom } × { $b_top } = { $bottom }.
step_reciprocal = To divide by a fraction, turn it upside down and multiply: { $given } = { $same }.
step_one_as_fraction = Write 1 as a fraction with { $bottom } on the bottom: 1 = { $top }/{ $bottom }.
step_whole_as_fraction = Write { $old } as a fraction with { $bottom } on the bottom. { $old } × { $bottom } = { $top }, so { $old } = { $top }/{ $bottom }.
step_equivalent_fraction = Multiply the top and bottom of { $old } by { $factor }: { $old } = { $top }/{ $bottom }.
step_zero_on_top = With 0 on top, the fraction is just 0.
step_fraction_is_whole = { $top } ÷ { $bottom } = { $lowest }, so this fraction is a whole number.
step_reduce = Make it simpler. Divide the top and bottom by { $factor }: { $top }/{ $bottom } = { $lowest }.
step_improper_fraction = Turn { $mixed } into a fraction. The top is { $whole } × { $bottom } + { $rest } = { $top }, so it is { $fraction }.
step_smaller_as_fraction = { $a } is less than { $b }, so write the division as a fraction: { $a }/{ $b }.
step_inexact_as_fraction = { $b } doesn't fit into { $a } exactly, so write the division as a fraction: { $a }/{ $b }.
step_add_tops = The bottoms match, so add the tops: { $sum }.
step_subtract_tops = The bottoms match, so subtract the tops: { $sum }.
step_that_makes = That makes { $top }/{ $bottom }.
step_mixed_number = { $top }/{ $bottom } makes { $whole ->
    [one] { $whole } whole
   *[other] { $whole } wholes
} with { $rest }/{ $bottom } left over, so you can also write { $fraction } as { $mixed }.

## The order of operations, and signs
step_opposite = A minus sign in front gives the opposite: { $before } = { $after }.
step_rewrite = Put { $value } in its place. Now you have { $expression }.
step_remember_minus = Remember the minus sign: { $given } = { $answer }.
step_brackets_first = Brackets come first, so work out { $part }.
step_products_first = × and ÷ come before + and −, so work out { $part }.
step_left_to_right = Work from left to right, so work out { $part }.
step_one_negative = Just one of the numbers is negative, so the result is negative.
step_both_negative = Both numbers are negative, so the result is positive.
step_sizes_first = Work out { $sizes } first.
step_add_negative = Adding a negative number is the same as taking away: { $given } = { $same }.
step_subtract_negative = Taking away a negative number is the same as adding: { $given } = { $same }.
step_up_still_below = Start at { $start } and go up { $step }. You are still below zero.
step_up_to_zero = Start at { $start } and go up { $step }.
step_up_past_zero = Start at { $start } and go up { $step }. That takes you above zero.
step_further_down = Start at { $start } and go down { $step }, further below zero.
step_down_past_zero = { $step } is more than { $start }, so you end up below zero.
step_distance_from_zero = To see how far from zero, work out { $sizes }.
step_powers_first = Powers and roots come before ×, ÷, + and −, so work out { $part }.
step_share_first = Start with { $part }.

## Decimals
step_times_small_unit = Multiplying by { $unit } is the same as dividing by { $factor }: { $equation }.
step_divide_by_small_unit = { $unit } fits into each whole { $factor } times, so multiply by { $factor }: { $equation }.
step_without_points = Leave out the { $points ->
    [one] point
   *[other] points
} for now, and work out { $whole }.
step_put_point_back = You left out { $count ->
    [one] { $count } decimal place
   *[other] { $count } decimal places
}, so divide by { $factor }: { $equation }.
step_make_divisor_whole = It is easier to divide by a whole number, so multiply both numbers by { $factor }: { $equation }.
step_think_in_units = Think of { $number } as { $units }, and work out { $whole }.
step_units_as_decimal = The answer is { $units }, which is { $result }.

## Conversions
step_decimal_as_fraction = { $number } is { $units }, so { $equation }.
step_aim_for_places = Change the fraction into { $units }, because { $bottom } goes into { $unit }.
step_fraction_as_decimal = As a decimal, { $units } is { $part }, so { $equation }.
step_aim_for_hundredths = Per cent means out of 100, so you need 100 on the bottom.
step_hundredths_as_percent = The top now gives the percentage: { $equation }.
step_times_hundred = One whole is 100%, so multiply by 100: { $equation }.
step_percent_as_hundredths = Per cent means out of 100, so { $equation }.
step_percent_as_decimal = Per cent means out of 100, so divide by 100 to write { $percentage } as a number: { $equation }.

## A share of an amount
step_of_means_times = “Of” means multiply: { $equation }.
step_share_into_parts = The bottom number tells you to share { $amount } into { $bottom } equal parts: { $equation }.
step_take_parts = The top number tells you to take { $top } of those parts: { $equation }.
step_hundred_percent = 100% is the whole amount, which is { $amount }.
step_easy_percentage = To find { $percent }%, divide by { $parts }: { $equation }.
step_lots_of_percentage = { $percent }% is { $lots } lots of { $from }%: { $equation }.
step_five_percent = 5% is half of 10%: { $equation }.
step_add_percentages = { $wanted }% is { $tens }% and { $ones }% together: { $equation }.
step_share_is_known = You know that { $share } of the number is { $part }.
step_down_to_one_part = Divide by { $top } to find { $unit }: { $equation }.
step_up_to_the_whole = The whole is { $bottom } lots of { $unit }: { $equation }.

## Powers and roots
step_power_means = The small { $times } tells you how many to multiply together: { $equation }.
step_negative_base = Two negatives multiply to make a positive, so watch the sign each time.
step_multiply = Multiply: { $equation }.
step_multiply_again = Multiply by { $base } again: { $equation }.
step_long_power = Start at 1 and multiply by { $base }, { $times } times over: { $equation }.
step_power_zero = A power of 0 means that you start at 1 and multiply no times at all: { $equation }.
step_power_one = A power of 1 leaves a number as it is: { $equation }.
step_negative_power = A negative power means dividing instead of multiplying: { $equation }.
step_then_divide = Now divide: { $equation }.
step_fractional_power = The { $degree } on the bottom of the power asks for a root. It is { $root }, because { $equation }.
step_root_asks = { $degree ->
    [2] Which number times itself makes { $number }?
   *[other] Which number, times itself and times itself again, makes { $number }?
}
step_root_found = Try { $root }: { $equation }.

## Missing numbers
step_known_side_first = Both sides must come to the same, so start with { $part }.
step_undo_adding = Taking away undoes adding, so work out { $calculation }.
step_undo_subtracting = Put back what was taken away: work out { $calculation }.
step_find_what_was_taken = To find how many were taken away, work out { $calculation }.
step_undo_multiplying = Dividing undoes multiplying, so work out { $calculation }.
step_undo_dividing = Multiplying undoes dividing, so work out { $calculation }.
step_find_the_divisor = To find what it was divided by, work out { $calculation }.
step_find_the_power = Try each power of { $base } until you reach { $total }. The power is { $power }.
step_undo = Do the opposite: work out { $calculation }.
step_part_must_be = So { $part } must be { $value }.
step_look_at_bottoms = Look at how the bottom changes: { $equation }.
step_look_at_tops = Look at how the top changes: { $equation }.
step_same_to_top = Do the same to the top: { $equation }.
step_same_to_bottom = Do the same to the bottom: { $equation }.

## Rounding and comparing
step_already_round = { $number } has nothing after that place, so its value stays the same.
step_decimal_begins = As a decimal, { $number } begins { $start }.
step_lies_between = { $number } is between { $low } and { $high }. Halfway is { $halfway }.
step_deciding_digit = The { $units } digit decides, and it is { $digit }.
step_round_up = With 5 or more you round up, to { $result }.
step_round_down = With less than 5 you round down, to { $result }.
step_compare_negatives = Picture a number line. The further to the right a number is, the greater it is.
step_same_places = Give the numbers the same number of decimal places: { $list }.
step_compare_from_left = Compare the digits from the left.
step_first_difference = They first differ in the { $units }, where { $more } is more than { $less }.
step_same_tops = The tops are the same, so look at the bottoms. A bigger bottom makes smaller pieces, and so a smaller fraction.
step_match_to_compare = Pieces are easier to compare when they are the same size, so make each bottom { $bottom }.
step_compare_two_tops = The bottoms match, so compare the tops: { $more } is more than { $less }.
step_compare_tops = The bottoms match, so compare the tops.
step_in_order = From the smallest, they are { $list }.

## Factors and multiples
step_factors_of = List the numbers that go into { $n } exactly: { $list }.
step_multiples_of = Count in { $n }s: { $list }.
step_goes_into = { $small } goes into { $big } exactly: { $equation }.
step_nothing_more_shared = Those results have no common factor left but 1.
step_highest_in_lists = The highest number in { $count ->
    [2] both lists
   *[other] every list
} is { $answer }.
step_lowest_in_lists = The first number in { $count ->
    [2] both lists
   *[other] every list
} is { $answer }.
