home_open_heading = Keep playing
assignment_not_set = Your teacher hasn't assigned this one to you.
