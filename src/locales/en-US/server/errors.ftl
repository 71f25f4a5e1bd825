code_invalid_credentials = The username, password or class code is wrong. A student needs the code of a class that they are in.
code_unreadable_answer = Nothing was graded. Show the detail to the player and let them type again.
bad_time = It must be a date and time with an offset, such as 2027-01-31T16:00:00Z or 2027-01-31T11:00:00-05:00.
