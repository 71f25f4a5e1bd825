tables_check_welcome = How well do you know your times tables? Find out with this quick, timed check.
tables_check_label_next_button = Give students a Next button in place of the three-second gap
