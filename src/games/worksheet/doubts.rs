//! Notation that a calculator reads in one way, and a worksheet may mean in another.

use std::sync::LazyLock;

use regex::RegexSet;

use super::written::WrittenQuestion;
use crate::locales::{Phrase, t};

/// Each is tried on the expression, which has a bar in front if the question is worded.
const DOUBTS: [(&str, Phrase); 5] = [
    (r"[0-9][·⋅][0-9]", t!(worksheet_raised_point)),
    (r"[0-9] +[(\[][0-9]+[)\]][ =?_]*$", t!(worksheet_marks)),
    (r" / .*÷|÷.* / ", t!(worksheet_spaced_slash)),
    (
        r"(?i)simpl.*[0-9] *: *[0-9]|: *[0-9].*simpl",
        t!(worksheet_colon),
    ),
    (r"^\|.*[0-9]:[0-9]", t!(worksheet_colon)),
];

static PATTERNS: LazyLock<RegexSet> = LazyLock::new(|| {
    RegexSet::new(DOUBTS.map(|(pattern, _)| pattern)).expect("the patterns are fixed")
});

/// What to ask the teacher, if the question could be misread.
pub fn about(question: &WrittenQuestion) -> Option<Phrase> {
    let bar = if question.prompt.is_some() { "|" } else { "" };
    let found = PATTERNS.matches(&format!("{bar}{}", question.expression));
    found.iter().next().map(|at| DOUBTS[at].1)
}
