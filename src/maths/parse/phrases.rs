//! Reads the words and equals signs that say what is to be done with the arithmetic.

use std::ops::Range;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::arithmetic::{GAPS, Source};
use super::error::{ExpressionError, MAX_LENGTH, Parsed};
use crate::locales::t;
use crate::maths::digits::place_of;
use crate::maths::expr::{Expr, Op};
use crate::maths::task::{End, Shared, Task};
use crate::maths::write::Notation;

const MOST_CHOICES: usize = 6;
const MOST_PLACES: i32 = 9;
const PLACES: [(&str, i32); 12] = [
    ("thousandth", -3),
    ("hundredth", -2),
    ("tenth", -1),
    ("whole number", 0),
    ("whole", 0),
    ("integer", 0),
    ("ten", 1),
    ("hundred", 2),
    ("thousand", 3),
    ("ten thousand", 4),
    ("hundred thousand", 5),
    ("million", 6),
];

macro_rules! patterns {
    ($($name:ident = $pattern:expr;)*) => {$(
        static $name: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(&$pattern).expect("the pattern is fixed"));
    )*};
}

patterns! {
    OPENING = concat!(
        r"^ *(what is|what's|which is|work out|calculate|evaluate|find|write|convert|solve)?",
        r"[ :]*(the )?((missing number|value of|answer to)[ :]*)?",
    );
    CLOSING = format!(r"(=[ =.{GAPS}]*|= *\[ *\]|\.)? *$");
    REMAINDER = format!(concat!(
        r"[ =.{}]*(r|rem|remainder|with (a )?remainders?|give the remainder too)[ .{}]*$"
    ), GAPS, GAPS);
    ROUND = concat!(
        r"^(round )?(?<given>.+?)( rounded)? to (the )?(nearest (?<unit>.+)|",
        r"(?<places>[0-9]|one|two|three) ?(decimal places?|d\.?p))$",
    );
    CONVERT = concat!(
        r"^(?<given>.+?) (as|to|in|into) (an? |its )?",
        r"(?<form>decimal|percentage|percent|fraction|improper fraction|mixed number|",
        r"simplest form|lowest terms)$",
    );
    DOUBLE = "^((?<double>double|twice)|half( of)?|halve) (?<given>[£$€]?[0-9][0-9.,/]*)$";
    SIMPLIFY = "^simplify (?<given>.+)$";
    PICK = concat!(
        r"^((?<greatest>max|(great|larg|bigg)e(r|st))|min|smalle(r|st)|lesser|least)",
        r"( *\((?<called>.+)\)|( of|[:,?])? (?<given>.+))$",
    );
    COMMON = concat!(
        r"^((?<factor>gcd|gcf|hcf|(highest|greatest) common (factor|divisor))|",
        r"lcm|(lowest|least) common multiple)( *\((?<called>.+)\)|( of)? (?<given>.+))$",
    );
    SEPARATOR = r",? and |,? or |, +|; *";
    COMMA = ",";
}

/// The task, and whether its words ask for a remainder.
pub fn read_task(typed: &str) -> Parsed<(Task, bool)> {
    if typed.chars().count() > MAX_LENGTH {
        return Err(ExpressionError::TooLong);
    }
    let source = Source::new(typed);
    let text = source.text.as_str();
    // Only words need the patterns, and most problems have none.
    let has_words = text.contains(|c: char| c.is_ascii_lowercase());
    if !has_words {
        return Ok((equation(&source, 0..end_of_question(text))?, false));
    }
    let remainder = REMAINDER
        .find(text)
        .filter(|found| !text[..found.start()].ends_with(|c: char| c.is_ascii_lowercase()));
    let end = end_of_question(&text[..remainder.map_or(text.len(), |found| found.start())]);
    let start = OPENING.find(&text[..end]).map_or(0, |found| found.end());
    let words = Words {
        source: &source,
        range: start..end,
    };
    Ok((words.task()?, remainder.is_some()))
}

/// Before a closing `= ?`, full stop or question mark.
fn end_of_question(text: &str) -> usize {
    let text = match text.ends_with(|c: char| c.is_ascii_digit() || c == ')') {
        true => text,
        false => &text[..CLOSING.find(text).map_or(text.len(), |found| found.start())],
    };
    let bare = text.trim_end_matches(['?', ' ']);
    let is_gap = text.contains('=') && !bare.ends_with(|c: char| c.is_ascii_digit() || c == ')');
    if is_gap { text.len() } else { bare.len() }
}

struct Words<'a> {
    source: &'a Source,
    range: Range<usize>,
}

