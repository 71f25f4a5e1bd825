//! A fraction or percentage of an amount, by finding one part and building up from it.

use num_traits::Signed;

use super::working::{Working, decimal, sum};
use crate::locales::t;
use crate::maths::digits::decimal_places;
use crate::maths::expr::{Exact, Expr, Op};

/// Says nothing, and returns false, if the numbers don't suit the method.
pub fn by_parts(work: &mut Working, share: &Expr, amount: &Expr) -> bool {
    let is_short = |n: &Exact| n.is_positive() && *n.numer() < 1_000_000_000 && *n.denom() <= 1000;
    let is_decimal = amount.as_whole().is_some() || matches!(amount, Expr::Decimal(_));
    let Some(amount) = amount.as_number().filter(|n| is_decimal && is_short(n)) else {
        return false;
    };
    match (share, share.as_percentage()) {
        (_, Some(n)) if n.is_integer() && is_short(&n) && n < 10_000.into() => {
            percentage(work, n.to_integer(), amount);
        }
        (Expr::Number(n), _) if is_short(n) && !n.is_integer() => {
            let part = amount / n.denom();
            if !part.is_integer() && (amount.is_integer() || decimal_places(part).is_none()) {
                return false;
            }
            fraction(work, n.into_raw(), amount);
        }
        _ => return false,
    }
    true
}

fn fraction(work: &mut Working, (top, bottom): (i128, i128), amount: Exact) {
    let (amount_shown, part) = (decimal(amount).pretty(), amount / bottom);
    work.equate(
        "one_part",
        &sum(amount, Op::Div, bottom),
        &decimal(part),
        |equation| {
            t!(
                step_share_into_parts,
                amount = amount_shown,
                bottom,
                equation
            )
        },
    );
    if top > 1 {
        work.state("build_up", &sum(part, Op::Mul, top), |equation| {
            t!(step_take_parts, top, equation)
        });
    }
}

fn percentage(work: &mut Working, wanted: i128, amount: Exact) {
    let worth = |percent: i128| amount * percent / 100;
    let find = |work: &mut Working, percent: i128| {
        let parts = 100 / percent;
        work.equate(
            "one_part",
            &sum(amount, Op::Div, parts),
            &decimal(worth(percent)),
            |equation| t!(step_easy_percentage, percent, parts, equation),
        );
    };
    let build = |work: &mut Working, from: i128, percent: i128| {
        if percent != from {
            let lots = percent / from;
            work.state("build_up", &sum(worth(from), Op::Mul, lots), |equation| {
                t!(step_lots_of_percentage, percent, lots, from, equation)
            });
        }
    };
    let (tens, ones) = (wanted - wanted % 10, wanted % 10);
    if wanted % 100 == 0 {
        work.say(
            "one_part",
            t!(step_hundred_percent, amount = decimal(amount).pretty()),
        );
        return build(work, 100, wanted);
    }
    if wanted % 25 == 0 || ones == 0 || (tens == 0 && ones != 5) {
        let easy = [50, 25, 10, 1]
            .into_iter()
            .find(|easy| wanted % easy == 0)
            .unwrap_or(1);
        find(work, easy);
        return build(work, easy, wanted);
    }
    find(work, 10);
    if tens > 0 {
        build(work, 10, tens);
    }
    if ones == 5 {
        work.equate(
            "one_part",
            &sum(worth(10), Op::Div, 2),
            &decimal(worth(5)),
            |equation| t!(step_five_percent, equation),
        );
    } else {
        find(work, 1);
        build(work, 1, ones);
    }
    if tens > 0 {
        work.state(
            "build_up",
            &sum(worth(tens), Op::Add, worth(ones)),
            |equation| t!(step_add_percentages, wanted, tens, ones, equation),
        );
    }
}

/// The amount of which `share` is `part`. Returns false as [`by_parts`] does.
pub fn whole_from(work: &mut Working, share: &Expr, part: Exact) -> bool {
    let Some((top, bottom)) = share.value().ok().map(Exact::into_raw) else {
        return false;
    };
    let one = Op::Div.apply(part, top.into()).ok();
    let Some(one) = one.filter(|one| top > 0 && decimal_places(*one).is_some()) else {
        return false;
    };
    let unit = match share {
        Expr::Percent(n) if n.as_whole().is_some() => Expr::whole(100 / bottom).percent(),
        Expr::Number(_) if bottom > 1 => Expr::fraction(1, bottom),
        _ => return false,
    };
    let (share, unit) = (share.pretty(), unit.pretty());
    let known = t!(step_share_is_known, share, part = decimal(part).pretty());
    work.say("one_part", known);
    if top > 1 {
        work.equate(
            "one_part",
            &sum(part, Op::Div, top),
            &decimal(one),
            |equation| t!(step_down_to_one_part, top, unit, equation),
        );
    }
    work.state("build_up", &sum(one, Op::Mul, bottom), |equation| {
        t!(step_up_to_the_whole, bottom, unit, equation)
    });
    true
}
