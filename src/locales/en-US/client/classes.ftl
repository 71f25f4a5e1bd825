classes_year = Grade level, where practice starts
classes_year_name =
    { $year ->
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
    } (ages { $youngest } to { $oldest })
classes_set_year = Set the grade level
unplaced_heading =
    { $count ->
        [one] { $count } student is in no class
       *[other] { $count } students are in no class
    }
unplaced_table = Students in no class
tab_pupils = Students
class_archived_notice = This class is archived. Its students don't see its work, and its grades no longer change.
class_delete_text = Its assignments and grades will be lost, and its class code will stop working on students' cards. Students keep their accounts. To keep the grades, archive it instead.
teachers_remove_text = They will no longer see its students or their work.
year_end_text = Rolling over makes next year's class, with the same teachers and an empty gradebook. Archiving keeps this year's grades for you, and takes its work off the students' lists.
rollover_pupils = Take the students, with the cards that they have
archive_text = Its work leaves the students' lists, and unfinished tries keep the grades that they have now. You can bring it back.
classes_locale = Students' language, unless they choose their own
