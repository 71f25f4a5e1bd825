roster_heading = Students
roster_choose_a_name = Choose a name to see a student's work, or to rename, move or remove them.
roster_add = Add one student
roster_add_confirm = Add the student
roster_add_namesake = This class has or had a student with that name. Adding makes a second account, for a different child. To bring back one who was taken out, use Put back.
roster_sync = Fetch students from the LMS
request_namesake = A student with this name is in the class already.
removed_moved_text = They will be in both classes, and the other will still look after their card and name. To undo a move, have that class's teacher move them back from the student's page instead.
handover_heading = Hand off students
handover_text =
    Next year's teacher makes a class and tells you its class code. The students join it with the cards that they have, and that class keeps their accounts from then on.
handover_code = Code of the class to hand off to
handover_confirm_title = Hand off to { $name }?
handover_confirm = Hand them off
handover_here_text = That is this class. It will keep the accounts of the students whom you check.
handover_namesakes =
    That class already has a student with the same name as: { $names }. If it is the same child, they will have two accounts there.
handover_all = Check all
handover_none = Uncheck all
handover_done =
    { $count ->
        [one] { $count } student was handed off
       *[other] { $count } students were handed off
    }
import_heading = Add students
import_found =
    { $count ->
        [one] { $count } student found. Check them, then import.
       *[other] { $count } students found. Check them, then import.
    }
import_given_name = First name
import_family_name = Last name
import_unlisted = These students aren't on the list, and stay in the class: { $names }.
import_keep = It is a student
import_left_out = You left it out. Check its box to put it back.
import_submit =
    { $count ->
        [one] Import { $count } student
       *[other] Import { $count } students
    }
reading_use =
    { $use ->
        [ignored] Ignored
        [name] Full name
        [name_family_first] Full name, last name first
        [given_name] First name
        [family_name] Last name
        [second_family_name] Second last name
        [preferred_given_name] Preferred first name
        [preferred_family_name] Preferred last name
        [id] The school's ID
        [list_number] List number
        [canvas_id] Canvas ID
        [username] Username
        [email] Email
        [role] Role
        [status] Status
        [active] Active (yes or no)
        [left] Has left (yes or no)
        [grade] Grade (blank for adults)
       *[other] { $use }
    }
cards_left_out = Others keep these students' accounts, so their usernames and secret words stay as they are, and work with this class's code: { $names }.
