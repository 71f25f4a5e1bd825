use std::collections::BTreeSet;

use super::{Locale, Phrase, Text, all_of, keys, one_of};

/// A message whose key begins with one of these can end up in the database.
const STORED_PREFIXES: [&str; 7] = [
    "clue_",
    "feedback_",
    "hint_",
    "list_",
    "lms_",
    "mistake_",
    "step_",
];
const LEDGER: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/promises/stored_messages.txt"
);

#[test]
fn a_message_that_was_ever_stored_can_still_be_put_into_words() {
    let ledger = std::fs::read_to_string(LEDGER).unwrap();
    let ledger: BTreeSet<&str> = ledger
        .lines()
        .filter(|line| !line.starts_with('#'))
        .collect();
    let is_stored = |key: &str| STORED_PREFIXES.iter().any(|prefix| key.starts_with(prefix));
    let stored = keys::ALL.iter().filter(|(key, _)| is_stored(key));
    let today: Vec<String> = stored
        .map(|(key, arguments)| [&[*key], *arguments].concat().join(" "))
        .collect();
    let today: BTreeSet<&str> = today.iter().map(String::as_str).collect();

    let gone = Vec::from_iter(ledger.difference(&today).copied()).join("\n");
    assert!(
        gone.is_empty(),
        "Stored games may name these, with these arguments. Keep them in a retired.ftl, \
         and give new wording a new key:\n{gone}"
    );
    let new = Vec::from_iter(today.difference(&ledger).copied()).join("\n");
    assert!(new.is_empty(), "Add these lines to {LEDGER}:\n{new}");
}

#[test]
fn a_text_is_stored_as_keys_and_reads_back_the_same() {
    let text = t!(
        hint_reveal,
        place = t!(hint_place, row = 1, column = 2),
        digit = 7
    )
    .then(t!(feedback_right));
    let json = serde_json::to_string(&text).unwrap();
    assert!(
        json.contains("hint_reveal") && !json.contains("The cell"),
        "{json}"
    );
    let read: Text = serde_json::from_str(&json).unwrap();
    assert_eq!(
        read.to_string(),
        "The cell in row 1, column 2 is 7. That's right!"
    );
}

#[test]
fn words_that_were_stored_and_words_that_were_typed_stay_as_they_are() {
    let old: Text = serde_json::from_str(r#""feedback_right { $x }""#).unwrap();
    assert_eq!(old.to_string(), "feedback_right { $x }");
    assert_eq!(
        t!(ask_value, problem = "{ $problem }").to_string(),
        "What is { $problem }?"
    );
}

#[test]
fn plurals_follow_the_number_and_large_numbers_stay_exact() {
    let count_up = |steps: i128| t!(step_count_up, a = 9, b = 8, counts = "9", steps).to_string();
    assert!(count_up(1).ends_with("That takes 1 step."));
    assert!(count_up(2).ends_with("That takes 2 steps."));
    for large in [999_999_999_999_999, (1 << 53) + 1, 10_i128.pow(30) + 1] {
        assert!(count_up(large).ends_with(&format!("That takes {large} steps.")));
    }
}

#[test]
fn lists_of_any_length_read_as_english() {
    assert_eq!(one_of([1]).to_string(), "1");
    assert_eq!(one_of([1, 2, 3]).to_string(), "1, 2 or 3");
    assert_eq!(all_of(["a", "b"]).to_string(), "a and b");
}

#[test]
fn numbers_are_written_for_the_reader_and_what_people_typed_is_not() {
    let text = t!(
        worksheet_answer_differs,
        given = "12345.6",
        answer = Text::maths("12345.6")
    )
    .then(t!(class_full, most = 20_000));
    let stored: Text = serde_json::from_str(&serde_json::to_string(&text).unwrap()).unwrap();
    for (tag, numbers) in [
        ("en-GB", ["12345.6", "20000"]),
        ("en-US", ["12,345.6", "20,000"]),
        ("es-ES", ["12.345,6", "20.000"]),
    ] {
        let words = Locale::nearest(tag).unwrap().scope(|| stored.to_string());
        assert!(words.contains("12345.6"), "{words}");
        assert!(numbers.iter().all(|it| words.contains(it)), "{words}");
    }
    assert_eq!(Locale::current(), Locale::DEFAULT);
}

#[test]
fn each_locale_has_enough_words_for_names_and_secret_words_that_are_easy_to_type() {
    let words = |list: Phrase| BTreeSet::from_iter(list.as_str().split_whitespace());
    let lists = [
        t!(nickname_adjectives),
        t!(nickname_animals),
        t!(easy_words),
    ];
    let fewest = lists.map(|list| words(list).len());
    for locale in Locale::all() {
        locale.scope(|| {
            for (list, fewest) in lists.into_iter().zip(fewest) {
                assert!(words(list).len() >= fewest, "{locale:?} {list:?}");
            }
            let letters = t!(easy_words).as_str().replace(char::is_whitespace, "");
            assert!(letters.chars().all(|letter| letter.is_ascii_lowercase()));
        });
    }
}

#[test]
fn every_locales_cues_are_patterns() {
    let cues: [fn(&super::settings::Cues) -> &str; 4] = [
        |cues| &cues.fraction,
        |cues| &cues.whole_answer,
        |cues| &cues.question,
        |cues| &cues.marks,
    ];
    for cue in cues {
        let pattern = regex::Regex::new(&Locale::any_cue(cue)).unwrap();
        assert!(!pattern.is_match("12 + 4"));
    }
}
