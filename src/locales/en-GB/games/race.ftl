### What a race tells a racer or a host who is too early or too late.

race_actions = only answers, because it is part of a race
race_wait_for_start = The race hasn't started yet. Wait for your teacher.
race_wait_while_paused = The race is paused. Wait for your teacher.
race_wait_for_next = You have answered this question. Wait for the next one.
race_too_late = The time for answering is over.
race_is_at_own_pace = Racers go at their own pace in this race, so there is no question to close or open.
race_is_over = This race has finished.
race_has_not_started = This race hasn't started. Start it first.
