picker_title = Choose a math game
picker_reopened = This is what the activity has now. If you change the game or its options, students get new tries. Their grade from the old game stands until a try at the new one is over.
picker_samples_note = Each student gets their own.
card_left_out = { $name } keeps using their card, since you don't keep their account.
