## The dice roller and its odds.

roller_title = Dice roller
roller_heading = Your dice
roller_notation = Dice, like 2d6+3 or 4d6kh3
roller_submit = Roll
roller_result = You rolled { $total }
roller_announcement = You rolled { $total }.

odds_heading = The odds
odds_average = Average
odds_lowest = Lowest
odds_highest = Highest
odds_no_limit = No limit
odds_at_least = { $total } or more
odds_chart = A bar chart of the table below, with your roll marked
odds_show_table = Show as a table
odds_table = Odds
odds_total = Total
odds_chance = Chance
odds_range = { $low } to { $high }