impl Words<'_> {
    fn task(&self) -> Parsed<Task> {
        let text = &self.source.text[self.range.clone()];
        if let Some(found) = ROUND.captures(text) {
            Ok(Task::Round(self.given(&found)?, self.place(&found)?))
        } else if let Some(found) = CONVERT.captures(text) {
            let notation = match &found["form"] {
                "decimal" => Notation::Decimal,
                "percentage" | "percent" => Notation::Percent,
                "mixed number" => Notation::Mixed,
                _ => Notation::Fraction,
            };
            Ok(Task::Convert(self.given(&found)?, notation))
        } else if let Some(found) = SIMPLIFY.captures(text) {
            Ok(Task::Convert(self.given(&found)?, Notation::Fraction))
        } else if let Some(found) = DOUBLE.captures(text) {
            let given = self.given(&found)?;
            Ok(Task::Calculate(match found.name("double") {
                Some(_) => Expr::binary(Op::Mul, Expr::whole(2), given),
                None => Expr::fraction(1, 2).of(given),
            }))
        } else if let Some(found) = COMMON.captures(text) {
            let shared = found
                .name("factor")
                .map_or(Shared::Multiple, |_| Shared::Factor);
            let is_fit = |expr: &Expr| expr.as_whole().is_some_and(|n| n > 0);
            let numbers = self.list(&found, is_fit)?;
            Ok(Task::Common(
                shared,
                numbers.iter().filter_map(Expr::as_whole).collect(),
            ))
        } else if let Some(found) = PICK.captures(text) {
            let end = found.name("greatest").map_or(End::Least, |_| End::Greatest);
            let is_fit = |expr: &Expr| expr.as_number().or(expr.as_percentage()).is_some();
            Ok(Task::Pick(end, self.list(&found, is_fit)?))
        } else {
            equation(self.source, self.range.clone())
        }
    }

    /// Where the first of these groups that matched lies in the source.
    fn span(&self, found: &Captures, names: &[&str]) -> Range<usize> {
        let group = names.iter().find_map(|name| found.name(name));
        let Range { start, end } = group.map_or(0..0, |group| group.range());
        self.range.start + start..self.range.start + end
    }

    fn given(&self, found: &Captures) -> Parsed<Expr> {
        self.source.expression(self.span(found, &["given"]))
    }

    fn place(&self, found: &Captures) -> Parsed<i32> {
        let span = self.span(found, &["unit", "places"]);
        let words = &self.source.text[span.clone()];
        let place = if found.name("places").is_some() {
            let counted = ["one", "two", "three"]
                .iter()
                .position(|word| *word == words);
            counted
                .map(|at| at as i32 + 1)
                .or(words.parse().ok())
                .map(|places| -places)
        } else if let Some((_, place)) = PLACES.iter().find(|(name, _)| *name == words) {
            Some(*place)
        } else {
            let unit = self.source.expression(span.clone()).ok();
            unit.and_then(|unit| place_of(unit.as_number()?.reduced()))
        };
        place
            .filter(|place| place.abs() <= MOST_PLACES)
            .ok_or_else(|| self.source.expected(span.start, t!(expected_place)))
    }

    fn list(&self, found: &Captures, is_fit: impl Fn(&Expr) -> bool) -> Parsed<Vec<Expr>> {
        let span = self.span(found, &["called", "given"]);
        let text = &self.source.text[span.clone()];
        // A comma with no space after it may belong to a number, so it is the last resort.
        let separator = if SEPARATOR.is_match(text) {
            &SEPARATOR
        } else {
            &COMMA
        };
        let cuts = separator.find_iter(text).map(|cut| cut.range());
        let items = between(span.clone(), cuts).map(|item| self.source.expression(item));
        let items = items.collect::<Parsed<Vec<_>>>()?;
        if (2..=MOST_CHOICES).contains(&items.len()) && items.iter().all(is_fit) {
            Ok(items)
        } else {
            Err(self.source.expected(span.start, t!(expected_list)))
        }
    }
}

/// The pieces of `whole` that lie between the cuts, which count from its start.
fn between(
    whole: Range<usize>,
    cuts: impl Iterator<Item = Range<usize>>,
) -> impl Iterator<Item = Range<usize>> {
    let mut from = whole.start;
    cuts.chain(std::iter::once(whole.len()..whole.len()))
        .map(move |cut| {
            std::mem::replace(&mut from, whole.start + cut.end)..whole.start + cut.start
        })
}

/// A plain calculation, or sides that are equal.
fn equation(source: &Source, range: Range<usize>) -> Parsed<Task> {
    let cuts = source.text[range.clone()]
        .match_indices('=')
        .map(|(at, _)| at..at + 1);
    let sides = between(range, cuts).map(|side| source.expression(side));
    let mut sides = sides.collect::<Parsed<Vec<_>>>()?;
    let gaps = sides
        .iter()
        .flat_map(Expr::nodes)
        .filter(|node| **node == Expr::Blank);
    match (sides.len(), gaps.count()) {
        (1, 0) => return Ok(Task::Calculate(sides.remove(0))),
        (2.., 1) => {}
        _ => return Err(ExpressionError::NotOneGap),
    }
    // In `0.6 = 3/5 = ?%` only the side next to the gap is needed, if the others agree with it.
    let known: Vec<&Expr> = sides.iter().filter(|side| !side.has_blank()).collect();
    for side in &known {
        if side.value()? != known[0].value()? {
            return Err(ExpressionError::NoSingleAnswer);
        }
    }
    let gap = sides.iter().position(Expr::has_blank).unwrap_or_default();
    let left = sides.remove(gap.saturating_sub(1));
    let right = sides.remove(gap.saturating_sub(1));
    let percent = Expr::Blank.percent();
    Ok(match (left, right) {
        (Expr::Blank, known) | (known, Expr::Blank) => Task::Calculate(known),
        (gap, known) | (known, gap) if gap == percent => Task::Convert(known, Notation::Percent),
        (left @ Expr::Over(..), right) => Task::Missing(left, as_fraction(right)),
        (left, right @ Expr::Over(..)) => Task::Missing(as_fraction(left), right),
        (left, right) => Task::Missing(left, right),
    })
}

/// Beside a fraction with a gap in it, `6/3` is a fraction too.
fn as_fraction(side: Expr) -> Expr {
    match side.as_whole_pair() {
        Some((Op::Div, top, bottom @ 1..)) => Expr::fraction(top, bottom),
        _ => side,
    }
}
