//! Judges an answer as a child types it.
//!
//! If any reading of the text is right, so is the answer. Where we can't tell what was meant, we
//! ask again rather than mark it. Whether we ask again doesn't depend on whether the value is
//! right, or a player could probe for free.

mod readings;

use std::sync::LazyLock;

use num_integer::Integer;
pub use readings::Form;
use readings::{Reading, is_joined_mixed_number, readings, with_remainder};

use super::digits::decimal_places;
use super::expr::{Exact, Expr, Op};
use super::missing;
use super::problem::{Answer, Problem};
use super::task::{End, Task};
use super::typing::{CURRENCIES, fold};
use super::write::Notation;
use crate::locales::{Locale, Phrase, Phrasebook, Text, t};

const MAX_LENGTH: usize = 100;

/// A child may read one language and answer in another.
static ANY_LANGUAGE: LazyLock<Phrasebook> = LazyLock::new(|| {
    Phrasebook::into_english(Locale::offered().map(|locale| &locale.settings().answer_words))
});

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// `note` suggests a neater way to write the same value.
    Right { note: Option<String> },
    /// `given` is the value that was typed, for [`diagnose`](super::diagnose).
    Wrong { given: Answer },
    /// Not marked. `reason` says what to type instead.
    Unreadable { reason: &'static str },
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
    let is_preamble = |before: &str| restates(problem, before);
    match result_in(typed, is_preamble) {
        Ok(text) if is_typed_back(problem, &text) && !is_joined_mixed_number(&text) => {
            Marking::Unreadable(t!(answer_is_the_question))
        }
        Ok(text) => mark_result(problem, &text),
        Err(reason) => Marking::Unreadable(reason),
    }
}

/// For a problem whose expression the child can't see. No reply shows whether they typed it.
pub fn mark_unseen(problem: &Problem, typed: &str) -> Marking {
    let wants_whole = problem.answer_format() == "integer";
    let is_fraction = |text: &str| readings(text).iter().any(|it| it.form.is_fraction());
    match result_in(typed, |_| true) {
        // `56/7` is the calculation, and not its result.
        Ok(text) if wants_whole && is_fraction(&text) => {
            Marking::Unreadable(t!(answer_wants_whole))
        }
        Ok(text) => mark_result(problem, &text),
        Err(reason) => Marking::Unreadable(reason),
    }
}

/// The text without punctuation, or what stands before an equals sign.
fn result_in(typed: &str, is_preamble: impl Fn(&str) -> bool) -> Result<String, Phrase> {
    if typed.chars().count() > MAX_LENGTH {
        return Err(t!(answer_too_long));
    }
    let folded = fold(typed);
    let folded = ANY_LANGUAGE.translate(&folded);
    let text = match folded.split_once('=') {
        Some((before, after)) if before.trim().is_empty() || is_preamble(before) => after,
        _ => &folded,
    };
    match text.trim().trim_end_matches(['.', '!', '?', ' ']) {
        "" => Err(t!(answer_empty)),
        text => Ok(text.into()),
    }
}

fn is_the_problem(problem: &Problem, text: &str) -> bool {
    Problem::parse(text, false).is_ok_and(|typed| typed.task == problem.task)
}

/// The problem, or its two numbers the other way round, but not any sum of the same value.
fn restates(problem: &Problem, text: &str) -> bool {
    let is_written = |expr: &Expr| {
        Problem::new(expr.clone(), false).is_ok_and(|expected| is_the_problem(&expected, text))
    };
    match &problem.task {
        Task::Calculate(Expr::Binary(op @ (Op::Add | Op::Mul), a, b)) => {
            let swapped = Expr::Binary(*op, b.clone(), a.clone());
            is_the_problem(problem, text) || is_written(&swapped)
        }
        Task::Missing(..) => matches!(text.trim(), "?" | "x" | "n"),
        Task::Convert(expr, _) | Task::Round(expr, _) => is_written(expr),
        _ => is_the_problem(problem, text),
    }
}

fn is_typed_back(problem: &Problem, text: &str) -> bool {
    let readings = readings(text);
    match problem.as_whole_pair() {
        _ if problem.wants_remainder() => false,
        Some((Op::Div, a, b)) => {
            let in_lowest_terms = a.gcd(&b) == 1 && b.abs() > 1 && (a > 0 || b > 0);
            let as_asked = Form::Fraction { top: a, bottom: b };
            !in_lowest_terms && readings.iter().any(|r| r.form == as_asked)
        }
        _ => readings.is_empty() && is_the_problem(problem, text),
    }
}

