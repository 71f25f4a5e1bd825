step_times_one = One group of { $big } is just { $big }.
step_count_in_lots = { $a } × { $b } is { $groups } groups of { $size }. Count by { $size }s: { $counts }.
step_easier_fact = You need { $groups } groups of { $size }. Start with an easier fact: { $easy } × { $size } = { $start }.
step_add_more_lots = { $more ->
    [one] Add one more { $size }
   *[other] Add { $more } more groups of { $size }, which is { $extra }
}: { $start } + { $extra } = { $product }.
step_set_out_decimals = Write { $b } under { $a }, with the decimal points lined up.
step_write_point = Then put the decimal point under the other decimal points.
step_exchange_across_zero = There are no { $empty } to regroup, so go over to the { $source }.
step_exchange = Regroup 1 { $big } as 10 { $small }. The { $had } becomes { $has } and the { $needs } becomes { $gets }.
step_list_multiples = Count by { $b }s first, to help you: { $list }.
step_count_in_divisor = How many { $b }s fit into { $a }? Count by { $b }s: { $counts }.
step_share_the_top = Split the { $top } pieces into { $divisor } equal groups: { $top } ÷ { $divisor } = { $shared }. The pieces stay the same size, so that makes { $shared }/{ $bottom }.
step_common_denominator = The denominators need to match. { $a_bottom } and { $b_bottom } both go into { $bottom }, so use that.
step_fraction_times_whole = Multiply the numerator by the whole number: { $a_top } × { $b_top } = { $top }. The denominator stays the same.
step_fraction_times_fraction = Multiply the numerators: { $a_top } × { $b_top } = { $top }. Multiply the denominators: { $a_bottom } × { $b_bottom } = { $bottom }.
step_fraction_by_whole = To divide a fraction by { $b_top }, multiply its denominator by { $b_top }: { $a_bottom } × { $b_top } = { $bottom }.
step_one_as_fraction = Write 1 as a fraction with a denominator of { $bottom }: 1 = { $top }/{ $bottom }.
step_whole_as_fraction = Write { $old } as a fraction with a denominator of { $bottom }. { $old } × { $bottom } = { $top }, so { $old } = { $top }/{ $bottom }.
step_equivalent_fraction = Multiply the numerator and denominator of { $old } by { $factor }: { $old } = { $top }/{ $bottom }.
step_zero_on_top = With a numerator of 0, the fraction is just 0.
step_reduce = Simplify. Divide the numerator and denominator by { $factor }: { $top }/{ $bottom } = { $lowest }.
step_improper_fraction = Turn { $mixed } into a fraction. The numerator is { $whole } × { $bottom } + { $rest } = { $top }, so it is { $fraction }.
step_add_tops = The denominators match, so add the numerators: { $sum }.
step_subtract_tops = The denominators match, so subtract the numerators: { $sum }.
step_brackets_first = Parentheses come first, so work out { $part }.
step_without_points = Leave out the { $points ->
    [one] decimal point
   *[other] decimal points
} for now, and work out { $whole }.
step_aim_for_hundredths = Percent means out of 100, so you need a denominator of 100.
step_hundredths_as_percent = The numerator now gives the percent: { $equation }.
step_percent_as_hundredths = Percent means out of 100, so { $equation }.
step_percent_as_decimal = Percent means out of 100, so divide by 100 to write { $percentage } as a number: { $equation }.
step_share_into_parts = The denominator tells you to split { $amount } into { $bottom } equal parts: { $equation }.
step_take_parts = The numerator tells you to take { $top } of those parts: { $equation }.
step_lots_of_percentage = { $percent }% is { $lots } groups of { $from }%: { $equation }.
step_up_to_the_whole = The whole is { $bottom } groups of { $unit }: { $equation }.
step_power_means = The exponent, { $times }, tells you how many times to use the base as a factor: { $equation }.
step_power_zero = An exponent of 0 means that you start at 1 and multiply no times at all: { $equation }.
step_power_one = An exponent of 1 leaves a number as it is: { $equation }.
step_negative_power = A negative exponent means dividing instead of multiplying: { $equation }.
step_fractional_power = The { $degree } in the denominator of the exponent asks for a root. It is { $root }, because { $equation }.
step_known_side_first = Both sides must have the same value, so start with { $part }.
step_find_the_power = Try each power of { $base } until you reach { $total }. The exponent is { $power }.
step_look_at_bottoms = Look at how the denominator changes: { $equation }.
step_look_at_tops = Look at how the numerator changes: { $equation }.
step_same_to_top = Do the same to the numerator: { $equation }.
step_same_to_bottom = Do the same to the denominator: { $equation }.
step_same_tops = The numerators are the same, so look at the denominators. A bigger denominator makes smaller pieces, and so a smaller fraction.
step_match_to_compare = Pieces are easier to compare when they are the same size, so make each denominator { $bottom }.
step_compare_two_tops = The denominators match, so compare the numerators: { $more } is more than { $less }.
step_compare_tops = The denominators match, so compare the numerators.
step_multiples_of = Count by { $n }s: { $list }.
step_highest_in_lists = The greatest number in { $count ->
    [2] both lists
   *[other] every list
} is { $answer }.
