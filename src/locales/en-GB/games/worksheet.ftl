### The worksheet.

worksheet_title = Worksheet
worksheet_called = a worksheet
worksheet_welcome = These are your teacher's own questions. Take your time: there is no clock.
# One rule on each line.
worksheet_rules =
    You get one try at each question. A right answer earns 10 points, and a wrong one costs nothing.
    Type just the number, with no units.
    A hint shows the working one step at a time. That question then earns nothing.
    When a question is in words, it is up to you to choose the calculation.
worksheet_option_questions = From 1 to 100 questions, each with an `expression` and perhaps a `prompt` to ask it in.
worksheet_option_text = In place of `questions`: one question on each line, with any wording before a `|`.
worksheet_option_set = In place of `questions`: the id of one of your saved question sets.
worksheet_label_text = Questions, one on each line, such as 15% of 40. To ask one in words, write: your words | the calculation
worksheet_label_set = Or use one of your saved sets
worksheet_sample = { $prompt } (Answer: { $answer })
worksheet_empty = A worksheet needs at least one question.
worksheet_one_source = Give the questions in one way only: as a list, as lines of text, or as a saved set.
worksheet_too_long = There are { $count } questions, and a worksheet takes { $most } at most. Split it in two.
worksheet_bad_line = Line { $number } (“{ $quoted }”): { $why }
worksheet_bad_question = Question { $number } (“{ $quoted }”): { $why }
worksheet_more_faults = { $more } more can't be read either.
worksheet_wording_too_long = The wording is longer than { $most } characters.
worksheet_only_a_number = There is nothing to work out. Write a calculation, or take the line out.
worksheet_needs_calculation = This isn't a calculation. To ask a question in words, put a | after them and then the calculation, as in: Share 12 pens among 3 children. How many each? | 12 ÷ 3
worksheet_dash = The dash could be a bullet or a minus sign. Take it out, or close it up to its number.
worksheet_answer_differs = The answer given is { $given }, but this comes to { $answer }.
worksheet_odd_cell = We can't tell what “{ $cell }” is. Put any wording before the calculation, and give any answer as a number alone.
worksheet_two_on_a_line = Put one question on each line.
worksheet_remainder_alone = Give the division and not its answer, as in: 17 ÷ 5 with remainder.
worksheet_units = A calculation or an answer takes no units. Put them in the wording, before a |.
worksheet_raised_point = The raised dot could be a decimal point or a times sign. Use a full stop or ×.
worksheet_marks = The number in brackets could be the marks, or one to multiply by. Take it out, or put × before it.
worksheet_spaced_slash = A / with spaces round it divides. Close up each fraction, as in: 1/2 ÷ 1/4.
worksheet_colon = A ratio or a time can't be marked. If the colon means divide, use ÷.
worksheet_commas = These lines seem to be cells with commas between them, which could be decimal commas too. Copy the cells from the spreadsheet itself.
worksheet_bare_numbering = These lines begin 1, 2 and so on, which could be their numbering or part of each calculation. Number them with a full stop, as in: 1. 120 + 35
worksheet_answer_not_a_number = Only an answer that is one number can be marked.
worksheet_marks_column = A column of marks would be taken for the answers. Leave it out: each question earns the same.
worksheet_what_of_remainder = This division leaves a remainder. If the answer is a whole number, give just that after the |, as in: How many cars are needed? | 8. Otherwise add “with remainder”, “as a decimal” or “to 2 dp”.
