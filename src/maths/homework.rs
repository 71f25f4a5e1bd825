//! The form that an answer should take, where a teacher's question doesn't say.

use super::answer::{Form, form_of, has_remainder};
use super::digits::{decimal_places, place_of};
use super::expr::{Expr, Op};
use super::parse::read_task;
use super::problem::Problem;
use super::task::Task;
use super::write::{Notation, padded};

/// What surrounds a calculation.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Bare,
    Words,
    Money,
}

/// A number with nothing to work out, such as `4`, `3/8` or `25%`.
pub struct LoneNumber(Expr);

impl LoneNumber {
    pub fn read(text: &str) -> Option<Self> {
        let Ok((Task::Calculate(expr), false)) = read_task(text) else {
            return None;
        };
        expr.as_number().or(expr.as_percentage())?;
        Some(Self(expr))
    }

    /// Reads `12/4` as a fraction too, though it comes out whole.
    pub fn read_as_fraction(text: &str) -> Option<Self> {
        let whole = |part: &str| part.parse::<u32>().ok().filter(|n| *n > 0).map(i128::from);
        let (top, bottom) = text.split_once('/')?;
        Some(Self(Expr::fraction(whole(top)?, whole(bottom)?)))
    }

    /// As in `17/5`, which could be a division.
    pub fn is_top_heavy(&self) -> bool {
        matches!(self.0, Expr::Number(n) if !n.is_integer() && n.numer() > n.denom())
    }

    pub fn typed(&self) -> String {
        self.0.typed().replace(['(', ')'], "")
    }

    /// The problem that takes only answers of the same form, since the question that it answers may
    /// be "Write 0.75 as a fraction".
    pub fn problem(&self) -> Option<Problem> {
        let number = self.0.clone();
        let task = match number {
            Expr::Percent(_) => Task::Convert(number, Notation::Percent),
            Expr::Mixed(_) => Task::Convert(number, Notation::Mixed),
            Expr::Number(n) if n.is_integer() => Task::Calculate(number),
            Expr::Number(n) if n.reduced().denom() != n.denom() => {
                let [top, bottom] = [*n.numer(), *n.denom()].map(Expr::whole);
                Task::Convert(Expr::binary(Op::Div, top, bottom), Notation::Fraction)
            }
            Expr::Number(n) if n.numer().abs() > *n.denom() => {
                Task::Convert(Expr::Mixed(n), Notation::Fraction)
            }
            Expr::Number(_) => Task::Convert(number, Notation::Fraction),
            _ => Task::Convert(number, Notation::Decimal),
        };
        Problem::set(task, false).ok()
    }
}

/// A division of whole numbers that doesn't come out, whose answer has several forms.
pub struct OpenDivision {
    a: i128,
    b: i128,
}

impl OpenDivision {
    pub fn of(problem: &Problem) -> Option<Self> {
        let says_form = problem.wants_remainder() || problem.answer.notation != Notation::Fraction;
        match problem.as_whole_pair()? {
            (Op::Div, a @ 1.., b @ 1..) if a % b != 0 && !says_form => Some(Self { a, b }),
            _ => None,
        }
    }

    /// In the form that its teacher most likely expects.
    pub fn expected(&self, setting: Setting) -> Problem {
        let only_moves_digits = place_of(self.b.into()).is_some();
        let likeliest = match setting {
            Setting::Money => self.as_decimal(),
            Setting::Bare if only_moves_digits => self.as_decimal(),
            Setting::Bare => self.with_remainder(),
            Setting::Words if self.a > self.b => self.as_decimal(),
            Setting::Words => None,
        };
        likeliest
            .or_else(|| self.as_mixed_number())
            .unwrap_or_else(|| self.as_fraction())
    }

    /// In the form of this answer, whether that is right or not.
    pub fn in_form_of(&self, typed: &str, setting: Setting) -> Option<Problem> {
        if has_remainder(typed) {
            return self.with_remainder();
        }
        match form_of(typed)? {
            Form::Whole => None,
            Form::Decimal => self.as_decimal(),
            Form::Mixed { .. } => self.as_mixed_number(),
            Form::Fraction { top, .. } => {
                let is_copied = setting == Setting::Bare && top == self.a;
                (!is_copied).then(|| self.as_fraction())
            }
        }
    }

    pub fn is_whole_pence(&self) -> bool {
        self.a * 100 % self.b == 0
    }

    fn expr(&self) -> Expr {
        Expr::binary(Op::Div, Expr::whole(self.a), Expr::whole(self.b))
    }

    fn as_fraction(&self) -> Problem {
        Problem::new(self.expr(), false).expect("the divisor isn't zero")
    }

    fn as_decimal(&self) -> Option<Problem> {
        Problem::set(Task::Convert(self.expr(), Notation::Decimal), false).ok()
    }

    fn as_mixed_number(&self) -> Option<Problem> {
        let task = Task::Convert(self.expr(), Notation::Mixed);
        Problem::set(task, false).ok().filter(|_| self.a > self.b)
    }

    fn with_remainder(&self) -> Option<Problem> {
        Problem::new(self.expr(), true)
            .ok()
            .filter(|_| self.a > self.b)
    }
}

/// Such as `3.50`, if the answer would otherwise be shown as `3.5`.
pub fn as_money(problem: &Problem) -> Option<String> {
    let answer = problem.answer;
    let lacks_a_zero = decimal_places(answer.value) == Some(1);
    (lacks_a_zero && answer.notation == Notation::Decimal).then(|| padded(answer.value, 2).typed())
}
