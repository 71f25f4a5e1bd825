task_as_simplest = { $given } in simplest form
task_as_percent = { $given } as a percent
task_common_factor = the greatest common factor of { $given }
task_common_multiple = the least common multiple of { $given }
