//! Judges an answer as a child types it.
//!
//! Text can have several readings: `12,340` is twelve thousand in some countries and twelve and a
//! bit in others. If any reading is right, so is the answer. Where we can't tell what was meant, we
//! ask again rather than mark it.

use num_integer::Integer;
use num_traits::CheckedAdd;

use super::expr::{Exact, Op, Style, number};
use super::parse::parse;
use super::problem::{Answer, Problem};
use super::typing::fold;
use crate::locales::{Phrase, Text, t};

const MAX_LENGTH: usize = 100;
const MAX_DIGITS: usize = 36;
/// Longest first, since the last is a part of the others.
const REMAINDER_WORDS: [&str; 11] = [
    "with a remainder of",
    "with remainder",
    "and remainder",
    "remainder of",
    "remainder",
    "resto",
    "reste",
    "rest",
    "rem",
    "r",
    "…",
];

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// `note` suggests a neater way to write the same value.
    Right { note: Option<String> },
    /// `given` is the value that was typed, for [`diagnose`](super::diagnose).
    Wrong { given: Answer },
    /// Not marked. `reason` says what to type instead.
    Unreadable { reason: &'static str },
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Whole,
    Decimal,
    Fraction { top: i128, bottom: i128 },
    Mixed { neat: bool },
}

#[derive(Clone, Copy)]
struct Reading {
    value: Exact,
    form: Form,
}

/// A [`Verdict`] whose words are still keys, so that a game can store them.
pub enum Marking {
    Right { note: Option<Text> },
    Wrong { given: Answer },
    Unreadable(Phrase),
}

pub fn judge(problem: &Problem, typed: &str) -> Verdict {
    match mark(problem, typed) {
        Marking::Right { note } => Verdict::Right {
            note: note.map(|note| note.to_string()),
        },
        Marking::Wrong { given } => Verdict::Wrong { given },
        Marking::Unreadable(reason) => Verdict::Unreadable {
            reason: reason.as_str(),
        },
    }
}

pub fn mark(problem: &Problem, typed: &str) -> Marking {
    if typed.chars().count() > MAX_LENGTH {
        return Marking::Unreadable(t!(answer_too_long));
    }
    let folded = fold(typed);
    let text = match folded.split_once('=') {
        Some((before, after)) if before.trim().is_empty() || restates(problem, before) => after,
        _ => &folded,
    };
    let text = text.trim().trim_end_matches(['.', '!', '?', ' ']);
    if text.is_empty() {
        return Marking::Unreadable(t!(answer_empty));
    }
    if problem.wants_remainder() {
        mark_remainder(problem, text)
    } else {
        mark_exact(problem, text)
    }
}

fn is_the_problem(problem: &Problem, text: &str) -> bool {
    let Ok(expr) = parse(text) else {
        return false;
    };
    Problem::new(expr, false).is_ok_and(|typed| typed.expr == problem.expr)
}

/// The problem, or its two numbers the other way round. Any sum of the same value would let a
/// player probe for free.
fn restates(problem: &Problem, text: &str) -> bool {
    if is_the_problem(problem, text) {
        return true;
    }
    let Some((op @ (Op::Add | Op::Mul), a, b)) = problem.expr.as_pair() else {
        return false;
    };
    parse(text).is_ok_and(|typed| typed.as_pair() == Some((op, b, a)))
}

fn mark_remainder(problem: &Problem, text: &str) -> Marking {
    let numbers: Vec<Exact> = readings(text)
        .iter()
        .filter(|reading| !is_fraction(reading))
        .map(|reading| reading.value)
        .collect();
    let whole = numbers.iter().find(|value| value.is_integer());
    let bare_quotient = whole.map(|whole| Answer::divided(whole.to_integer(), 0));
    let Some(given) = with_remainder(text).or(bare_quotient) else {
        return Marking::Unreadable(t!(answer_needs_remainder));
    };
    let right_otherwise =
        problem.answer.remainder == Some(0) && numbers.contains(&problem.answer.value);
    if given == problem.answer || right_otherwise {
        Marking::Right { note: None }
    } else {
        Marking::Wrong { given }
    }
}

