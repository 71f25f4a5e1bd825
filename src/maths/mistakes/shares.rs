//! Mistakes in a fraction or percentage of an amount.

use num_traits::Signed;

use super::decimals::moved;
use super::found::Found;
use crate::locales::t;
use crate::maths::expr::{Exact, Expr, Op};

pub fn mistakes(found: &mut Found, share: &Expr, amount: &Expr) {
    let (Ok(part), Ok(amount)) = (share.value(), amount.value()) else {
        return;
    };
    let Ok(right) = Op::Mul.apply(part, amount) else {
        return;
    };
    match (share.as_percentage(), share) {
        (Some(percentage), _) => of_percentage(found, percentage.reduced(), amount, right),
        (_, Expr::Decimal(_)) => found.add(t!(mistake_point_misplaced), moved(right, [1, -1, 2])),
        _ => of_fraction(found, share.as_number().unwrap_or(part), amount),
    }
    let rest = Op::Sub.apply(amount, right).map(|rest| rest.abs());
    found.add(t!(mistake_other_part_found), rest);
}

fn of_percentage(found: &mut Found, percentage: Exact, amount: Exact, right: Exact) {
    let with = |op: Op| {
        op.apply(amount, percentage)
            .ok()
            .filter(Signed::is_positive)
    };
    found.add(t!(mistake_divided_by_percentage), with(Op::Div));
    let joined = [with(Op::Sub), with(Op::Add)];
    found.add(
        t!(mistake_percentage_as_amount),
        joined.into_iter().flatten(),
    );
    found.add(
        t!(mistake_percentage_place_out),
        moved(right, [1, -1, 2, -2]),
    );
    found.add(t!(mistake_one_part_only), moved(amount, [-1, -2]));
    found.perhaps(t!(mistake_percentage_as_amount), [percentage]);
    found.perhaps(t!(mistake_other_part_found), Op::Add.apply(amount, right));
}

fn of_fraction(found: &mut Found, share: Exact, amount: Exact) {
    let [top, bottom] = [*share.numer(), *share.denom()].map(Exact::from);
    found.add(t!(mistake_one_part_only), Op::Div.apply(amount, bottom));
    found.add(
        t!(mistake_share_upside_down),
        Op::Div.apply(amount, share.reduced()),
    );
    if top == 1.into() {
        let taken = Op::Sub
            .apply(amount, bottom)
            .ok()
            .filter(Signed::is_positive);
        found.add(t!(mistake_bottom_taken_away), taken);
    } else {
        found.perhaps(t!(mistake_share_upside_down), Op::Div.apply(amount, top));
        found.perhaps(t!(mistake_stopped_early), Op::Mul.apply(amount, top));
    }
}
