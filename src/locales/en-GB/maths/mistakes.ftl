### What to say about each named mistake. A key is `mistake_` and the code that the API gives.

mistake_off_by_one = So close! You may have counted a step too many or too few.
mistake_lost_carry = A carry may have got lost. Remember to add it to the next column.
mistake_carry_written_down = You may have written a column's whole total down. Only its last digit stays; the rest is carried.
mistake_smaller_from_larger = You may have taken the smaller digit from the larger in a column. When the top digit is too small, exchange first.
mistake_exchange_not_taken_off = You may have exchanged, then forgotten that the column you took from is now smaller.
mistake_exchange_across_zero = Exchanging across a zero is tricky. The zero is filled first, and then it has to pass some on.
mistake_misaligned_columns = The digits may have slipped into the wrong columns. Line the numbers up from the right.
mistake_digits_reversed = Your digits may have swapped places. Check which comes first.
mistake_wrong_operation = You may have used a different operation. Look at the sign again.
mistake_neighbouring_fact = That is a next-door fact in the times table. Count the groups again.
mistake_times_zero = You may have treated the zero as if it changed nothing. Zero lots of anything is nothing at all.
mistake_missing_placeholder_zero = When you multiply by the tens digit, you may have left out the zero that holds its place.
mistake_missing_quotient_zero = A zero may be missing from your answer. When the number doesn't fit, write a zero before going on.
mistake_remainder_ignored = You may have forgotten the part that is left over.
mistake_remainder_swapped = You may have swapped the number of groups and the amount left over.
mistake_remainder_too_big = There is enough left over to make another group.
mistake_division_reversed = You may have divided the wrong way round. The first number is what gets shared.
mistake_wrong_sign = The digits are right, but check whether the answer is positive or negative.
mistake_double_negative = Taking away a negative number is the same as adding. You may have taken it away instead.
mistake_signs_ignored = You may have missed a minus sign that belongs to a number.
mistake_left_to_right = You may have worked straight from left to right. Multiply and divide before you add and subtract.
mistake_brackets_ignored = You may have skipped the brackets. What is inside them comes first.
mistake_added_denominators = You may have added or subtracted the bottom numbers too. Make the bottoms match, then work with the tops.
mistake_numerators_not_scaled = You may have changed the bottom numbers but not the tops. Whatever you do to the bottom, do to the top.
mistake_divisor_not_flipped = To divide by a fraction, turn it upside down and then multiply. You may have missed the turn.

## Longer multiplication and division
mistake_zeros_miscounted = Your first digits are right, but count the zeros again. They hold the other digits in their places.
mistake_carry_added_first = You may have added the carry before multiplying. Multiply first, then add the carry.
mistake_parts_not_all_multiplied = You may have missed a part. Every digit of one number is multiplied by every digit of the other.
mistake_remainder_not_carried = You may have divided each digit by itself. Whatever is left over goes on to the next digit.
mistake_remainder_as_decimal = You may have written the remainder after the point. What is left over has to be divided too.

## Decimals and place value
mistake_decimals_lined_up_right = You may have lined up the last digits. With decimals, line up the points.
mistake_decimal_parts_apart = You may have worked each side of the point by itself. It is all one number, so digits can cross the point.
mistake_point_ignored = You may have worked as if there were no decimal point. Think about how big the answer should be.
mistake_point_misplaced = Your digits are right, but they are in the wrong places. Think about how big the answer should be.
mistake_zero_added = Your answer is the size that you started with. Zeros on the end of a decimal change nothing: the digits have to move.
mistake_digits_moved_wrong_way = You may have moved the digits the wrong way. Should the answer be bigger or smaller than you started with?
mistake_wrong_power_of_ten = You may have moved the digits too far, or not far enough. Count the places again.
mistake_zero_after_point = A zero may have slipped in or dropped out. Check the place of each digit.
mistake_decimal_part_dropped = You may have rounded, or left off the part after the point. This one needs the exact answer.
mistake_numbers_joined = You may have written the numbers side by side. Look at what the question asks you to do with them.
mistake_longer_is_larger = More digits don't make a decimal bigger. Compare the tenths first, then the hundredths.
mistake_shorter_is_larger = Fewer digits don't make a decimal bigger. Compare the tenths first, then the hundredths.

