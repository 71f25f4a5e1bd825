no_own_password = This account has no password of its own. A guest can register; a student can ask for a new card.
school_keeps_account = Your school manages this account. Ask your teacher.
bad_staff_role = It must be `teacher` or `admin`. Students come from a roster.
only_staff_have_passwords = Only staff have a password. Give a student a new card instead.
only_staff_are_edited_here = Only staff, and a student's `external_id`, can be changed here. Rename a student in their class, and an LMS's people in the LMS.
