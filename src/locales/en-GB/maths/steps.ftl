### Worked steps. A hint stores its step, so these keys must outlive the code that says them.

step_answer = So { $problem } = { $answer }.
step_answer_with_remainder = { $remainder ->
    [0] So { $problem } is { $quotient }, with nothing left over.
   *[other] So { $problem } is { $quotient } remainder { $remainder }.
}

## Mental methods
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
step_simplify_number = Make it simpler: { $given } = { $lowest }.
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
