//! Reads an arithmetic expression as people type it.

use std::fmt;

use super::expr::{Exact, Expr, MAX_VALUE, Op, Undefined};
use super::typing::fold_indexed;
use crate::locales::{Phrase, Text, t};

pub const MAX_LENGTH: usize = 200;
pub const MAX_DEPTH: usize = 10;

/// Why an expression can't be worked out.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExpressionError {
    /// `position` counts characters from 0.
    Syntax {
        position: usize,
        expected: &'static str,
    },
    TooLong,
    TooDeep,
    TooLarge,
    DivisionByZero,
    NoRemainder,
}

impl ExpressionError {
    pub(crate) fn text(&self) -> Text {
        match *self {
            Self::Syntax { position, expected } => {
                t!(syntax_error, expected, character = position + 1)
            }
            Self::TooLong => t!(expression_too_long, most = MAX_LENGTH),
            Self::TooDeep => t!(expression_too_deep, most = MAX_DEPTH),
            Self::TooLarge => t!(expression_too_large).into(),
            Self::DivisionByZero => t!(expression_divides_by_zero).into(),
            Self::NoRemainder => t!(expression_has_no_remainder).into(),
        }
    }
}

impl fmt::Display for ExpressionError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(f)
    }
}

impl std::error::Error for ExpressionError {}

impl From<Undefined> for ExpressionError {
    fn from(undefined: Undefined) -> Self {
        match undefined {
            Undefined::DivisionByZero => Self::DivisionByZero,
            Undefined::TooLarge => Self::TooLarge,
        }
    }
}

type Parsed<T> = Result<T, ExpressionError>;

pub fn parse(typed: &str) -> Parsed<Expr> {
    let length = typed.chars().count();
    if length > MAX_LENGTH {
        return Err(ExpressionError::TooLong);
    }
    let mut chars = fold_indexed(typed);
    while matches!(chars.last(), Some((_, ' ' | '=' | '?'))) {
        chars.pop();
    }
    let mut parser = Parser {
        chars,
        at: 0,
        length,
    };
    let expr = parser.sum(0)?;
    match parser.peek() {
        None => Ok(expr),
        Some(_) => Err(parser.expected(t!(expected_operator))),
    }
}

struct Parser {
    chars: Vec<(usize, char)>,
    at: usize,
    length: usize,
}

impl Parser {
    fn ahead(&self, offset: usize) -> Option<char> {
        self.chars.get(self.at + offset).map(|(_, c)| *c)
    }

    fn digit_ahead(&self, offset: usize) -> bool {
        self.ahead(offset).is_some_and(|c| c.is_ascii_digit())
    }

    fn peek(&mut self) -> Option<char> {
        while self.ahead(0) == Some(' ') {
            self.at += 1;
        }
        self.ahead(0)
    }

    fn expected(&self, expected: Phrase) -> ExpressionError {
        ExpressionError::Syntax {
            position: self.chars.get(self.at).map_or(self.length, |(at, _)| *at),
            expected: expected.as_str(),
        }
    }

    fn sum(&mut self, depth: usize) -> Parsed<Expr> {
        let mut left = self.product(depth)?;
        while let Some(sign @ ('+' | '-')) = self.peek() {
            self.at += 1;
            let op = if sign == '+' { Op::Add } else { Op::Sub };
            left = Expr::binary(op, left, self.product(depth)?);
        }
        Ok(left)
    }

    fn product(&mut self, depth: usize) -> Parsed<Expr> {
        let mut left = self.term(depth, true)?;
        while let Some(sign @ ('*' | '×' | 'x' | '·' | '⋅' | '/' | '÷' | ':')) = self.peek() {
            self.at += 1;
            let spaced = self.ahead(0) == Some(' ');
            let after_fraction = left.as_number().is_some_and(|n| !n.is_integer());
            // In 1/2 ÷ 3/4 the divisor is three quarters, but 8 / 4/3 runs from left to right.
            let op = if matches!(sign, '/' | '÷' | ':') {
                Op::Div
            } else {
                Op::Mul
            };
            let fractions = match sign {
                '/' => false,
                '÷' | ':' => true,
                _ => spaced || after_fraction,
            };
            left = Expr::binary(op, left, self.term(depth, fractions)?);
        }
        Ok(left)
    }

    fn term(&mut self, depth: usize, fractions: bool) -> Parsed<Expr> {
        if depth > MAX_DEPTH {
            return Err(ExpressionError::TooDeep);
        }
        match self.peek() {
            Some(sign @ ('+' | '-')) => {
                self.at += 1;
                Ok(match self.term(depth + 1, fractions)? {
                    term if sign == '+' => term,
                    Expr::Number(n) if *n.numer() >= 0 => Expr::Number(-n),
                    Expr::Mixed(n) if *n.numer() >= 0 => Expr::Mixed(-n),
                    term => Expr::Negate(Box::new(term)),
                })
            }
            Some(open @ ('(' | '[')) => {
                self.at += 1;
                let inner = self.sum(depth + 1)?;
                if self.peek() != Some(if open == '(' { ')' } else { ']' }) {
                    return Err(self.expected(t!(expected_closing_bracket)));
                }
                self.at += 1;
                Ok(inner)
            }
            Some('0'..='9') => self.number(fractions),
            _ => Err(self.expected(t!(expected_term))),
        }
    }

    fn number(&mut self, fractions: bool) -> Parsed<Expr> {
        let first = self.whole()?;
        let after_first = self.at;
        if let Some(bottom) = self.denominator()? {
            let divides_by_it = self.chars[..after_first]
                .windows(2)
                .any(|pair| matches!(pair, [(_, '÷' | ':'), (_, ' ')]));
            if fractions && bottom > 1 && (first % bottom != 0 || divides_by_it) {
                return Ok(Expr::fraction(first, bottom));
            }
        } else if self.peek().is_some_and(|c| c.is_ascii_digit()) {
            let top = self.whole()?;
            if let Some(bottom) = self
                .denominator()?
                .filter(|&bottom| 0 < top && top < bottom)
            {
                let top = Some(first * bottom + top)
                    .filter(|&top| top <= MAX_VALUE)
                    .ok_or(Undefined::TooLarge)?;
                let value = Exact::new_raw(top, bottom);
                return Ok(if first == 0 {
                    Expr::Number(value)
                } else {
                    Expr::Mixed(value)
                });
            }
        }
        self.at = after_first;
        Ok(Expr::whole(first))
    }

    fn denominator(&mut self) -> Parsed<Option<i128>> {
        if self.ahead(0) != Some('/') || !self.digit_ahead(1) {
            return Ok(None);
        }
        self.at += 1;
        self.whole().map(Some)
    }

    fn whole(&mut self) -> Parsed<i128> {
        let mut n = 0;
        loop {
            match self.ahead(0) {
                Some(c @ '0'..='9') => n = n * 10 + i128::from(c as u8 - b'0'),
                Some(',')
                    if n > 0 && (1..=3).all(|i| self.digit_ahead(i)) && !self.digit_ahead(4) => {}
                Some('.' | ',') => return Err(self.expected(t!(expected_no_decimal))),
                _ => return Ok(n),
            }
            if n > MAX_VALUE {
                return Err(ExpressionError::TooLarge);
            }
            self.at += 1;
        }
    }
}
