report_no_longer_set = This work is no longer assigned to you, so it gives no grade.
