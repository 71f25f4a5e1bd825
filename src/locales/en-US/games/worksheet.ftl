worksheet_rules =
    You get one try at each question. A right answer earns 10 points, and a wrong one costs nothing.
    Type just the number, with no units.
    A hint shows the work one step at a time. That question then earns nothing.
    When a question is in words, it is up to you to choose the calculation.
worksheet_dash = The dash could be a bullet or a minus sign. Take it out, or put it right next to its number.
worksheet_raised_point = The raised dot could be a decimal point or a times sign. Use a period or ×.
worksheet_marks = The number in parentheses could be the points, or a number to multiply by. Take it out, or put × before it.
worksheet_spaced_slash = A / with spaces around it divides. Write each fraction without spaces, as in: 1/2 ÷ 1/4.
worksheet_colon = A ratio or a time can't be graded. If the colon means divide, use ÷.
worksheet_bare_numbering = These lines begin 1, 2 and so on, which could be their numbering or part of each calculation. Number them with a period, as in: 1. 120 + 35
worksheet_answer_not_a_number = Only an answer that is one number can be graded.
worksheet_marks_column = A column of points would be mistaken for the answers. Leave it out: each question earns the same.