fn is_fraction(reading: &Reading) -> bool {
    matches!(reading.form, Form::Fraction { .. } | Form::Mixed { .. })
}

fn with_remainder(text: &str) -> Option<Answer> {
    let before_left_over = text.strip_suffix("left over").or(text.strip_suffix("left"));
    let (quotient, remainder) = match before_left_over {
        Some(rest) => rest.split_once("and").or_else(|| rest.split_once("with"))?,
        None => REMAINDER_WORDS
            .iter()
            .find_map(|word| text.split_once(fold(word).as_str()))?,
    };
    let trim = |part: &str| grouped(part.trim_matches([' ', ',', '.', ':', '=', '(', ')']));
    Some(Answer::divided(trim(quotient)?, trim(remainder)?))
}

fn mark_exact(problem: &Problem, text: &str) -> Marking {
    let right = problem.answer.value;
    let readings = match with_remainder(text) {
        Some(Answer {
            value,
            remainder: Some(0),
        }) => vec![Reading {
            value,
            form: Form::Whole,
        }],
        Some(_) => return Marking::Unreadable(t!(answer_takes_no_remainder)),
        None => readings(text),
    };
    if is_typed_back(problem, text, &readings) {
        return Marking::Unreadable(t!(answer_is_the_question));
    }
    if let Some(reading) = readings.iter().find(|r| r.value == right) {
        let neat = match reading.form {
            Form::Fraction { top, bottom } => bottom > 1 && top.gcd(&bottom) == 1,
            Form::Mixed { neat } => neat,
            Form::Whole | Form::Decimal => true,
        };
        let note = (!neat).then(|| {
            let simplest = number(right, Style::Pretty);
            t!(feedback_simplest_form, simplest)
        });
        return Marking::Right { note };
    }
    if readings.iter().any(|r| r.form == Form::Decimal) && !has_exact_decimal(right) {
        return Marking::Unreadable(t!(answer_needs_fraction));
    }
    match readings.first() {
        Some(reading) => Marking::Wrong {
            given: Answer::exact(reading.value),
        },
        None if text.ends_with("/0") => Marking::Unreadable(t!(answer_zero_denominator)),
        None => Marking::Unreadable(t!(answer_not_a_number)),
    }
}

fn is_typed_back(problem: &Problem, text: &str, readings: &[Reading]) -> bool {
    match problem.expr.as_whole_pair() {
        Some((Op::Div, a, b)) => {
            let in_lowest_terms = a.gcd(&b) == 1 && b.abs() > 1 && (a > 0 || b > 0);
            let as_asked = Form::Fraction { top: a, bottom: b };
            !in_lowest_terms && readings.iter().any(|r| r.form == as_asked)
        }
        _ => readings.is_empty() && is_the_problem(problem, text),
    }
}

fn has_exact_decimal(value: Exact) -> bool {
    let mut bottom = *value.denom();
    for factor in [2, 5] {
        while bottom % factor == 0 {
            bottom /= factor;
        }
    }
    bottom == 1
}

/// Every value that the text could mean, likeliest first.
fn readings(text: &str) -> Vec<Reading> {
    let Unsigned { negative, text } = unsigned(text);
    let mut found = match text.split_once('/').or_else(|| text.split_once("over")) {
        Some((top, bottom)) => fractions(top.trim(), bottom.trim()),
        None => {
            let whole = grouped(text).map(|n| Reading {
                value: n.into(),
                form: Form::Whole,
            });
            whole.into_iter().chain(decimal(text)).collect()
        }
    };
    for reading in found.iter_mut().filter(|_| negative) {
        reading.value = -reading.value;
        if let Form::Fraction { top, .. } = &mut reading.form {
            *top = -*top;
        }
    }
    found
}

struct Unsigned<'a> {
    negative: bool,
    text: &'a str,
}

