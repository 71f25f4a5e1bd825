## Inside an LMS, for anyone.

nav_activity = This activity
back_to_activity = Back to the activity
launch_over_title = Back to your course
launch_over_text = Open this activity from your course again to carry on.
portal_over_title = Back to your school's site
portal_over_text = Open this again from your school's site to carry on.
preview = Preview
preview_notice = This is a preview. It is never graded.
preview_for_visitor = You aren't a pupil of this course, so you get a preview that is never graded.
assignment_needs_launch = Open this activity from your course to play it.
assignment_replaced = Your teacher has changed this activity. Open it again from your course.
assignment_begun_heading = The game that you began
assignment_begun_text = Your teacher has changed this activity since you began. You can still finish your game, and it counts until a try at the new one is over.
assignment_earlier_grade = Your teacher has changed this activity. Your grade of { $grade } stands until a try at the new game is over, even one that you give up.

## For teachers: how work stands with the LMS.

unsent_heading = Grades that the LMS doesn't have yet
unsent_table = Grades to send
unsent_assignment = Assignment
unsent_status = Status
unsent_status_name =
    { $status ->
        [pending] Pending
        [refused] Refused
       *[other] { $status }
    }
unsent_reason = Why
unsent_resend = Send again

linked_heading = In your LMS
linked_activity = Pupils can play this only by opening it in the course. Choose its game there.
linked_set_here = This work was set here, and is not an activity in the course. Pupils find it when they open any Arithmus activity there.
linked_graded = Its grades go to the course's gradebook.
linked_ungraded = It has no column in the course's gradebook, so its grades stay here.
linked_not_in_gradebook = Not in the course's gradebook
linked_replaced = This is an earlier version of an activity, and nobody can start it now. The class's assignments have the present one.
linked_earlier = Its game was changed after pupils had begun. A pupil's grade from the earlier game stands in the LMS until a try at this one is over.
linked_delete = The course keeps the grades that it has, and the activity, which starts again from nothing when it is next opened. To remove it, delete it in the LMS.
linked_add_column = Add a gradebook column
linked_add_column_text = The course gets a column out of 100, which counts in its total unless you change that there. The grades so far will be sent to it.
linked_add_column_confirm = Add the column

afresh = Start pupils afresh
afresh_one_title = Start “{ $title }” afresh?
afresh_all_title = Start all of this course's activities afresh?
afresh_text = Use this after resetting the course. Everyone gets all their tries back. Excusals, extensions and a due time that has passed are taken away. The results so far stay here as an earlier version, but no longer go to the course's gradebook. This can't be undone. Work that you set in Arithmus is left as it is: copy it to set it again.
afresh_confirm = Start afresh
