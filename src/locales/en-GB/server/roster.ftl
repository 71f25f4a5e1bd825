### Why a class list, or a row of one, is skipped or refused.

roster_nothing_imported = Nothing was imported.
roster_on_row = Row { $row }: { $reason }
roster_more_problems = `errors` lists all { $count } problems.

## How a program settles a problem. A screen has controls instead.

remedy_encoding = To say how the text is encoded, send `encoding`, such as `windows-1250`, `macintosh` or `utf-16le`.
remedy_sheet = To choose, send its name in `sheet`.
remedy_heading_row = Send the number of the row with the headings in `heading_row`, or 0 if there is none.
remedy_columns = To say what columns hold, send `columns`, as in `A:ignored,B:given_name,C:family_name`.
remedy_keep_rows = Put the row's number in `keep_rows` if it is a pupil, or in `skip_rows` if not.
remedy_skip_rows = To go on without that row, put its number in `skip_rows`.
remedy_matches = Answer in `matches`, with the row's number, a colon, and that id or `new`.

## The parameters.

unknown_encoding = It must be a WHATWG label, such as `utf-8`, `windows-1250` or `macintosh`.
not_a_pair = “{ $item }” needs a colon, as in `B:given_name` or `3:new`.
not_a_column = “{ $item }” is not a column's letter.
not_a_row = “{ $item }” is not a row's number.
not_a_match = “{ $item }” is neither `new` nor a pupil's id.
stated_twice = It gives the same row or column twice.
row_kept_and_skipped = Row { $row } is in `skip_rows` too.
row_has_no_pupil = There is no pupil on row { $row }.
roster_sent_as_form = Send the file itself as the body, as `curl --data-binary @FILE` does. A form goes to `/roster/file`.

## The file.

roster_too_many_rows = The file has more than { $most } rows. Upload one class at a time.
roster_too_many_pupils = The file has more than { $most } pupils. Upload one class at a time.
roster_empty = There are no pupils in the file. Put one name in each row, under the heading Name.
roster_all_skipped = There are no pupils in the file, since every row was skipped. Here is why the last was. { $reason }
roster_single_line = The file is a single line. With curl, send it with --data-binary, since -d drops line breaks. If it is one pupil's name, end the line.
roster_wrong_kind = This is not a CSV, TSV or xlsx file, or it has a password, or its encoding can't be told. Save it as xlsx or CSV.
roster_bad_json = The JSON list can't be read: { $error }.
roster_unreadable_workbook = The workbook can't be read. Save it again as xlsx, or as CSV.
roster_workbook_too_large = The workbook is too large once unpacked. Choose one sheet, or copy the class list into a new workbook.
roster_no_such_sheet = The workbook has no visible sheet called “{ $name }”.
roster_either_sheet = The sheets “{ $one }” and “{ $other }” could each be the class list.
roster_sheet_left_out = Only one sheet is read, so “{ $name }” was left out.

## Its headings and columns.

roster_column = { $letter } (“{ $heading }”)
roster_heading_row_empty = It is empty, so it can't have the headings.
roster_heading_or_pupil = It isn't clear whether the list has headings. Say which row has them, if any.
roster_no_headings = There are no headings that we know, so the names could be in column { $one }, in column { $other }, or in both. Say what each holds, or add a row with “First name” and “Last name”.
roster_no_names = No column is headed as the pupils' names. The columns are { $columns }.
roster_no_given_names = Column { $column } has surnames, but none has given names.
roster_no_such_column = The list has no column { $letter }.
roster_either_column = Columns { $one } and { $other } could each hold the pupils' names. If they are two lists, import one and then the other.
roster_two_lists = The columns give two names on each row. If they are two lists side by side, import one and then the other.
roster_status_codes = Column { $column } has codes that we don't know. Leave out the rows of those who have left, and say that the column is to be ignored.
roster_lost_surnames = Column { $names } has no surnames, and column { $other } may have them.
roster_codes_for_names = Column { $column } seems to hold ids or addresses, not names.
roster_lists_others = Column { $column } suggests a list of staff, classes or schools, not pupils.

