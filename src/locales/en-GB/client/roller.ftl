## The dice roller and its odds.

roller_title = Dice roller
roller_heading = Your dice
roller_notation = Dice, like 2d6+3 or 4d6kh3
roller_submit = Roll
roller_try = Try 2d6 for two six-sided dice, or press an example below.
roller_result = You rolled { $total }
roller_announcement = You rolled { $total }.

## What the marks after a die mean.

roller_mark_rerolled = rolled again, so that number doesn't count
roller_mark_exploded = exploded, and earned another roll
roller_mark_changed = what the die counts as
roller_mark_dropped = dropped, so it doesn't count
roller_mark_success = a success, which counts as 1
roller_mark_failure = a failure, which takes 1 away

roller_help = How to write dice: press one to try it
roller_help_sum = Two six-sided dice, plus 3
roller_help_keep = Roll four, and keep the highest three
roller_help_lowest = Roll two, and keep the lower
roller_help_drop = Roll four, and drop the lowest
roller_help_explode = Each 6 earns another die
roller_help_reroll = Roll any 1 again
roller_help_count = Count the dice that show more than 7
roller_help_group = The better of two totals
roller_help_percent = From 1 to 100
roller_help_fudge = Four dice that show −1, 0 or 1

## The odds.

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
odds_key = marks your roll. The totals go along the bottom, and a taller bar is more likely.
odds_grouped = Each bar adds up the chances of a few totals, such as { $low } to { $high }.
odds_rare_left_out = The rarest totals, at the ends, are left out.
odds_too_hard = These dice can be rolled, but they have too many ways to fall for us to work out the odds.
