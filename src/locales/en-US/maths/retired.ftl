step_simplify_number = Simplify: { $given } = { $lowest }.
