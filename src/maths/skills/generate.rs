//! Random problems for each skill.

use std::ops::RangeInclusive;

use num_integer::Integer;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::draw::Draw;
use super::ladder::Skill;
use crate::maths::digits::{decimal_places, power_of_ten};
use crate::maths::expr::{Exact, Expr, Op};
use crate::maths::problem::Problem;
use crate::maths::task::{Shared, Task};
use crate::maths::write::Notation;

const PERCENTAGES: [i128; 16] = [
    10, 10, 20, 25, 25, 30, 40, 50, 60, 70, 75, 80, 5, 15, 35, 45,
];

pub fn problem_for(skill: Skill, rng: &mut impl RngExt) -> Problem {
    let wants_remainder = matches!(
        skill,
        Skill::Remainders | Skill::ShortDivision | Skill::LongDivision | Skill::LargeDivision
    );
    loop {
        let task = Draw(rng).task(skill);
        let problem = task.and_then(|task| Problem::set(task, wants_remainder).ok());
        if let Some(problem) = problem.filter(|problem| Skill::of(problem) == skill) {
            return problem;
        }
    }
}

/// Whether adding and subtracting from left to right stays at or above zero.
pub fn never_below_zero(expr: &Expr) -> bool {
    let so_far = expr.value().is_ok_and(|value| *value.numer() >= 0);
    match expr {
        Expr::Binary(_, left, _) => so_far && never_below_zero(left),
        _ => so_far,
    }
}

fn pair(op: Op, a: i128, b: i128) -> Expr {
    Expr::binary(op, Expr::whole(a), Expr::whole(b))
}

/// A product, or the division whose answer is `a`.
fn exact(op: Op, a: i128, b: i128) -> Expr {
    pair(op, if op == Op::Div { a * b } else { a }, b)
}

/// The decimal division whose answer is `quotient`.
fn dividing(quotient: &Expr, divisor: Expr) -> Option<Expr> {
    let dividend = quotient.value().ok()? * divisor.value().ok()?;
    Some(Expr::binary(
        Op::Div,
        Notation::Decimal.number(dividend),
        divisor,
    ))
}

/// Whether every part comes to a whole number that isn't negative.
fn stays_whole(expr: &Expr) -> bool {
    let is_natural = |value: Exact| value.is_integer() && *value.numer() >= 0;
    expr.nodes()
        .iter()
        .all(|node| node.value().is_ok_and(is_natural))
}

