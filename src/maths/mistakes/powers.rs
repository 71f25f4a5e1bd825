//! Mistakes with powers and roots.

use num_traits::Signed;

use super::decimals::moved;
use super::found::{Found, ratio, side_by_side};
use crate::locales::t;
use crate::maths::expr::{Exact, Expr, Op};

fn power(base: Exact, exponent: Exact) -> Option<Exact> {
    Expr::Number(base)
        .raised_to(Expr::Number(exponent))
        .value()
        .ok()
}

pub fn of_power(found: &mut Found, written: &Expr, exponent: &Expr) {
    let (Ok(base), Ok(exponent)) = (written.value(), exponent.value()) else {
        return;
    };
    let Some(right) = power(base, exponent) else {
        return;
    };
    if exponent == 0.into() {
        return found.add(t!(mistake_power_of_zero), [base, exponent]);
    }
    if base.is_negative() {
        found.add(t!(mistake_negative_base), [-right]);
    }
    if exponent.is_negative() {
        let size = power(base, -exponent)
            .into_iter()
            .flat_map(|size| [-size, size]);
        found.add(t!(mistake_negative_power), size.chain([-right]));
    }
    found.add(
        t!(mistake_base_times_exponent),
        Op::Mul.apply(base, exponent),
    );
    match written {
        Expr::Decimal(_) => found.add(t!(mistake_point_misplaced), moved(right, [1, -1, 2])),
        _ if !base.is_integer() => {
            let halves = [
                ratio(*right.numer(), *base.denom()),
                ratio(*base.numer(), *right.denom()),
            ];
            found.add(t!(mistake_power_of_one_part), halves.into_iter().flatten());
            found.add(t!(mistake_base_times_exponent), [base]);
        }
        _ if exponent.is_integer() => {
            let (a, b) = (base.to_integer(), exponent.to_integer());
            found.add(t!(mistake_base_plus_exponent), [a + b]);
            found.add(t!(mistake_base_and_exponent_swapped), power(exponent, base));
            let repeated = a.to_string().repeat(b.clamp(0, 9) as usize).parse().ok();
            found.add(
                t!(mistake_numbers_joined),
                side_by_side(a, b).into_iter().chain(repeated),
            );
        }
        _ => {}
    }
    let neighbours = [exponent - 1, exponent + 1]
        .into_iter()
        .filter(|it| *it > 1.into());
    found.perhaps(
        t!(mistake_factors_miscounted),
        neighbours.filter_map(|it| power(base, it)),
    );
    if exponent == 2.into() {
        found.perhaps(
            t!(mistake_power_and_root_swapped),
            power(base, exponent.recip()),
        );
    }
}

pub fn of_root(found: &mut Found, degree: u32, inner: &Expr) {
    let Ok(n) = inner.value() else { return };
    let degree = Exact::from(i128::from(degree));
    found.add(t!(mistake_root_as_division), Op::Div.apply(n, degree));
    let raised = power(n, degree).into_iter().chain(Op::Mul.apply(n, degree));
    found.add(t!(mistake_power_and_root_swapped), raised);
    let other_root = power(n, (Exact::from(5) - degree).recip());
    found.add(t!(mistake_factors_miscounted), other_root);
    if let Some(right) = power(n, degree.recip()).filter(|_| !n.is_integer() || n >= 400.into()) {
        found.add(t!(mistake_point_misplaced), moved(right, [1, -1]));
    }
}
