drill_rules =
    There are ten problems, and you get one try at each.
    Each right answer makes the next problem a step harder, and worth one more point.
    A wrong answer loses half of the problem's points, and shows you how it is done.
    Type a remainder like 1 R 2, and a fraction like 3/2 or 1 1/2.
    A hint shows the work one step at a time. That problem then earns nothing and loses nothing.
    Every answer is saved, so you can stop and come back. Quitting ends the sequence and keeps its points.
