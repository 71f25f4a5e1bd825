step_simplify_number = Simplifica: { $given } = { $lowest }.