fn mark_result(problem: &Problem, text: &str) -> Marking {
    if problem.wants_remainder() {
        return mark_remainder(problem, text);
    }
    let marking = Typed::read(problem, text).and_then(|typed| match &problem.task {
        Task::Pick(end, choices) => mark_choice(*end, choices, &typed),
        _ => mark_number(problem, typed),
    });
    marking.unwrap_or_else(Marking::Unreadable)
}

fn mark_remainder(problem: &Problem, text: &str) -> Marking {
    let numbers: Vec<Exact> = readings(text)
        .iter()
        .filter(|reading| !reading.form.is_fraction())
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

/// The form of an answer that shouldn't be whole, so `2.125` and `2,125` are taken for decimals.
pub fn form_of(typed: &str) -> Option<Form> {
    let text = result_in(typed, |_| true).ok()?;
    let mut forms = Vec::from_iter(readings(&text).iter().map(|reading| reading.form));
    forms.sort_by_key(|form| *form == Form::Whole);
    forms.first().copied()
}

/// Whether the text gives a remainder.
pub fn has_remainder(typed: &str) -> bool {
    result_in(typed, |_| true).is_ok_and(|text| with_remainder(&text).is_some())
}

struct Typed {
    /// At least one, likeliest first.
    readings: Vec<Reading>,
    has_percent_sign: bool,
}

impl Typed {
    fn read(problem: &Problem, text: &str) -> Result<Self, Phrase> {
        let number = ["%", "percent", "per cent"]
            .iter()
            .find_map(|sign| text.strip_suffix(sign));
        let has_percent_sign = number.is_some();
        let text = number.unwrap_or(text).trim();
        let mut readings = match with_remainder(text) {
            Some(given) if given.remainder == Some(0) => vec![Reading {
                value: given.value,
                form: Form::Whole,
            }],
            Some(_) => {
                return Err(match &problem.task {
                    Task::Convert(given, notation) => form_wanted(given, *notation),
                    _ => t!(answer_takes_no_remainder),
                });
            }
            None => readings(text),
        };
        // Where the question's point is a decimal point so is the answer's: 2.500 isn't 2.5 × 1000.
        let in_decimals = problem.answer.notation == Notation::Decimal
            && Locale::current().notation().has_decimal_point();
        if in_decimals && problem.expression().contains('.') && text.matches('.').count() == 1 {
            readings.retain(|reading| reading.form != Form::Whole);
        }
        match readings[..] {
            [] if text.ends_with("/0") => Err(t!(answer_zero_denominator)),
            [] if is_joined_mixed_number(text) => Err(t!(answer_mixed_number)),
            [] if has_units(text) => Err(t!(answer_has_units)),
            [] if problem.answer_format() == "integer" => Err(t!(answer_wants_digits)),
            [] => Err(t!(answer_not_a_number)),
            _ => Ok(Self {
                readings,
                has_percent_sign,
            }),
        }
    }
}

/// As `£3.50` and `12 cm` have. They aren't dropped, since £0.65 may be right where the key is 65.
fn has_units(text: &str) -> bool {
    let is_unit = |c: char| c.is_alphabetic() || CURRENCIES.contains(c);
    !readings(text.trim_matches(is_unit)).is_empty()
}

/// In `3/4 = ?/12`, a child may type the whole of `9/12`.
fn missing_half(problem: &Problem, form: Form) -> Option<i128> {
    let (Task::Missing(left, right), Form::Fraction { top, bottom }) = (&problem.task, form) else {
        return None;
    };
    match missing::sides(left, right).0 {
        Expr::Over(_, shown) if shown.as_whole() == Some(bottom) => Some(top),
        Expr::Over(shown, _) if shown.as_whole() == Some(top) => Some(bottom),
        _ => None,
    }
}

fn mark_choice(end: End, choices: &[Expr], typed: &Typed) -> Result<Marking, Phrase> {
    let is_named = |choice: &&Expr| {
        let number = match choice.as_percentage() {
            None if typed.has_percent_sign => None,
            percentage => percentage.or(choice.as_number()),
        };
        typed
            .readings
            .iter()
            .any(|reading| Some(reading.value) == number)
    };
    let by_value = |choice: &&Expr| {
        !typed.has_percent_sign && typed.readings.iter().any(|r| Ok(r.value) == choice.value())
    };
    let chosen = choices
        .iter()
        .find(by_value)
        .or(choices.iter().find(is_named));
    let chosen = chosen.ok_or(t!(answer_is_no_choice))?;
    Ok(match chosen.as_percentage().or(chosen.as_number()) {
        Some(value) if end.among(choices) != Ok(chosen) => Marking::Wrong {
            given: Answer::exact(value.reduced()),
        },
        _ => Marking::Right { note: None },
    })
}

fn mark_number(problem: &Problem, mut typed: Typed) -> Result<Marking, Phrase> {
    let right = problem.answer;
    if typed.has_percent_sign {
        let scale = percent_scale(problem).ok_or(t!(answer_takes_no_percent))?;
        for reading in &mut typed.readings {
            reading.value = Op::Div
                .apply(reading.value, scale)
                .or(Err(t!(answer_too_long)))?;
        }
    }
    if let Some(half) = missing_half(problem, typed.readings[0].form) {
        let (value, form) = (half.into(), Form::Whole);
        typed.readings.insert(0, Reading { value, form });
    }
    if let Task::Convert(given, notation) = &problem.task {
        typed
            .readings
            .retain(|reading| is_converted(reading.form, given, right));
        if typed.readings.is_empty() {
            return Err(form_wanted(given, *notation));
        }
    }
    let is_right = |value: Exact| match &problem.task {
        Task::Missing(left, other) => missing::fits(left, other, value),
        _ => value == right.value,
    };
    if let Some(reading) = typed
        .readings
        .iter()
        .find(|reading| is_right(reading.value))
    {
        let note = neater(reading.form, right);
        return Ok(Marking::Right { note });
    }
    let is_decimal = |reading: &Reading| reading.form == Form::Decimal;
    if typed.readings.iter().any(is_decimal) && !has_exact_decimal(right.value) {
        return Err(t!(answer_needs_fraction));
    }
    let is_whole_problem = right.value.is_integer();
    let likeliest = typed
        .readings
        .iter()
        .find(|r| is_whole_problem || is_decimal(r));
    Ok(Marking::Wrong {
        given: Answer::exact(likeliest.unwrap_or(&typed.readings[0]).value),
    })
}

/// What to divide a typed percentage by, if the answer can be one.
fn percent_scale(problem: &Problem) -> Option<Exact> {
    let has = |test: fn(&Expr) -> bool| problem.task.exprs().iter().any(|expr| expr.has(test));
    if problem.answer.notation == Notation::Percent || has(|it| *it == Expr::Blank.percent()) {
        return Some(1.into());
    }
    let is_share =
        has(|it| matches!(it, Expr::Percent(_))) && !has(|it| matches!(it, Expr::Of(..)));
    (is_share && !matches!(problem.task, Task::Convert(..))).then(|| 100.into())
}

/// Whether it has the form that a conversion asks for.
fn is_converted(form: Form, given: &Expr, right: Answer) -> bool {
    let is_simplifying = matches!(given, Expr::Number(_));
    match (right.notation, form) {
        (_, Form::Whole) => true,
        (Notation::Decimal, _) => form == Form::Decimal,
        (Notation::Percent, Form::Fraction { .. }) => decimal_places(right.value).is_none(),
        (Notation::Percent, _) => true,
        (_, Form::Decimal) => false,
        (Notation::Mixed, Form::Mixed { top, bottom } | Form::Fraction { top, bottom }) => {
            top.abs() < bottom
        }
        (Notation::Fraction, Form::Mixed { .. }) if matches!(given, Expr::Mixed(_)) => false,
        (Notation::Fraction, _) => !is_simplifying || form.is_simplest(),
    }
}

fn form_wanted(given: &Expr, notation: Notation) -> Phrase {
    match (notation, given) {
        (Notation::Decimal, _) => t!(answer_wants_decimal),
        (Notation::Percent, _) => t!(answer_wants_percent),
        (Notation::Mixed, _) => t!(answer_wants_mixed),
        (Notation::Fraction, Expr::Number(_)) => t!(answer_wants_simplest),
        (Notation::Fraction, _) => t!(answer_wants_fraction),
    }
}

fn neater(form: Form, right: Answer) -> Option<Text> {
    let neat = match (form, right.written()) {
        (Form::Mixed { .. }, Expr::Number(n)) => Notation::Mixed.number(n).pretty(),
        (_, written) => written.pretty(),
    };
    if form.is_fraction() && matches!(right.written(), Expr::Decimal(_)) {
        Some(t!(feedback_as_decimal, decimal = neat))
    } else {
        (!form.is_simplest()).then(|| t!(feedback_simplest_form, simplest = neat))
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
