//! Reads numbers, operators and brackets into an expression.

use std::ops::Range;

use super::error::{ExpressionError, MAX_DEPTH, Parsed};
use crate::locales::{Phrase, t};
use crate::maths::expr::{Exact, Expr, MAX_VALUE, Op};
use crate::maths::typing::{CURRENCIES, fold_expression};

/// What teachers put where a number is missing.
pub const GAPS: &str = "?_□☐▢◻⬜■★";
const ROOTS: [(&str, u32); 6] = [
    ("√", 2),
    ("sqrt", 2),
    ("square root of", 2),
    ("∛", 3),
    ("cbrt", 3),
    ("cube root of", 3),
];

/// Typed text, folded to plain characters.
pub struct Source {
    pub text: String,
    /// For each byte of `text` and for its end, the index of the typed character.
    origins: Vec<usize>,
}

impl Source {
    pub fn new(typed: &str) -> Self {
        let mut text = String::with_capacity(typed.len());
        let mut origins = Vec::with_capacity(typed.len() + 1);
        for (origin, c) in fold_expression(typed) {
            text.push(c);
            origins.resize(text.len(), origin);
        }
        origins.push(typed.chars().count());
        Self { text, origins }
    }

    pub fn expected(&self, at: usize, expected: Phrase) -> ExpressionError {
        ExpressionError::Syntax {
            position: self.origins[at],
            expected: expected.as_str(),
        }
    }

    pub fn expression(&self, range: Range<usize>) -> Parsed<Expr> {
        let read = |whole_fractions| {
            let mut parser = Parser {
                source: self,
                at: range.start,
                end: range.end,
                whole_fractions,
            };
            let expr = parser.sum(0)?;
            match parser.peek() {
                None => Ok(expr),
                Some(_) => Err(parser.expected(t!(expected_operator))),
            }
        };
        let expr = read(false)?;
        let is_fraction = |node: &Expr| matches!(node, Expr::Number(n) if !n.is_integer());
        if expr.has(is_fraction) {
            read(true)
        } else {
            Ok(expr)
        }
    }
}

/// Whether `a/b`, with no spaces, is one number here.
#[derive(Clone, Copy, PartialEq)]
enum Slash {
    Divides,
    /// Unless it comes out whole, as `8/4` does.
    MakesFraction,
    AlwaysMakesFraction,
}