## Rows that are left out.

skipped_as_asked = You left it out.
skipped_title = It is above the list, so it is taken for a title.
skipped_hidden = It is hidden, or filtered out.
skipped_no_name = It has no name.
skipped_headings = It repeats the headings.
skipped_formula_error = It has a formula's error where the name should be.
skipped_test_student = It is the LMS's test student.
skipped_summary = It is a total, an average or the like.
skipped_note = It is a note, not a name.
skipped_label = It labels a part of the list.
skipped_comment = It is a comment.
skipped_role = The role is { $role }.
skipped_status = The status is { $status }.
skipped_not_active = It is marked as not active, or as having left.
skipped_no_grade = It has no grade, and the file has no roles, so it is taken for an adult.
skipped_repeat = It repeats row { $row }.

## Rows that may or may not be pupils.

doubt_title = “{ $name }” may be a title or a heading, or it may be a pupil.
doubt_not_a_name = “{ $name }” may not be a child's name.
doubt_more_than_a_name = “{ $name }” seems to hold something besides one child's name. Correct it, unless it is right.
doubt_section = “{ $name }” comes under “{ $label }”, so may not be a pupil.
doubt_remark = “{ $name }” is marked “{ $remark }”, so may not be a pupil.
doubt_role = “{ $name }” has the role “{ $role }”, which may not be a pupil's.
doubt_adult = “{ $name }” may be an adult.
doubt_status = “{ $name }” has the status “{ $status }”, which may mean that they have left.
doubt_leaving_date = “{ $name }” has the leaving date { $date }, and may have left.
doubt_extra_cells = “{ $name }” has more cells than there are headings, so part of the name may be missing. Put quotes round a name with a comma in it, or head every column.

## Names and ids.

name_runs_on = A quotation mark is never closed, so several rows have run together.
name_lacks_given = The given name is missing.
name_unusable = The name can't be used. { $reason }
name_garbled = The name has a garbled letter.
name_garbled_by = “{ $name }” has symbols that suggest the wrong encoding. The file was read as { $encoding }. Choose another, or correct the name and save the file as “CSV UTF-8”.
name_garbled_before = “{ $name }” has symbols that suggest it was opened with the wrong encoding before this workbook was saved. Correct the name, or upload the original file.
name_has_no_letters = The name has no letters in it.
name_has_formula_error = Part of the name is a formula's error, { $error }.
name_needs_comma = It isn't clear where the surname ends in “{ $name }”. Put a comma after it.
roster_bad_id = An id, username or email is longer than { $most } characters, or runs over several lines.
roster_rounded_id = A spreadsheet has rounded the id to { $id }. Export the list again, and upload it without opening it.
roster_same_id = It has the same id or username as row { $row }, which is another pupil.

## Which pupil a row means.

roster_id_of_earlier_row = Its id is that of a pupil on another row.
roster_id_of_another_name = Its id or username belongs to a pupil of this school with another name. Correct it, or ignore that column.
id_of_another_pupil = It belongs to a pupil of this school with another name.
roster_matched_twice = It is matched to the same pupil as another row.
roster_match_not_yours = It is matched to someone who is neither in this class nor has an account that you keep.
roster_same_child = Is “{ $name }” a new child, or the pupil “{ $other }” ({ $id })?
note_not_renamed = The list says “{ $name }”, but only those who keep the account can rename it.
note_put_back = They were in this class before. Their card and grades come back with them.
note_kept_by_others = They go on signing in as they do now. You don't keep their account, so for a new card ask whoever does, or an admin.
note_namesake = Row { $row } has the same name, so these are two children.
note_same_number = Another class has a pupil with this name and number. If yours is a different child, say so before importing.
note_matched_in_order = The class has more than one pupil of this name, and they are matched in order. Check the username.
