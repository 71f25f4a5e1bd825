### No code says these any more, but a stored game may name them.

step_simplify_number = Make it simpler: { $given } = { $lowest }.