struct Parser<'a> {
    source: &'a Source,
    at: usize,
    end: usize,
    /// Among other fractions, `3/3` is one too.
    whole_fractions: bool,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.source.text[self.at..self.end]
    }

    /// The next character but spaces.
    fn peek(&self) -> Option<char> {
        self.rest().trim_start().chars().next()
    }

    fn skip_spaces(&mut self) {
        self.at = self.end - self.rest().trim_start().len();
    }

    fn comes_next(&self, word: &str) -> bool {
        self.rest().trim_start().starts_with(word)
    }

    fn take(&mut self, word: &str) -> bool {
        let found = self.comes_next(word);
        if found {
            self.skip_spaces();
            self.at += word.len();
        }
        found
    }

    fn take_one_of(&mut self, signs: &str) -> Option<char> {
        let sign = self.peek().filter(|sign| signs.contains(*sign))?;
        self.skip_spaces();
        self.at += sign.len_utf8();
        Some(sign)
    }

    fn expected(&mut self, expected: Phrase) -> ExpressionError {
        self.skip_spaces();
        self.source.expected(self.at, expected)
    }

    fn sum(&mut self, depth: usize) -> Parsed<Expr> {
        let mut left = self.product(depth)?;
        while let Some(sign) = self.take_one_of("+-") {
            let op = if sign == '+' { Op::Add } else { Op::Sub };
            left = Expr::binary(op, left, self.product(depth)?);
        }
        Ok(left)
    }

    fn product(&mut self, depth: usize) -> Parsed<Expr> {
        let first = if self.whole_fractions {
            Slash::AlwaysMakesFraction
        } else {
            Slash::MakesFraction
        };
        let mut left = self.share(depth, first)?;
        loop {
            let sign = self.take_one_of("*×x·⋅✕✖/÷:");
            left = match sign {
                Some(sign @ ('/' | '÷' | ':')) => {
                    Expr::binary(Op::Div, left, self.divisor(depth, sign)?)
                }
                None if !self.multiplies_unsaid() => return Ok(left),
                _ => {
                    let after_fraction = left.as_number().is_some_and(|n| !n.is_integer());
                    let slash = if after_fraction || self.rest().starts_with(' ') {
                        first
                    } else {
                        Slash::Divides
                    };
                    Expr::binary(Op::Mul, left, self.share(depth, slash)?)
                }
            };
        }
    }

    /// As in `2(3 + 4)`.
    fn multiplies_unsaid(&self) -> bool {
        matches!(self.peek(), Some('(' | '[' | '√' | '∛'))
    }

    /// In `1/2 / 3/4` the divisor is all that the spaces hold together, but `8/4/2` runs from left
    /// to right.
    fn divisor(&mut self, depth: usize, sign: char) -> Parsed<Expr> {
        let spaced = self.rest().starts_with(' ');
        let slash = match sign {
            _ if spaced => Slash::AlwaysMakesFraction,
            '/' => Slash::Divides,
            _ => Slash::MakesFraction,
        };
        let mut divisor = self.term(depth, slash)?;
        while spaced && self.rest().starts_with('/') && !self.rest().starts_with("/ ") {
            self.at += 1;
            divisor = Expr::binary(Op::Div, divisor, self.term(depth, Slash::Divides)?);
        }
        if self.multiplies_unsaid() || self.comes_next("of") {
            return Err(ExpressionError::Ambiguous);
        }
        Ok(divisor)
    }

    fn share(&mut self, depth: usize, slash: Slash) -> Parsed<Expr> {
        let term = self.term(depth, slash)?;
        if self.take("of") {
            Ok(term.of(self.share(depth + 1, Slash::MakesFraction)?))
        } else {
            Ok(term)
        }
    }

    fn term(&mut self, depth: usize, slash: Slash) -> Parsed<Expr> {
        if depth > MAX_DEPTH {
            return Err(ExpressionError::TooDeep);
        }
        match self.take_one_of("+-") {
            Some('+') => return self.term(depth + 1, slash),
            Some(_) => return Ok(self.term(depth + 1, slash)?.negated()),
            None => {}
        }
        if let Some((_, degree)) = ROOTS.into_iter().find(|(sign, _)| self.take(sign)) {
            let inner = match self.peek() {
                Some('(' | '[') => self.atom(depth, Slash::Divides)?,
                _ => self.term(depth + 1, Slash::Divides)?,
            };
            return self.raised(inner.root(degree), depth);
        }
        let atom = self.atom(depth, slash)?;
        let term = self.raised(atom, depth)?;
        if self.take("%") || self.take("percent") || self.take("per cent") {
            Ok(term.percent())
        } else {
            Ok(term)
        }
    }

    fn raised(&mut self, base: Expr, depth: usize) -> Parsed<Expr> {
        Ok(if self.take("^") || self.take("**") {
            base.raised_to(self.term(depth + 1, Slash::Divides)?)
        } else if self.take("squared") {
            base.raised_to(Expr::whole(2))
        } else if self.take("cubed") {
            base.raised_to(Expr::whole(3))
        } else {
            base
        })
    }

    fn atom(&mut self, depth: usize, slash: Slash) -> Parsed<Expr> {
        self.skip_spaces();
        if self.take_gap() {
            return Ok(match self.denominator()? {
                Some(bottom) if slash != Slash::Divides => Expr::Blank.over(Expr::whole(bottom)),
                Some(_) => return Err(ExpressionError::Ambiguous),
                None => Expr::Blank,
            });
        }
        let Some(open) = self.take_one_of("([") else {
            return self.number(slash);
        };
        let start = self.at;
        let inner = self.sum(depth + 1)?;
        let has_spaces = self.source.text[start..self.at].contains(' ');
        if !self.take(if open == '(' { ")" } else { "]" }) {
            return Err(self.expected(t!(expected_closing_bracket)));
        }
        // `(1+1/2)` is how the ASCII form writes a mixed number.
        Ok(match inner.as_pair() {
            Some((Op::Add, whole, part)) if !has_spaces && is_plain(&inner) => {
                mixed(whole, part).unwrap_or(inner)
            }
            _ => inner,
        })
    }

    fn take_gap(&mut self) -> bool {
        if ["[]", "[ ]", "()", "( )"].iter().any(|gap| self.take(gap)) {
            return true;
        }
        let rest = self.rest();
        let is_letter =
            rest.starts_with(['x', 'n']) && !rest[1..].starts_with(char::is_alphanumeric);
        let after = match rest {
            _ if is_letter && self.source.text.contains('=') => &rest[1..],
            _ if rest.starts_with("...") => rest.trim_start_matches('.'),
            _ => rest.trim_start_matches(|c| GAPS.contains(c)),
        };
        self.at = self.end - after.len();
        after.len() < rest.len()
    }

    fn number(&mut self, slash: Slash) -> Parsed<Expr> {
        self.take_one_of(CURRENCIES);
        if !starts_with_digit(self.rest().strip_prefix('.').unwrap_or(self.rest())) {
            return Err(self.expected(t!(expected_term)));
        }
        let first = self.whole()?;
        if self.has_point() {
            return self.decimal(first);
        }
        let after_first = self.at;
        if let Some(bottom) = self.denominator()? {
            let is_fraction = match slash {
                _ if self.comes_next("of") => true,
                Slash::Divides => false,
                Slash::MakesFraction => bottom > 1 && first % bottom != 0,
                Slash::AlwaysMakesFraction => true,
            };
            if is_fraction && bottom > 0 {
                return Ok(Expr::fraction(first, bottom));
            }
        } else if slash != Slash::Divides && self.rest().starts_with('/') {
            self.at += 1;
            if self.take_gap() {
                return Ok(Expr::whole(first).over(Expr::Blank));
            }
        } else if self.peek().is_some_and(|c| c.is_ascii_digit()) {
            self.skip_spaces();
            let top = self.whole()?;
            let part = self.denominator()?.filter(|&bottom| bottom > 0);
            if let Some(number) = part.and_then(|it| mixed(first.into(), Exact::new_raw(top, it))) {
                return Ok(number);
            }
        }
        self.at = after_first;
        Ok(Expr::whole(first))
    }

    /// A whole number after a slash. A power or a point takes the number for itself.
    fn denominator(&mut self) -> Parsed<Option<i128>> {
        if !self.rest().strip_prefix('/').is_some_and(starts_with_digit) {
            return Ok(None);
        }
        let slash = self.at;
        self.at += 1;
        let bottom = self.whole()?;
        if self.has_point() || self.comes_next("^") || self.comes_next("**") {
            self.at = slash;
            return Ok(None);
        }
        Ok(Some(bottom))
    }

    fn has_point(&self) -> bool {
        self.rest()
            .strip_prefix(['.', ','])
            .is_some_and(starts_with_digit)
    }

    fn decimal(&mut self, whole: i128) -> Parsed<Expr> {
        self.at += 1;
        let (mut top, mut bottom) = (whole, 1);
        while let Some(digit) = self.take_digit() {
            top = top * 10 + digit;
            bottom *= 10;
            if top.max(bottom) > MAX_VALUE {
                return Err(ExpressionError::TooLarge);
            }
        }
        Ok(Expr::Decimal(Exact::new_raw(top, bottom)))
    }

    fn whole(&mut self) -> Parsed<i128> {
        let mut n = 0;
        let mut run = 0;
        loop {
            if let Some(digit) = self.take_digit() {
                n = n * 10 + digit;
                run += 1;
            } else if n > 0 && self.separates_thousands(run) {
                self.at += 1;
                run = 0;
            } else {
                return Ok(n);
            }
            if n > MAX_VALUE {
                return Err(ExpressionError::TooLarge);
            }
        }
    }

    /// After `run` digits. A space doesn't, if a fraction follows it.
    fn separates_thousands(&self, run: usize) -> bool {
        let Some(after) = self.rest().strip_prefix([',', ' ']) else {
            return false;
        };
        let beyond = after.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_space = self.rest().starts_with(' ');
        after.len() - beyond.len() == 3 && !(is_space && (run > 3 || beyond.starts_with('/')))
    }

    fn take_digit(&mut self) -> Option<i128> {
        let digit = self.rest().chars().next()?.to_digit(10)?;
        self.at += 1;
        Some(digit.into())
    }
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

fn is_plain(expr: &Expr) -> bool {
    expr.parts()
        .iter()
        .all(|part| matches!(part, Expr::Number(_)))
}

/// A whole number and a proper fraction as one number, if that is what they are.
fn mixed(whole: Exact, part: Exact) -> Option<Expr> {
    let (rest, bottom) = part.into_raw();
    let top = whole.numer() * bottom + rest;
    let fits = whole.is_integer() && 0 < rest && rest < bottom && (0..=MAX_VALUE).contains(&top);
    fits.then(|| match top < bottom {
        true => Expr::Number(part),
        false => Expr::Mixed(Exact::new_raw(top, bottom)),
    })
}
