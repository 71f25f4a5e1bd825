//! Mistakes with the decimal point and with place value.

use num_traits::Zero;

use super::found::{Found, ratio, side_by_side, with_point};
use super::whole;
use crate::locales::{Phrase, t};
use crate::maths::digits::{decimal_places, in_places, place_of, power_of_ten, unit_of};
use crate::maths::expr::{Exact, Op};
use crate::maths::problem::Answer;
use crate::maths::write::Notation;

/// A decimal as a child sees it.
#[derive(Clone, Copy)]
struct Written {
    /// Without the point.
    digits: i128,
    places: usize,
}

impl Written {
    fn of(n: Exact) -> Option<Self> {
        let places = decimal_places(n)?;
        Some(Self {
            digits: in_places(n, places),
            places,
        })
    }

    fn before_point(self) -> i128 {
        self.digits / power_of_ten(self.places)
    }

    fn after_point(self) -> i128 {
        self.digits % power_of_ten(self.places)
    }
}

/// The number with its point moved by each of these places.
pub fn moved<const N: usize>(n: Exact, places: [i32; N]) -> impl Iterator<Item = Exact> {
    places
        .into_iter()
        .filter_map(move |places| Op::Mul.apply(n, unit_of(places)).ok())
}

/// Multiplying or dividing by a power of ten, such as 100 or 0.1.
pub fn scaling(found: &mut Found, op: Op, a: Exact, b: Exact) {
    let is_scale = |n| place_of(n).is_some_and(|place| place != 0);
    let (n, scale) = match op {
        Op::Mul | Op::Div if is_scale(b) => (a, b),
        Op::Mul if is_scale(a) => (b, a),
        _ => return,
    };
    let (Ok(right), Some(written)) = (op.apply(n, scale), Written::of(n)) else {
        return;
    };
    if n.is_integer() && right.is_integer() && n.max(right) <= 120.into() {
        // It is a table fact.
        return;
    }
    if !n.is_integer() || !right.is_integer() {
        found.add(t!(mistake_zero_added), [n]);
    }
    found.add(
        t!(mistake_digits_moved_wrong_way),
        op.inverse().apply(n, scale),
    );
    found.add(t!(mistake_wrong_power_of_ten), moved(right, [1, -1, 2, -2]));
    for (changed, kept) in [(n.trunc(), n.fract()), (n.fract(), n.trunc())] {
        let apart = op
            .apply(changed, scale)
            .and_then(|it| Op::Add.apply(it, kept));
        found.add(
            t!(mistake_decimal_parts_apart),
            apart.ok().filter(|_| written.places > 0),
        );
    }
}

/// Neither number is negative, and nor is the result.
pub fn mistakes(found: &mut Found, op: Op, a: Exact, b: Exact) {
    let (Some(x), Some(y), Ok(right)) = (Written::of(a), Written::of(b), op.apply(a, b)) else {
        return;
    };
    let without_points = op.apply(x.digits.into(), y.digits.into()).ok();
    let places = x.places.max(y.places);
    if op.binds_tightly() {
        found.add(t!(mistake_point_ignored), without_points);
        found.add(
            t!(mistake_point_misplaced),
            moved(right, [1, -1, 2, -2, 3, -3]),
        );
        parts_apart(found, op, x, y);
    } else {
        let lined_up = without_points.filter(|n| x.places != y.places && *n > Exact::zero());
        let pointed = |n| [places, x.places.min(y.places).max(1)].map(|it| n / power_of_ten(it));
        found.add(
            t!(mistake_decimals_lined_up_right),
            lined_up.into_iter().flat_map(pointed),
        );
        parts_apart(found, op, x, y);
        let columns = |found: &mut Found| {
            whole::written(found, op, in_places(a, places), in_places(b, places));
        };
        found.within(columns, |n| ratio(n.to_integer(), power_of_ten(places)));
        found.add(
            t!(mistake_point_ignored),
            without_points
                .into_iter()
                .chain(moved(right, [places as i32])),
        );
        found.perhaps(t!(mistake_point_misplaced), moved(right, [1, -1]));
    }
    if op == Op::Mul {
        let unit = power_of_ten(x.places + y.places);
        let tables = |found: &mut Found| whole::written(found, op, x.digits, y.digits);
        found.within(tables, |n| ratio(n.to_integer(), unit));
    }
    if matches!(op, Op::Add | Op::Mul) && a.max(b) < 1.into() {
        let joined = side_by_side(x.digits, y.digits).and_then(|it| with_point(0, &it.to_string()));
        found.add(t!(mistake_numbers_joined), joined);
    }
    if right > 1.into() && !right.is_integer() {
        found.perhaps(
            t!(mistake_decimal_part_dropped),
            [right.trunc(), right.round()],
        );
    }
}

/// Works the digits after the point as a whole number of their own.
fn parts_apart(found: &mut Found, op: Op, x: Written, y: Written) {
    let (x, y) = if op == Op::Mul && x.places == 0 {
        (y, x)
    } else {
        (x, y)
    };
    let is_by_whole = op.binds_tightly() && y.places == 0;
    let second = if is_by_whole {
        y.digits
    } else {
        y.after_point()
    };
    let side = |a: i128, b: i128| match op {
        Op::Sub => Some((a - b).abs()),
        _ => op
            .apply(a.into(), b.into())
            .ok()
            .filter(Exact::is_integer)
            .map(|n| n.to_integer()),
    };
    let whole = side(x.before_point(), y.before_point());
    let apart = whole.zip(side(x.after_point(), second));
    let joined = apart.and_then(|(whole, part)| with_point(whole, &part.to_string()));
    found.add(t!(mistake_decimal_parts_apart), joined);
}

/// A decimal answer with the right digits in the right order, but other zeros among them.
pub fn resemblance(right: Answer, given: Exact) -> Option<Phrase> {
    let figures = |n: Exact| Some(Written::of(n)?.digits.to_string().replace('0', ""));
    let is_decimal = right.notation == Notation::Decimal && !right.value.is_integer();
    let figures = figures(right.value).zip(figures(given));
    figures
        .filter(|(a, b)| is_decimal && a == b)
        .map(|_| t!(mistake_zero_after_point))
}
