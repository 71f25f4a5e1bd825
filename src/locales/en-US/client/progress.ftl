skills_key_level =
    { $level ->
        [learning] Learning: you have gotten started.
        [secure] Secure: you get most of them right.
       *[mastered] Mastered: 9 or 10 of your last 10 were right.
    }
skills_map_text = Here is your map. Press any step to practice it.
