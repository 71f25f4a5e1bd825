### Accounts, passwords, API keys and schools.

only_guest_history = Only a guest's history can be kept, and this token is not a guest's.
bad_username = It must be 3 to 64 letters or digits, with no spaces. It can also have any of . _ - @ +
username_taken = That username is taken. Choose another.
no_own_password = This account has no password of its own. A guest can register; a pupil can ask for a new card.
school_keeps_account = Your school looks after this account. Ask your teacher.
no_scopes = Give at least one of `tokens`, `classes` and `results`.
no_such_key = The school has no such key.
no_such_school = There is no such school. Add it with `arithmus school add`.
bad_staff_role = It must be `teacher` or `admin`. Pupils come from a roster.
only_staff_have_passwords = Only staff have a password. Give a pupil a new card instead.
no_such_user = There is no such user.
only_staff_are_edited_here = Only staff, and a pupil's `external_id`, can be changed here. Rename a pupil in their class, and an LMS's people in the LMS.
