game_skill_option =
    { $name } ({ $year ->
        [1] Kindergarten
        [2] Grade 1
        [3] Grade 2
        [4] Grade 3
        [5] Grade 4
        [6] Grade 5
        [7] Grade 6
        [8] Grade 7
        [9] Grade 8
        [10] Grade 9
        [11] Grade 10
        [12] Grade 11
       *[13] Grade 12
    })
game_next_button = Use a Next button in place of the short break
game_too_late = The time for this work has run out. You can keep playing, but it will count only if your teacher gives you more time.
game_carry_on = Continue