/// Drafts of problems. One that comes to nothing, or to another skill, is drawn again.
impl<R: RngExt> Draw<'_, R> {
    fn task(&mut self, skill: Skill) -> Option<Task> {
        Some(match skill {
            Skill::MissingAddend => {
                let largest = self.among(&[9, 20, 60]);
                let op = self.sum();
                let sum = pair(op, self.n(2..=largest + 9), self.n(2..=largest));
                self.with_gap(Some(sum).filter(never_below_zero)?)?
            }
            Skill::MissingFactor => {
                let fact = exact(self.product(), self.n(2..=12), self.n(2..=12));
                self.with_gap(fact)?
            }
            Skill::EquivalentFractions => self.equivalent_fractions()?,
            Skill::WholeFromPercent => {
                let share = Expr::whole(self.among(&PERCENTAGES)).percent();
                let whole = Expr::whole(self.n(1..=20) * self.among(&[10, 20]));
                let part = Notation::Decimal.number(share.clone().of(whole).value().ok()?);
                part.as_whole()?;
                Task::Missing(share.of(Expr::Blank), part)
            }
            Skill::RoundToHundreds => self.rounding(2..=4, 1..=2)?,
            Skill::RoundLargeNumbers => self.rounding(4..=6, 2..=5)?,
            Skill::RoundDecimals => {
                let places = self.n(1..=3);
                let number = self.decimal(1..=40 * power_of_ten(places as usize), places);
                Task::Round(number?, -self.n(0..=places - 1) as i32)
            }
            Skill::CompareFractions => {
                let choices = vec![self.proper(12)?, self.proper(12)?];
                Task::Pick(self.end(), choices)
            }
            Skill::CompareDecimals => {
                let whole = Exact::from(self.among(&[0, 0, 1, 2, 3, 7, 12]));
                let mut choice = || {
                    let part = self.short_decimal(0, 3)?.as_number()?;
                    Some(Notation::Decimal.number(whole + part))
                };
                let choices = vec![choice()?, choice()?];
                Task::Pick(self.end(), choices)
            }
            Skill::MixedAndImproper => {
                let number = self.mixed(6, 10)?.as_number()?;
                self.either_way(number, Notation::Fraction, Notation::Mixed)
            }
            Skill::FractionsAndDecimals => {
                let number = self.friendly_fraction() + self.among(&[0, 0, 0, 1]);
                self.either_way(number, Notation::Fraction, Notation::Decimal)
            }
            Skill::PercentConversions => {
                let number = self.friendly_fraction();
                let other = self.among(&[Notation::Fraction, Notation::Decimal]);
                match self.coin() {
                    true => Task::Convert(other.number(number), Notation::Percent),
                    false => Task::Convert(Notation::Percent.number(number * 100), other),
                }
            }
            Skill::ScaleDecimals if self.n(1..=4) == 1 => {
                let division = pair(Op::Div, self.not_round(1..=999)?, self.ten());
                Task::Convert(division, Notation::Decimal)
            }
            Skill::CommonFactor => self.common(Shared::Factor, 2..=12, 9)?,
            Skill::CommonMultiple => self.common(Shared::Multiple, 1..=5, 7)?,
            _ => Task::Calculate(self.calculation(skill)?),
        })
    }

    fn calculation(&mut self, skill: Skill) -> Option<Expr> {
        let (sum, product, coin) = (self.sum(), self.product(), self.coin());
        let any = if coin { sum } else { product };
        Some(match skill {
            Skill::AddWithin10 => pair(Op::Add, self.n(1..=9), self.n(1..=9)),
            Skill::SubtractWithin10 => pair(Op::Sub, self.n(2..=10), self.n(1..=9)),
            Skill::AddWithin20 => pair(Op::Add, self.n(2..=18), self.n(1..=9)),
            Skill::SubtractWithin20 => pair(Op::Sub, self.n(11..=20), self.n(1..=10)),
            Skill::AddAndSubtract => {
                let first_two = pair(sum, self.n(1..=12), self.n(1..=9));
                Some(Expr::binary(self.sum(), first_two, self.whole(1..=9))).filter(stays_whole)?
            }
            Skill::AddWithin100 => pair(Op::Add, self.n(11..=89), self.n(2..=59)),
            Skill::SubtractWithin100 => pair(Op::Sub, self.n(21..=99), self.n(2..=79)),
            Skill::ColumnAddition => self.column_sum(Op::Add, 3),
            Skill::ColumnSubtraction => self.column_sum(Op::Sub, 3),
            Skill::LargeAddition | Skill::LargeSubtraction => {
                let op = if skill == Skill::LargeAddition {
                    Op::Add
                } else {
                    Op::Sub
                };
                let length = self.among(&[4, 4, 5, 5, 6]);
                self.column_sum(op, length)
            }

            Skill::TimesTables => pair(Op::Mul, self.n(2..=12), self.n(2..=12)),
            Skill::DivisionFacts => exact(Op::Div, self.n(2..=12), self.n(2..=12)),
            Skill::Remainders => {
                let divisor = self.n(2..=12);
                pair(Op::Div, self.n(divisor + 1..=divisor * 10), divisor)
            }
            Skill::ScaleByTen => exact(product, self.of_length(1..=3), self.ten()),
            Skill::MultiplesOfTen => {
                let round = self.n(2..=9) * self.among(&[10, 10, 100]);
                exact(product, round, self.n(2..=9) * self.among(&[1, 1, 10]))
            }
            Skill::ShortMultiplication => pair(Op::Mul, self.of_length(2..=4), self.n(2..=9)),
            Skill::LongMultiplication => {
                let largest = if coin { 29 } else { 99 };
                pair(Op::Mul, self.n(13..=99), self.not_round(11..=largest)?)
            }
            Skill::LargeMultiplication => {
                pair(Op::Mul, self.of_length(3..=4), self.not_round(11..=99)?)
            }
            Skill::ShortDivision => self.division(2..=4, 2..=9)?,
            Skill::LongDivision => self.division(3..=3, 11..=25)?,
            Skill::LargeDivision => self.division(4..=4, 11..=if coin { 29 } else { 99 })?,

            Skill::SimplifyFractions => {
                let factor = self.n(2..=6);
                pair(Op::Div, self.n(1..=9) * factor, self.n(2..=9) * factor)
            }
            Skill::UnitFractionOf | Skill::FractionOfAmount => {
                let share = self.proper(12)?;
                let bottom = *share.as_number()?.denom();
                let parts = self.n(2..=12) * self.among(&[1, 1, 1, 10]);
                share.of(Expr::whole(bottom * parts))
            }
            Skill::LikeFractions => {
                let bottom = self.n(3..=12);
                let [a, b] = [(); 2].map(|()| Expr::fraction(self.n(1..=bottom - 1), bottom));
                Some(Expr::binary(sum, a, b)).filter(|it| it.value() != Ok(0.into()))?
            }
            Skill::AddFractions => Expr::binary(sum, self.proper(10)?, self.proper(12)?),
            Skill::MultiplyFractions => Expr::binary(product, self.proper(9)?, self.proper(9)?),
            Skill::FractionTimesWhole => {
                let (fraction, whole) = (self.proper(10)?, self.whole(2..=9));
                self.either_order(Op::Mul, fraction, whole)
            }
            Skill::FractionDividedByWhole => {
                Expr::binary(Op::Div, self.proper(10)?, self.whole(2..=6))
            }
            Skill::WholeDividedByFraction => {
                Expr::binary(Op::Div, self.whole(2..=12), self.proper(8)?)
            }
            Skill::AddMixedNumbers => {
                let other = if coin {
                    self.mixed(4, 8)
                } else {
                    self.proper(8)
                };
                Expr::binary(sum, self.mixed(6, 8)?, other?)
            }
            Skill::MultiplyMixedNumbers => {
                let others = [self.mixed(3, 5), self.proper(6), Some(self.whole(2..=6))];
                Expr::binary(product, self.mixed(4, 6)?, others.choose(self.0)?.clone()?)
            }

            Skill::AddDecimals | Skill::SubtractDecimals => {
                let op = if skill == Skill::AddDecimals {
                    Op::Add
                } else {
                    Op::Sub
                };
                let largest = self.among(&[0, 9, 9, 40]);
                let first = match self.n(1..=8) {
                    1 => self.whole(1..=20),
                    _ => self.short_decimal(largest, 2)?,
                };
                Expr::binary(op, first, self.short_decimal(largest.min(9), 2)?)
            }
            Skill::ScaleDecimals => {
                let largest = self.among(&[0, 9, 99]);
                Expr::binary(
                    product,
                    self.short_decimal(largest, 2)?,
                    Expr::whole(self.ten()),
                )
            }
            Skill::DecimalTimesWhole => {
                let (decimal, whole) = (self.small_decimal()?, self.whole(2..=9));
                self.either_order(Op::Mul, decimal, whole)
            }
            Skill::MultiplyDecimals => {
                let second = self.decimal(2..=if coin { 9 } else { 35 }, 1)?;
                Expr::binary(Op::Mul, self.small_decimal()?, second)
            }
            Skill::DecimalDividedByWhole => dividing(&self.small_decimal()?, self.whole(2..=9))?,
            Skill::DivideDecimals => {
                let quotient = if coin {
                    self.whole(2..=40)
                } else {
                    self.decimal(2..=45, 1)?
                };
                let places = self.among(&[1, 1, 2]);
                dividing(&quotient, self.decimal(2..=12, places)?)?
            }
            Skill::PercentOfAmount => {
                let common = self.among(&PERCENTAGES);
                let percentage = if self.n(1..=5) == 1 {
                    self.n(1..=99)
                } else {
                    common
                };
                let amount = self.n(2..=24) * self.among(&[5, 10, 20, 50]);
                let amount = (amount != 100).then(|| Expr::whole(amount))?;
                let expr = Expr::whole(percentage).percent().of(amount);
                (decimal_places(expr.value().ok()?)? <= 1).then_some(expr)?
            }

            Skill::SquaresAndCubes if self.n(1..=3) == 1 => {
                self.whole(1..=10).raised_to(Expr::whole(3))
            }
            Skill::SquaresAndCubes => self.whole(1..=20).raised_to(Expr::whole(2)),
            Skill::Powers => match self.n(1..=6) {
                1 => self.whole(-9..=-2).raised_to(self.whole(2..=3)),
                2 => self.decimal(1..=12, 1)?.raised_to(Expr::whole(2)),
                3 => self.proper(6)?.raised_to(self.whole(2..=3)),
                4 => Expr::whole(self.among(&[2, 10])).raised_to(self.whole(4..=8)),
                _ => self
                    .whole(2..=5)
                    .raised_to(Expr::whole(self.among(&[0, 1, 4, 4, 5]))),
            },
            Skill::Roots if self.n(1..=3) == 1 => Expr::whole(self.n(1..=10).pow(3)).root(3),
            Skill::Roots => Expr::whole(self.n(2..=20).pow(2)).root(2),
            Skill::OrderOfOperations => {
                let part = exact(product, self.n(2..=9), self.n(2..=9));
                let other = self.whole(1..=20);
                self.either_order(sum, part, other)
            }
            Skill::Brackets => {
                let (inside, outside) =
                    (pair(sum, self.n(2..=20), self.n(1..=9)), self.whole(2..=9));
                let mut expr = self.either_order(product, inside, outside);
                if self.n(1..=3) == 1 {
                    let (op, other) = (self.sum(), self.whole(2..=30));
                    expr = self.either_order(op, expr, other);
                }
                Some(expr).filter(stays_whole)?
            }
            Skill::OrderWithPowers => {
                let base = match self.n(1..=3) {
                    1 => pair(sum, self.n(2..=9), self.n(1..=4)),
                    _ => self.whole(2..=9),
                };
                let (square, other) = (base.raised_to(Expr::whole(2)), self.whole(2..=12));
                Some(self.either_order(any, square, other)).filter(stays_whole)?
            }

            Skill::SignedSums => pair(sum, self.signed(15), self.signed(15)),
            Skill::SignedProducts => exact(product, self.signed(12), self.signed(12)),
            Skill::SignedFractions => {
                let (a, b) = (self.proper(12)?, self.proper(12)?);
                Expr::binary(any, self.perhaps_negated(a), self.perhaps_negated(b))
            }
            Skill::SignedDecimals => {
                let a = self.decimal(1..=if coin { 99 } else { 25 }, 1)?;
                let b = self.decimal(1..=if coin { 99 } else { 9 }, 1)?;
                let (a, b) = (self.perhaps_negated(a), self.perhaps_negated(b));
                if any == Op::Div {
                    dividing(&a, b)?
                } else {
                    Expr::binary(any, a, b)
                }
            }
            _ => unreachable!("{skill:?} asks for more than a value"),
        })
    }

    fn with_gap(&mut self, fact: Expr) -> Option<Task> {
        let result = Expr::Number(fact.value().ok()?);
        let side = fact.with_part(self.coin().into(), &Expr::Blank);
        Some(match self.n(1..=5) {
            1 => Task::Missing(result, side),
            _ => Task::Missing(side, result),
        })
    }

    fn equivalent_fractions(&mut self) -> Option<Task> {
        let simple = self.proper(10)?.as_number()?.into_raw();
        let factor = self.n(2..=6);
        let scaled = (simple.0 * factor, simple.1 * factor);
        let (known, (top, bottom)) = match self.n(1..=3) {
            1 => (scaled, simple),
            _ => (simple, scaled),
        };
        let gap = match self.coin() {
            true => Expr::Blank.over(Expr::whole(bottom)),
            false => Expr::whole(top).over(Expr::Blank),
        };
        Some(Task::Missing(Expr::fraction(known.0, known.1), gap))
    }

    fn rounding(&mut self, length: RangeInclusive<i128>, to: RangeInclusive<i128>) -> Option<Task> {
        let (number, place) = (self.of_length(length), self.n(to));
        let unit = power_of_ten(place as usize);
        (number > unit && number % unit != 0)
            .then(|| Task::Round(Expr::whole(number), place as i32))
    }

    fn either_way(&mut self, number: Exact, one: Notation, other: Notation) -> Task {
        let (from, to) = if self.coin() {
            (one, other)
        } else {
            (other, one)
        };
        Task::Convert(from.number(number), to)
    }

    fn common(&mut self, shared: Shared, factor: RangeInclusive<i128>, most: i128) -> Option<Task> {
        let (factor, a, b) = (self.n(factor), self.n(1..=most), self.n(2..=most));
        let is_worth_asking = a < b && a.gcd(&b) == 1 && a * factor > 1;
        is_worth_asking.then(|| Task::Common(shared, vec![a * factor, b * factor]))
    }

    /// Now and then the first number has a zero to exchange across.
    fn column_sum(&mut self, op: Op, length: i128) -> Expr {
        let mut first = self.of_length(length..=length);
        if op == Op::Sub && self.n(1..=5) == 1 {
            first -= first / 10 % 10 * 10;
        }
        // A second number that is too large is drawn again, so it is made long more often.
        let shorter = i128::from(self.n(1..=6) == 1);
        pair(
            op,
            first,
            self.of_length(length - shorter..=length - shorter),
        )
    }

    /// Half of them come out exactly.
    fn division(&mut self, length: RangeInclusive<i128>, by: RangeInclusive<i128>) -> Option<Expr> {
        let (dividend, divisor) = (self.of_length(length), self.not_round(by)?);
        let spare = if self.coin() { dividend % divisor } else { 0 };
        (dividend > 12 * divisor).then(|| pair(Op::Div, dividend - spare, divisor))
    }
}
