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
