pupil_earlier_class = Assigned in { $class }
pupil_everything = All of this student's work
answer_among =
    { $kind ->
        [max] Greatest of { $list }
        [min] Smallest of { $list }
        [gcd] GCF of { $list }
       *[lcm] LCM of { $list }
    }
answer_second_go = Not the first try
pupil_extra_seconds = Extra seconds in each puzzle that you assign
pupil_export_file = student.json
