//! The random numbers and signs that problems are made of. `None` asks for another draw.

use std::ops::RangeInclusive;

use num_integer::Integer;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::maths::digits::power_of_ten;
use crate::maths::expr::{Exact, Expr, Op};
use crate::maths::task::End;

/// Bottoms whose fractions make short decimals.
const FRIENDLY_BOTTOMS: [i128; 9] = [2, 4, 5, 8, 10, 20, 25, 50, 100];

pub fn pick<T: Copy>(choices: &[T], rng: &mut impl RngExt) -> T {
    *choices.choose(rng).expect("callers pass a choice")
}

pub struct Draw<'a, R>(pub &'a mut R);

impl<R: RngExt> Draw<'_, R> {
    pub fn either_order(&mut self, op: Op, a: Expr, b: Expr) -> Expr {
        if self.coin() {
            Expr::binary(op, a, b)
        } else {
            Expr::binary(op, b, a)
        }
    }

    pub fn perhaps_negated(&mut self, number: Expr) -> Expr {
        if self.coin() {
            number.negated()
        } else {
            number
        }
    }

    /// In lowest terms.
    pub fn proper(&mut self, largest_bottom: i128) -> Option<Expr> {
        let bottom = self.n(2..=largest_bottom);
        let top = self.n(1..=bottom - 1);
        (top.gcd(&bottom) == 1).then(|| Expr::fraction(top, bottom))
    }

    pub fn mixed(&mut self, largest_whole: i128, largest_bottom: i128) -> Option<Expr> {
        let part = self.proper(largest_bottom)?.as_number()?;
        Some(Expr::Mixed(part + self.n(1..=largest_whole)))
    }

    pub fn friendly_fraction(&mut self) -> Exact {
        let bottom = self.among(&FRIENDLY_BOTTOMS);
        Exact::new(self.n(1..=bottom - 1), bottom)
    }

    /// `digits` are its digits without the point.
    pub fn decimal(&mut self, digits: RangeInclusive<i128>, places: i128) -> Option<Expr> {
        let digits = self.not_round(digits)?;
        Some(Expr::Decimal(Exact::new_raw(
            digits,
            power_of_ten(places as usize),
        )))
    }

    pub fn short_decimal(&mut self, largest_whole: i128, most_places: i128) -> Option<Expr> {
        let places = self.n(1..=most_places);
        self.decimal(
            1..=(largest_whole + 1) * power_of_ten(places as usize) - 1,
            places,
        )
    }

    pub fn small_decimal(&mut self) -> Option<Expr> {
        let largest_whole = self.among(&[0, 9]);
        self.short_decimal(largest_whole, 2)
    }

    pub fn not_round(&mut self, range: RangeInclusive<i128>) -> Option<i128> {
        Some(self.n(range)).filter(|n| n % 10 != 0)
    }

    pub fn of_length(&mut self, digits: RangeInclusive<i128>) -> i128 {
        let smallest = power_of_ten(self.n(digits) as usize - 1);
        self.n(smallest + 1..=smallest * 10 - 1)
    }

    pub fn signed(&mut self, largest: i128) -> i128 {
        self.n(1..=largest) * self.among(&[-1, 1])
    }

    pub fn ten(&mut self) -> i128 {
        self.among(&[10, 100, 1000])
    }

    pub fn whole(&mut self, range: RangeInclusive<i128>) -> Expr {
        Expr::whole(self.n(range))
    }

    pub fn end(&mut self) -> End {
        self.among(&[End::Greatest, End::Greatest, End::Least])
    }

    pub fn sum(&mut self) -> Op {
        self.among(&[Op::Add, Op::Sub])
    }

    pub fn product(&mut self) -> Op {
        self.among(&[Op::Mul, Op::Div])
    }

    pub fn coin(&mut self) -> bool {
        self.0.random_bool(0.5)
    }

    pub fn among<T: Copy>(&mut self, choices: &[T]) -> T {
        pick(choices, self.0)
    }

    pub fn n(&mut self, range: RangeInclusive<i128>) -> i128 {
        self.0.random_range(range)
    }
}
