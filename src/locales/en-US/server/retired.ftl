lms_no_grade_to_send = The student is excused or wasn't assigned this work, so there is no grade to send. Any that the LMS has already must be cleared there.
