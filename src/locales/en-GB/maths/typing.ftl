### Why a typed expression or answer can't be read.

syntax_error = Expected { $expected } at character { $character }.
expression_too_long = The expression is longer than { $most } characters. Work on one part at a time.
expression_too_deep = The brackets and signs are nested more than { $most } deep. Work on one part at a time.
expression_too_large = A number in the working has more than 15 digits. Use smaller numbers.
expression_divides_by_zero = This divides by zero, which has no answer: nothing can be shared into zero groups.
expression_has_no_remainder = A remainder needs one whole number divided by another, neither of them negative, such as 17 ÷ 5.
expected_operator = one of + − × ÷
expected_term = a number or an opening bracket
expected_no_decimal = a whole number or a fraction (write 0.5 as 1/2)
answer_too_long = That is too long to be an answer. Type just the number.
answer_empty = Type your answer first.
answer_needs_remainder = Type how many times it goes, then R, then what is left over.
answer_takes_no_remainder = This one takes no remainder. Type a whole number or a fraction.
answer_is_the_question = That is the question again. Work it out, then type the result.
feedback_simplest_form = In its simplest form that is { $simplest }.
answer_needs_fraction = A decimal can't give this answer exactly. Type it as a fraction, with a / between top and bottom.
answer_zero_denominator = A fraction can't have zero on the bottom. Check it and type it again.
answer_not_a_number = Type just one number, in digits: a whole number, or a fraction with a / between top and bottom.
