## What went wrong, in words for a child or a teacher.

connection_lost = No connection. We will carry on as soon as it is back.

error_page = That page didn't open
error_try_again = Try again
error_unexpected = Something went wrong. Reload the page.
error_out_of_date = Someone has changed this since you opened it. Reload the page, and try again.
error_quoted = “{ $words }”
error_in_field = { $label }: { $words }
error_on_row = Row { $row }: { $words }

slip_missing = Fill this in first.
slip_too_short = It needs { $least } characters or more.
slip_too_small = It must be { $least } or more.
slip_too_big = It can't be more than { $most }.
slip_unreadable =
    { $type ->
        [number] Type a whole number, in digits.
        [datetime-local] Give both a date and a time.
        [url] Type the whole address, starting with https://.
       *[other] Check what you typed.
    }

error_wait_seconds =
    { $seconds ->
        [one] a second
       *[other] { $seconds } seconds
    }
error_wait_minutes =
    { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    }
error_with_code =
    { $code ->
        [offline] We couldn't reach Arithmus. Check your connection, and try again.
        [unknown_game] This game can't be played here.
        [not_found] We can't find that. It may have been removed, or it may be someone else's.
        [rate_limited] That was a lot at once! Wait { $wait }, then try again.
        [too_many_attempts] There have been too many wrong tries. Wait { $wait }, then try again.
        [too_many_open_sessions] You have too many saved games to start another. Finish one or give one up: they are in History.
        [attempt_in_progress] You have started this work already. Reload the page to carry on with it.
        [unauthenticated] You have been signed out. Sign in again.
        [invalid_token] You have been signed out. Sign in again.
        [token_expired] You have been signed out. Sign in again.
        [version_mismatch] This game has moved on in another window. Reload the page.
        [stale_question] This game has moved on in another window. Reload the page.
        [body_too_large] That is too big to send. Try a smaller file, or less text.
        [refused] That was turned away before it reached Arithmus. If it was a file, try a smaller one.
        [request_timeout] The connection was too slow. Try again.
        [busy] Arithmus is busy just now, and nothing was changed. Try again in a moment.
        [overloaded] Arithmus is busy just now, and nothing was changed. Try again in a moment.
        [database_unavailable] Arithmus can't save or look up anything just now. Try again in a moment.
       *[other] Something went wrong at our end. Try again, and if it keeps happening, tell whoever looks after Arithmus for you.
    }