## Fractions
mistake_top_and_bottom_multiplied = You may have multiplied both the top and the bottom. That leaves a fraction the same size.
mistake_top_and_bottom_divided = You may have divided both the top and the bottom. That leaves a fraction the same size.
mistake_only_bottom_multiplied = You may have multiplied the bottom. That makes the pieces smaller; multiply the top to get more of them.
mistake_share_made_larger = Sharing a fraction makes it smaller, but yours has grown. Multiply the bottom to cut it into smaller pieces.
mistake_first_fraction_flipped = You may have turned the first fraction upside down. Only the one that you divide by is turned.
mistake_flipped_when_multiplying = You may have turned a fraction upside down. That is only for dividing: multiply top by top and bottom by bottom.
mistake_added_when_multiplying = You may have added the tops or the bottoms. To multiply fractions, multiply the tops, then multiply the bottoms.
mistake_bottom_kept = You may have kept the bottom the same, as you would when adding. To multiply fractions, multiply the bottoms too.
mistake_tops_multiplied = You may have multiplied the tops. When the bottoms match, add the tops.
mistake_bottoms_multiplied = You may have multiplied the bottoms. They match already, so the bottom stays the same.
mistake_whole_used_as_top = You may have counted the whole number as if it were pieces. Change the wholes into pieces first.
mistake_wholes_and_parts_apart = You may have worked the wholes and the fractions apart. Turn each mixed number into one fraction first.
mistake_wholes_miscounted = Check how many pieces the wholes make. Multiply the whole number by the bottom, then add the top.
mistake_bottom_changed = The pieces that are left over are still the same size, so the bottom stays the same.
mistake_one_part_only = You may have found just one part. Now work out how many of those parts you need.
mistake_share_upside_down = You may have mixed up the top and the bottom. Divide by the bottom, then multiply by the top.
mistake_bottom_taken_away = You may have taken the bottom number away. It tells you how many equal parts to share into, so divide.
mistake_other_part_found = You may have found what is left, or added on. The question asks only for the share itself.
mistake_equivalent_by_adding = You may have added or taken away. Equal fractions come from multiplying or dividing the top and bottom alike.
mistake_one_half_changed = You may have changed only the top or only the bottom. Whatever you do to one, do to the other.
mistake_larger_bottom_is_larger = A bigger bottom number means smaller pieces. Make the bottoms match, then compare the tops.
mistake_tops_compared_alone = You may have looked only at the tops. Make the bottoms match first, so that the pieces are the same size.
mistake_fraction_digits_copied = You may have copied the fraction's digits. First change it into tenths, hundredths or thousandths.
mistake_digits_as_bottom = You may have put the digits on the bottom. They go on top, and the bottom says tenths or hundredths.

## Percentages
mistake_divided_by_percentage = You may have divided by the percentage. Per cent means out of a hundred, so find a tenth or a hundredth first.
mistake_percentage_as_amount = You may have used the percentage as if it were an amount. It tells you how many out of every hundred.
mistake_percentage_place_out = Your digits are right, but they are in the wrong places. Per cent means out of a hundred.

## Powers and roots
mistake_base_times_exponent = You may have multiplied by the small number. It tells you how many of the big number to multiply together.
mistake_base_plus_exponent = You may have added the small number. It tells you how many of the big number to multiply together.
mistake_base_and_exponent_swapped = You may have swapped the two numbers. The big one is multiplied, and the small one counts how many of it there are.
mistake_factors_miscounted = Count again how many of the number are multiplied together.
mistake_negative_base = Check the sign. Two negatives multiply to make a positive, and a minus sign outside the brackets isn't part of the power.
mistake_negative_power = A negative power doesn't make a negative answer. It means dividing again and again.
mistake_power_of_zero = A power of zero is special. Count down through the powers, dividing each time, to see what comes next.
mistake_power_of_one_part = The power belongs to the whole fraction, so use it on the top and on the bottom.
mistake_power_shared_out = You may have taken the power or root of each number by itself. Work out what is inside first.
mistake_root_as_division = You may have halved or divided. A root is the number that is multiplied by itself to make this one.
mistake_power_and_root_swapped = You may have gone the wrong way. A power multiplies a number by itself, and a root undoes that.

## The order of operations
mistake_sums_first = You may have added or subtracted first. Multiply and divide before you add and subtract.
mistake_multiplied_before_dividing = Multiplying doesn't come before dividing. Take them as they come, from left to right.
mistake_added_before_subtracting = Adding doesn't come before subtracting. Take them as they come, from left to right.
mistake_right_to_left = You may have started from the right. Multiply and divide first, and otherwise go from left to right.
mistake_power_taken_last = You may have left the power until last. Powers come before multiplying, dividing, adding and subtracting.
mistake_stopped_early = That is a good first step, but there is more to do.

## Missing numbers, rounding, factors and multiples
mistake_operation_not_undone = Put your number in the gap and see if it works. You may need the opposite operation to find it.
mistake_equals_as_answer = You may have worked out just one side. The equals sign means that both sides come to the same.
mistake_rounded_wrong_way = You may have rounded the wrong way. Look at the next digit: five or more rounds up, and less rounds down.
mistake_rounded_to_wrong_place = You may have rounded to a different place. Check which place the question asks for.
mistake_rounded_twice = You may have rounded in stages. Only the very next digit decides which way to go.
mistake_later_digits_kept = You may have kept the digits after the place that you rounded to. They don't stay as they were.
mistake_rounded_digit_lowered = Rounding down leaves the digit as it is. It doesn't make it smaller.
mistake_factor_and_multiple_swapped = You may have mixed up factors and multiples. A factor goes into a number, and a multiple is in its times table.
mistake_factor_not_highest = That is a common factor, but there is a higher one.
mistake_multiple_not_lowest = That is a common multiple, but there is a lower one.
