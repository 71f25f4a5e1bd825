## Districts and their schools

only_district_keys = Only a district's key can do that. The server's operator makes one with `arithmus district add`.
say_which_school = A district's key must say which school, as in `?school_id=`. `GET /v1/schools` lists them.
not_a_school_id = It must be a school's `id`. `GET /v1/schools?external_id=` finds one by your own id.
no_such_district = There is no such district. `arithmus district list` shows them.
no_such_district_key = No district has that key. `arithmus district list` shows their ids.
district_exists = That district exists. `arithmus district key` makes another key for it.
school_has_a_district = That school is in another district.
several_such_schools = Several schools have that name. Give its id, from `arithmus school list`.
school_is_in_use = The school still has classes or accounts, or is the server's default school.
id_comes_from_import = This id comes from the district's import, so only an admin can change it.
class_comes_from_import = The district's import makes next year's classes, and archives this one.

## Signing on

id_is_in_another_school = That id is known in another of the district's schools, so no account was made. Send `create` as true to make a second one.
unknown_external_id = Nobody has that `external_id` in that role, and no account was made.
id_is_of_staff = That id is a member of staff's. Send `role` as `teacher` for them, or as `player` for a pupil with the same id.
id_in_several_schools = That id has an account in several of the district's schools. Say which with `?school_id=`.
user_has_left = The school's records say that this person has left. Ask the school's office.
no_teacher_with_id = None of the school's staff has that id.
no_such_assignment = There is no such assignment in your schools.
launched_by_its_lms = That assignment belongs to an LMS, and only a launch from there can open it.
work_is_not_theirs = That user neither teaches this assignment's class nor is set the work.
launch_link_used = This link has been used or is too old.
too_many_parent_tokens = A child can have { $most } parent tokens at most. Revoke one first.
parent_token_ended = This parent token has expired or was revoked. Ask the school for another.
parent_token_only_reads = A parent token is only for `GET /v1/child/progress`.
needs_parent_token = This needs a parent token, from `POST /v1/users/{"{"}id{"}"}/parent-tokens`.

## Webhooks

too_many_webhooks = There can be { $most } webhooks at most. Delete one first.
webhook_is_disabled = The webhook is disabled. Enable it first.
no_such_event = The feed has no such event. It may have expired, or been erased with its user.
webhook_not_a_url = It must be an http or https URL.
webhook_address_not_allowed = { $address } is not a public HTTPS address. The operator can allow its network with ARITHMUS_WEBHOOK_PRIVATE_NETWORKS.
webhook_too_slow = The receiver didn't answer within 10 seconds.
webhook_unreachable = The receiver can't be reached: { $cause }.

## Imports

too_many_imports = { $most } imports are waiting already. Let one finish, or delete it.
import_broke_off = The import stopped part of the way through. What it saved stays, and uploading the file again carries on.
import_id_of_another = A pupil of another name has this id. They lose it, and the row gets a new account. If they are one child, correct the name before importing.
import_id_of_another_class = A class with other teachers has this id. It loses the id, and the row gets a new class. If they are one class, take those teachers off it before importing.
import_large_loss = { $school } would lose { $lost } of its { $of } { $what ->
        [pupils] pupils
        [teachers] teachers
        [classes] classes
       *[other] enrolments
    }, so nothing is imported. If the export is whole, send it with `allow_large_losses=true`.
oneroster_not_a_zip = The file is not a zip that can be opened. Send the export as it came, whole and with no password.
oneroster_too_large = The zip unpacks to more than { $mib } MiB. Export fewer schools at a time.
oneroster_too_many_rows = { $file } has more than { $most } rows. Export fewer schools at a time.
oneroster_too_many_schools = The export has more than { $most } schools. Export fewer at a time.
oneroster_lacks_file = The zip has no { $file }. It needs orgs.csv, users.csv, classes.csv and enrollments.csv, and in version 1.2 roles.csv.
oneroster_file_twice = The zip has more than one { $file }. Send one export at a time.
oneroster_lacks_column = The first row of { $file } has no `{ $column }` heading.
oneroster_delta = The manifest says that { $file }.csv has only changes. Export in bulk mode, which has every row.
oneroster_no_schools = No row of orgs.csv has the type `school`.
oneroster_broken_row = Row { $row } of { $file } doesn't fit its headings. The file may be cut short, or have a stray quotation mark or separator.
oneroster_bad_id = The `sourcedId` in row { $row } of { $file } must have from 1 to { $most } characters.
oneroster_rounded_id = A spreadsheet has rounded the `sourcedId` in row { $row } of { $file }. Send the export without opening it.
oneroster_bad_date = The `{ $column }` in row { $row } of { $file } must be written as in 2027-01-31. A spreadsheet may have changed it.
oneroster_id_twice = Rows { $first } and { $row } of { $file } have the same `sourcedId`, but different names.
oneroster_wrong_encoding = The name in row { $row } of users.csv looks garbled when read as { $encoding }. Export as UTF-8, or name the file's encoding with `?encoding=`.
oneroster_name_garbled = The name looks garbled. Check it in the system that made the export.
oneroster_name_unusable = The name is missing or can't be used. An account that exists keeps its name, and no new one is made.
oneroster_student_and_parent = The user is both a student and a parent, so they get no account.
oneroster_in_no_school = The user is in none of the export's schools at present, so they get no account.
oneroster_unknown_school = The class's school is not among the schools in orgs.csv, so it was passed over.
oneroster_unknown_enrolment = The class or the user is not in the export, so the row was passed over.
oneroster_role_differs = The user's own role is not the one that this row gives them, so it was passed over.
oneroster_class_too_large = The class has more than { $most } pupils, so its members were left as they are.