/// Takes off one sign, and brackets on either side of it.
fn unsigned(text: &str) -> Unsigned<'_> {
    let text = unbracketed(text);
    let after_minus = ["-", "minus", "negative"]
        .iter()
        .find_map(|sign| text.strip_prefix(sign));
    let rest = after_minus.or(text.strip_prefix('+')).unwrap_or(text);
    Unsigned {
        negative: after_minus.is_some(),
        text: unbracketed(rest),
    }
}

fn unbracketed(text: &str) -> &str {
    let text = text.trim();
    let inside = text
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'));
    inside
        .filter(|inside| inside.find('(') <= inside.find(')'))
        .map_or(text, str::trim)
}

fn fractions(top: &str, bottom: &str) -> Vec<Reading> {
    let signed = |text: &str| {
        let Unsigned { negative, text } = unsigned(text);
        grouped(text).map(|n| if negative { -n } else { n })
    };
    let Some(bottom) = signed(bottom).filter(|&n| n != 0) else {
        return vec![];
    };
    let mixed = || {
        let (whole, top) = ["and", "&", "_", " "]
            .iter()
            .find_map(|joint| top.rsplit_once(joint))?;
        mixed_reading(grouped(whole.trim())?, grouped(top.trim())?, bottom)
    };
    // In `1 234 567/890` any space could end the whole part.
    let other_splits = top.match_indices(' ').filter_map(|(at, _)| {
        mixed_reading(grouped(&top[..at])?, grouped(&top[at + 1..])?, bottom)
    });
    let plain = signed(top).filter(|_| !top.starts_with(['-', '+']));
    let plain = plain.map(|top| Reading {
        value: Exact::new(top, bottom),
        form: Form::Fraction { top, bottom },
    });
    mixed()
        .into_iter()
        .chain(other_splits)
        .chain(plain)
        .collect()
}

fn mixed_reading(whole: i128, top: i128, bottom: i128) -> Option<Reading> {
    let value = Exact::from(whole)
        .checked_add(&Exact::new(top, bottom))
        .filter(|_| bottom.is_positive())?;
    Some(Reading {
        value,
        form: Form::Mixed {
            neat: top < bottom && top.gcd(&bottom) == 1,
        },
    })
}

fn decimal(text: &str) -> Option<Reading> {
    let (at, mark) = text.char_indices().rfind(|(_, c)| matches!(c, '.' | ','))?;
    let whole = &text[..at];
    let part = &text[at + 1..];
    if whole.contains(mark) {
        return None;
    }
    let whole = if whole.is_empty() { 0 } else { grouped(whole)? };
    let top = plain_digits(part)?;
    let bottom = 10_i128.checked_pow(part.len() as u32)?;
    Some(Reading {
        value: Exact::new(whole.checked_mul(bottom)?.checked_add(top)?, bottom),
        form: Form::Decimal,
    })
}

/// A whole number, perhaps with one kind of mark between its thousands (or lakhs).
fn grouped(text: &str) -> Option<i128> {
    let Some(mark) = text.chars().find(|c| matches!(c, ',' | '.' | ' ' | '\'')) else {
        return plain_digits(text);
    };
    let mut groups: Vec<&str> = text.split(mark).collect();
    if mark == ',' {
        groups = groups.into_iter().map(str::trim_start).collect();
    }
    let [first, middle @ .., last] = groups.as_slice() else {
        return None;
    };
    let fits =
        |size| (1..=size).contains(&first.len()) && middle.iter().all(|group| group.len() == size);
    let is_grouped = (fits(3) || fits(2)) && last.len() == 3 && !first.starts_with('0');
    if !is_grouped {
        return None;
    }
    plain_digits(&groups.concat())
}

fn plain_digits(text: &str) -> Option<i128> {
    if text.len() > MAX_DIGITS || !text.bytes().all(|b| b.is_ascii_digit()) {
        return None;
    }
    text.parse().ok()
}
