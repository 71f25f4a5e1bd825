//! Questions that a calculator reads in one way, and a teacher may mean in another.

use std::sync::LazyLock;

use regex::{Regex, RegexSet};

use super::written::WrittenQuestion;
use crate::locales::{Locale, Phrase, t};

/// Each is tried on the expression, which has a bar in front if the question is worded.
const NOTATIONS: [(&str, Phrase); 6] = [
    (r"[0-9][·⋅][0-9]", t!(worksheet_raised_point)),
    (r"[0-9] +[(\[][0-9]+[)\]][ =?_]*$", t!(worksheet_marks)),
    (r" / .*÷|÷.* / ", t!(worksheet_spaced_slash)),
    (
        r"(?i)simpl.*[0-9] *: *[0-9]|[0-9] *: *[0-9].*simpl",
        t!(worksheet_colon),
    ),
    (r"^\|.*[0-9] *: *[0-9]", t!(worksheet_colon)),
    (
        r"^\|\(-?[0-9]+,[0-9]+\)$",
        t!(worksheet_answer_not_a_number),
    ),
];

static PATTERNS: LazyLock<RegexSet> = LazyLock::new(|| {
    RegexSet::new(NOTATIONS.map(|(pattern, _)| pattern)).expect("the patterns are fixed")
});

static WANTS_WHOLE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&Locale::any_cue(|cues| &cues.whole_answer)).expect("a test tries each cue")
});

/// What to ask the teacher, if the question could be misread.
pub fn about(question: &WrittenQuestion) -> Option<Phrase> {
    let wording = question.prompt.as_deref();
    let wants_whole = wording.is_some_and(|wording| WANTS_WHOLE.is_match(wording));
    if question.has_unclear_remainder(wants_whole) {
        return Some(t!(worksheet_what_of_remainder));
    }
    let bar = if wording.is_some() { "|" } else { "" };
    let found = PATTERNS.matches(&format!("{bar}{}", question.expression));
    found.iter().next().map(|at| NOTATIONS[at].1)
}
