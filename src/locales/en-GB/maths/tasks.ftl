### How a problem is asked. Each `task_` message could follow "What is".

ask_value = What is { $problem }?
# Other languages ask these two in words of their own.
ask_percentage = What is { $problem }?
ask_common = What is { $problem }?
ask_missing = Find the missing number: { $problem }
ask_pick = Which is { $end }: { $choices }?
ask_remainder = Give the remainder too.
task_round = { $given } rounded to the nearest { $unit }
task_round_to_whole = { $given } rounded to the nearest whole number
task_round_to_places = { $given } rounded to { $places ->
    [one] { $places } decimal place
   *[other] { $places } decimal places
}
task_as_fraction = { $given } as a fraction
task_as_improper = { $given } as an improper fraction
task_as_simplest = { $given } in its simplest form
task_as_mixed = { $given } as a mixed number
task_as_decimal = { $given } as a decimal
task_as_percent = { $given } as a percentage
task_pick = the { $end } of { $given }
task_greatest = { $count ->
    [2] greater
   *[other] greatest
}
task_least = { $count ->
    [2] smaller
   *[other] smallest
}
task_common_factor = the highest common factor of { $given }
task_common_multiple = the lowest common multiple of { $given }
