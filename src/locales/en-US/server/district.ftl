id_is_of_staff = That id is a staff member's. Send `role` as `teacher` for them, or as `player` for a student with the same id.
user_has_left = The school's records say that this person has left. Ask the school office.
work_is_not_theirs = That user neither teaches this assignment's class nor is assigned the work.
import_broke_off = The import stopped part of the way through. What it saved stays, and uploading the file again picks up where it left off.
import_id_of_another = A student with another name has this id. They lose it, and the row gets a new account. If they are one child, correct the name before importing.
import_large_loss = { $school } would lose { $lost } of its { $of } { $what ->
        [pupils] students
        [teachers] teachers
        [classes] classes
       *[other] enrollments
    }, so nothing is imported. If the export is whole, send it with `allow_large_losses=true`.
oneroster_unknown_school = The class's school is not among the schools in orgs.csv, so it was skipped.
oneroster_unknown_enrolment = The class or the user is not in the export, so the row was skipped.
oneroster_role_differs = The user's own role is not the one that this row gives them, so it was skipped.
oneroster_class_too_large = The class has more than { $most } students, so its members were left as they are.
