lms_has_later_score = The LMS has a grade for this student with the same or a later time. Arithmus will try again.
lms_refuses_score = The LMS wouldn't take a grade for this student ({ $status }). Check that they are enrolled as a student and that the activity is published, then send it again.
registration_description = Math games with step-by-step solutions
lms_pupil_unknown = The student doesn't come from the LMS.
