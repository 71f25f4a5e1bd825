connection_lost = No connection. We will continue as soon as it is back.
slip_missing = Fill this out first.
error_with_code =
    { $code ->
        [offline] We couldn't reach Arithmus. Check your connection, and try again.
        [unknown_game] This game can't be played here.
        [not_found] We can't find that. It may have been removed, or it may be someone else's.
        [rate_limited] That was a lot at once! Wait { $wait }, then try again.
        [too_many_attempts] There have been too many wrong tries. Wait { $wait }, then try again.
        [too_many_open_sessions] You have too many saved games to start another. Finish one or give one up: they are in History.
        [attempt_in_progress] You have started this work already. Reload the page to continue with it.
        [unauthenticated] You have been signed out. Sign in again.
        [invalid_token] You have been signed out. Sign in again.
        [token_expired] You have been signed out. Sign in again.
        [version_mismatch] This game has moved on in another window. Reload the page.
        [stale_question] This game has moved on in another window. Reload the page.
        [body_too_large] That is too big to send. Try a smaller file, or less text.
        [refused] That was turned away before it reached Arithmus. If it was a file, try a smaller one.
        [request_timeout] The connection was too slow. Try again.
        [busy] Arithmus is busy right now, and nothing was changed. Try again in a moment.
        [overloaded] Arithmus is busy right now, and nothing was changed. Try again in a moment.
        [database_unavailable] Arithmus can't save or look up anything right now. Try again in a moment.
       *[other] Something went wrong on our end. Try again, and if it keeps happening, tell whoever manages Arithmus for you.
    }
