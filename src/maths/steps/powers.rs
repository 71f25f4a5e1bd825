//! Powers and roots.

use num_traits::{One, Signed};

use super::products;
use super::working::Working;
use crate::locales::t;
use crate::maths::expr::{Exact, Expr, Op};
use crate::maths::write::Notation;

/// More factors than this aren't written out.
const MOST_FACTORS: i128 = 10;

fn repeated(factor: &Expr, times: i128) -> Expr {
    Expr::chain(
        factor.clone(),
        (1..times).map(|_| (Op::Mul, factor.clone())),
    )
}

pub fn power(work: &mut Working, base: &Expr, exponent: &Expr, notation: Notation) {
    let given = base.clone().raised_to(exponent.clone());
    let (Ok(value), Ok(exponent)) = (given.value(), exponent.value()) else {
        return;
    };
    let result = notation.number(value);
    let (times, degree) = exponent.into_raw();
    if degree > 1 {
        let root = base
            .clone()
            .raised_to(Expr::fraction(1, degree))
            .value()
            .unwrap_or_default();
        let root = notation.number(root);
        work.equate(
            "root",
            &root.clone().raised_to(Expr::whole(degree)),
            base,
            |equation| {
                t!(
                    step_fractional_power,
                    degree,
                    root = root.pretty(),
                    equation
                )
            },
        );
        if times != 1 {
            power(work, &root, &Expr::whole(times), notation);
        }
        return;
    }
    match times {
        ..0 => {
            let size = base.clone().raised_to(Expr::whole(-times));
            let under_one = Expr::binary(Op::Div, Expr::whole(1), size);
            work.equate("power", &given, &under_one, |equation| {
                t!(step_negative_power, equation)
            });
            power(work, base, &Expr::whole(-times), notation);
            let division = under_one.with_part(1, &notation.number(value.recip()));
            work.equate("power", &division, &result, |equation| {
                t!(step_then_divide, equation)
            });
        }
        0 => drop(work.equate("power", &given, &result, |equation| {
            t!(step_power_zero, equation)
        })),
        1 => drop(work.equate("power", &given, &result, |equation| {
            t!(step_power_one, equation)
        })),
        2..=MOST_FACTORS => multiply_out(work, base, times, notation),
        _ => drop(work.equate("power", &given, &result, |equation| {
            t!(step_long_power, base = base.pretty(), times, equation)
        })),
    }
}

fn multiply_out(work: &mut Working, base: &Expr, times: i128, notation: Notation) {
    let given = base.clone().raised_to(Expr::whole(times));
    work.equate("power", &given, &repeated(base, times), |equation| {
        t!(step_power_means, times, equation)
    });
    let factor = base.value().unwrap_or(Exact::one());
    if factor.is_negative() {
        work.say("sign_rule", t!(step_negative_base));
    }
    if let (Some(n @ 13..), 2) = (base.as_whole(), times) {
        return products::multiply(work, n, n);
    }
    let mut so_far = base.clone();
    for count in 2..=times {
        let product = Expr::binary(Op::Mul, so_far, base.clone());
        so_far = notation.number(factor.pow(count as i32));
        work.equate("power", &product, &so_far, |equation| match count {
            2 => t!(step_multiply, equation),
            _ => t!(step_multiply_again, base = base.pretty(), equation),
        });
    }
}

pub fn root(work: &mut Working, degree: u32, inner: &Expr, value: Exact, notation: Notation) {
    work.say("root", t!(step_root_asks, degree, number = inner.pretty()));
    let root = notation.number(value);
    work.equate("root", &repeated(&root, degree.into()), inner, |equation| {
        t!(step_root_found, root = root.pretty(), equation)
    });
}
