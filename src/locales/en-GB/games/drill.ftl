### The drill.

drill_title = Drill
drill_called = the drill
drill_welcome = Welcome to the drill! Pick a level and see how far you can climb in ten problems.
# One rule on each line.
drill_rules =
    There are ten problems, and you get one try at each.
    Each right answer makes the next problem a step harder, and worth one more point.
    A wrong answer loses half of the problem's points, and shows you how it is done.
    Type a remainder like 1 R 2, and a fraction like 3/2 or 1 1/2.
    A hint shows the working one step at a time. That problem then earns nothing and loses nothing.
    Every answer is saved, so you can stop and come back. Quitting ends the sequence and keeps its points.
drill_level_1 = Easy
drill_level_1_description = Add and subtract numbers from 1 to 9.
drill_level_2 = Fair
drill_level_2_description = Multiply numbers from 1 to 9.
drill_level_3 = Intermediate
drill_level_3_description = Divide numbers from 1 to 9, with a remainder.
drill_level_4 = Hard
drill_level_4_description = All four operations, with negative numbers and fractions.
drill_level_5 = Impossible
drill_level_5_description = All four operations on up to four numbers as large as 999, positive or negative.
drill_option_initials = Three letters.
drill_option_level = From 1 to 5.
drill_label_level = Level
drill_score = Score for this sequence
drill_total = Total over all drills
drill_summary = Level { $level }: { $progress }
