grade_none =
    { $status ->
        [not_started] Not started
        [missing] Missing
        [excused] Excused
        [not_set] Not assigned
       *[other] { $status }
    }
