### Why a typed expression or answer can't be read.

syntax_error = Expected { $expected } at character { $character }.
expression_too_long = The expression is longer than { $most } characters. Work on one part at a time.
expression_too_deep = The brackets and signs are nested more than { $most } deep. Work on one part at a time.
expression_too_large = A number in the working has more than 15 digits. Use smaller numbers.
expression_divides_by_zero = This divides by zero, which has no answer: nothing can be shared into zero groups.
expression_has_no_remainder = A remainder needs one whole number divided by another, neither of them negative, such as 17 ÷ 5.
expected_operator = one of + − × ÷
expected_term = a number or an opening bracket
expected_place = a place to round to, such as 10, 100, whole number or tenth
expected_list = two to six plain numbers with commas between them (whole numbers above zero, for a factor or multiple)
expression_is_ambiguous = This can be read in two ways. Put brackets round all that you are dividing by, or round the division.
expression_has_no_exact_root = This root isn't a whole number, a decimal that ends or a fraction, so it has no exact answer to type.
expression_has_no_exact_decimal = This decimal never ends, so it can't be typed exactly. Ask for it to be rounded, as in: round 1/3 to 2 dp.
expression_has_no_single_answer = This has no answer, or more than one. Check the numbers.
expression_needs_one_gap = A question with an equals sign needs exactly one ? for the missing number, as in ? × 7 = 56. Leave the answer out.
answer_too_long = That is too long to be an answer. Type just the number.
answer_empty = Type your answer first.
answer_needs_remainder = Type how many times it goes, then R, then what is left over.
answer_takes_no_remainder = This one takes no remainder. Type a whole number, a decimal or a fraction.
answer_is_the_question = That is the question again. Work it out, then type the result.
feedback_simplest_form = In its simplest form that is { $simplest }.
answer_needs_fraction = A decimal can't give this answer exactly. Type it as a fraction, with a / between top and bottom.
answer_zero_denominator = A fraction can't have zero on the bottom. Check it and type it again.
answer_not_a_number = Type just one number, in digits: a whole number, a decimal, or a fraction with a / between top and bottom.
answer_mixed_number = To type a mixed number, put just a space between the whole number and the fraction, like this: 1 2/3.
answer_takes_no_percent = This answer isn't a percentage. Type it without the % sign.
answer_is_no_choice = Type one of the numbers in the question.
answer_wants_decimal = Type it as a decimal, with a point.
answer_wants_percent = Type it as a percentage: a number, then the % sign.
answer_wants_mixed = Type it as a mixed number: the wholes, a space, then the fraction that is left over.
answer_wants_fraction = Type it as one fraction, with a / between top and bottom.
answer_wants_simplest = Type a fraction that can't be made any simpler.
feedback_as_decimal = As a decimal that is { $decimal }.
