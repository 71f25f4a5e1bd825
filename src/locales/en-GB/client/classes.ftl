## For teachers: classes, their teachers, and the end of a year.

classes_title = Classes
classes_heading = Your classes
classes_class = Class
classes_code = Class code
classes_new_heading = A new class
classes_name = Class name
classes_year = School year, where practice starts
classes_no_year = Not given
classes_year_name = Year { $year } (ages { $youngest } to { $oldest })
classes_set_year = Set the year
classes_locale = Pupils' language, unless they choose their own
classes_no_locale = That of each browser
classes_set_locale = Set the language
classes_submit = Make the class
classes_archived = Archived classes

unplaced_heading =
    { $count ->
        [one] { $count } pupil is in no class
       *[other] { $count } pupils are in no class
    }
unplaced_table = Pupils in no class
unplaced_add = Add to a class
unplaced_add_title = Add { $name } to a class

tab_pupils = Pupils
tab_assignments = Assignments
tab_results = Results
tab_settings = Settings

class_rename = Rename the class
class_archived_notice = This class is archived. Its pupils don't see its work, and its grades no longer change.
class_delete = Delete the class
class_delete_text = Its assignments and grades will be lost, and its class code will stop working on pupils' cards. Pupils keep their accounts. To keep the grades, archive it instead.

teachers_heading = Teachers
teachers_username = A colleague's username
teachers_add = Add a co-teacher
teachers_remove = Remove
teachers_remove_title = Remove { $name } from this class?
teachers_remove_text = They will no longer see its pupils or their work.

year_end_heading = End of the year
year_end_text = Rolling over makes next year's class, with the same teachers and an empty gradebook. Archiving keeps this year's grades for you, and takes its work off the pupils' lists.
rollover = Roll into next year
rollover_name = Name of next year's class
rollover_pupils = Take the pupils, with the cards that they have
rollover_assignments = Copy the whole class's assignments, 52 weeks later
rollover_archive = Archive this class
rollover_confirm = Make next year's class
archive = Archive the class
archive_title = Archive “{ $name }”?
archive_text = Its work leaves the pupils' lists, and unfinished tries keep the grades that they have now. You can bring it back.
archive_confirm = Archive it
unarchive = Bring the class back
