nav_leaderboards = Clasificación
nav_school = Centro
percent_under = menos del { $number }%
percent_over = más del { $number }%
grade_late_answers =
    { $count ->
        [one] { $count } respuesta llegó tarde y no cuenta. Con ella, la nota sería { $grade }.
       *[other] { $count } respuestas llegaron tarde y no cuentan. Con ellas, la nota sería { $grade }.
    }
