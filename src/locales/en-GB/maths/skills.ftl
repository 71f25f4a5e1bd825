### The name of each skill.

skill_add_within_10 = Adding within 10
skill_subtract_within_10 = Subtracting within 10
skill_add_within_20 = Adding within 20
skill_subtract_within_20 = Subtracting within 20
skill_add_and_subtract = Adding and subtracting in a row
skill_add_within_100 = Adding two-digit numbers
skill_times_tables = Times tables
skill_subtract_within_100 = Subtracting two-digit numbers
skill_division_facts = Division facts
skill_column_addition = Column addition
skill_remainders = Dividing with remainders
skill_column_subtraction = Column subtraction
skill_order_of_operations = Order of operations
skill_long_multiplication = Long multiplication
skill_signed_sums = Adding and subtracting negative numbers
skill_simplify_fractions = Simplifying fractions
skill_long_division = Long division
skill_signed_products = Multiplying and dividing negative numbers
skill_add_fractions = Adding and subtracting fractions
skill_multiply_fractions = Multiplying and dividing fractions
skill_signed_fractions = Fractions with negative numbers
