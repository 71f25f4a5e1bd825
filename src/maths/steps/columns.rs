//! Written methods: column addition, subtraction and multiplication.

use super::step::{ColumnMark, Columns};
use super::working::{Working, added_up, heading, joined, unit_name, units_of};
use crate::locales::{Text, t};
use crate::maths::digits::{decimal_places, digit_at, digits, power_of_ten};
use crate::maths::expr::Exact;
use crate::maths::write::padded;

/// The sum so far. Its methods count digits from 0 at the right, and step over the point.
struct Sheet {
    drawn: Columns,
    decimals: usize,
}

impl Sheet {
    /// `a` and `b` are the numbers without their points, each with this many `decimals`.
    fn set_out(work: &mut Working, operator: &str, a: i128, b: i128, decimals: usize) -> Self {
        let values = [a, b].map(|n| Exact::new(n, power_of_ten(decimals)));
        let [a, b] = values.map(|n| padded(n, decimals));
        let operands = vec![a.ascii(), b.ascii()];
        let (a, b) = (a.pretty(), b.pretty());
        let text = match decimals {
            0 => t!(step_set_out, b, a),
            _ => {
                let has_gaps = values.iter().any(|n| decimal_places(*n) != Some(decimals));
                t!(step_set_out_decimals, b, a).then_all(has_gaps.then_some(t!(step_fill_gaps)))
            }
        };
        let drawn = Columns {
            operator: operator.into(),
            operands,
            point_column: (decimals > 0).then_some(decimals as u32),
            ..Columns::default()
        };
        work.say("set_out", text).columns = Some(drawn.clone());
        Self { drawn, decimals }
    }

    fn digits(&self, n: i128) -> Vec<i128> {
        let mut digits = digits(n);
        digits.resize(digits.len().max(self.decimals + 1), 0);
        digits
    }

    fn place(&self, digit: usize) -> i32 {
        digit as i32 - self.decimals as i32
    }

    fn column(&self, digit: usize) -> u32 {
        (digit + usize::from(self.decimals > 0 && digit >= self.decimals)) as u32
    }

    fn mark(&self, digit: usize, value: i128) -> ColumnMark {
        ColumnMark {
            column: self.column(digit),
            value: value as u8,
        }
    }

    /// Returns the reminder about the point, if this digit comes just before it.
    fn write(&mut self, digit: usize, written: i128) -> Option<Text> {
        let has_point = self.decimals > 0 && digit == self.decimals;
        let point = if has_point { "." } else { "" };
        self.drawn
            .result
            .insert_str(0, &format!("{written}{point}"));
        has_point.then(|| t!(step_write_point).into())
    }
}

/// Writes a column's total and returns its carry. The last column's total goes down whole.
fn write_total(
    work: &mut Working,
    sheet: &mut Sheet,
    place: usize,
    last: bool,
    sum: &str,
    total: i128,
) -> i128 {
    let (written, carry) = if last {
        (total, 0)
    } else {
        (total % 10, total / 10)
    };
    let point = sheet.write(place, written);
    sheet.drawn.column = Some(sheet.column(place));
    let mut kind = "column";
    let mut action = t!(step_write, written);
    if carry > 0 {
        sheet.drawn.carries.push(sheet.mark(place + 1, carry));
        kind = "carry";
        let next = units_of(sheet.place(place + 1));
        action = t!(step_write_and_carry, written, carry, next);
    }
    let action = action.then_all(point);
    let column = heading(sheet.place(place));
    let step = if sum.contains(' ') {
        let carried = sheet
            .drawn
            .carries
            .iter()
            .find(|carry| carry.column == sheet.column(place));
        let text = match carried.map(|carry| carry.value) {
            Some(carried) => t!(step_column_with_carry, column, carried, sum, total),
            None => t!(step_column, column, sum, total),
        };
        work.say(kind, text.then(action))
            .shows(format!("{} = {total}", sum.replace('×', "*")))
    } else {
        let text = t!(step_nothing_to_add, column, digit = sum);
        work.say(kind, text.then(action))
    };
    step.columns = Some(sheet.drawn.clone());
    carry
}

pub fn add(work: &mut Working, a: i128, b: i128, decimals: usize) {
    let mut sheet = Sheet::set_out(work, "+", a, b, decimals);
    let top = sheet.digits(a);
    let bottom = sheet.digits(b);
    let places = top.len().max(bottom.len());
    let mut carry = 0;
    for place in 0..places {
        let mut terms: Vec<i128> = Vec::new();
        terms.extend(top.get(place));
        terms.extend(bottom.get(place));
        if carry > 0 {
            terms.push(carry);
        }
        let total = terms.iter().sum();
        let sum = joined(terms, " + ");
        carry = write_total(work, &mut sheet, place, place + 1 == places, &sum, total);
    }
}

pub fn subtract(work: &mut Working, a: i128, b: i128, decimals: usize) {
    let mut sheet = Sheet::set_out(work, "-", a, b, decimals);
    let mut top = sheet.digits(a);
    for place in 0..top.len() {
        let bottom = digit_at(b, place);
        sheet.drawn.column = Some(sheet.column(place));
        if top[place] < bottom {
            exchange(work, &mut sheet, &mut top, place, bottom);
        }
        let from = top[place];
        let left = top[place] - bottom;
        let leading_zero = place >= sheet.digits(a - b).len();
        if leading_zero && from == 0 {
            continue;
        }
        let action = if leading_zero {
            t!(step_no_leading_zero).into()
        } else {
            t!(step_write, written = left).then_all(sheet.write(place, left))
        };
        let column = heading(sheet.place(place));
        let text = if place < sheet.digits(b).len() {
            let sum = format!("{from} − {bottom}");
            t!(step_column, column, sum, total = left)
        } else {
            t!(step_nothing_to_take, column, digit = from)
        };
        work.say("column", text.then(action))
            .shows(format!("{from} - {bottom} = {left}"))
            .columns = Some(sheet.drawn.clone());
    }
}

fn exchange(work: &mut Working, sheet: &mut Sheet, top: &mut [i128], place: usize, bottom: i128) {
    let source = (place + 1..top.len())
        .find(|&source| top[source] > 0)
        .unwrap_or(place + 1);
    let mut opening = t!(
        step_too_small,
        column = heading(sheet.place(place)),
        top = top[place],
        bottom
    );
    if source > place + 1 {
        let text = opening.then(t!(
            step_exchange_across_zero,
            empty = units_of(sheet.place(place + 1)),
            source = units_of(sheet.place(source))
        ));
        work.say("exchange_across_zero", text).columns = Some(sheet.drawn.clone());
        opening = Text::default();
    }
    for from in (place + 1..=source).rev() {
        let had = top[from];
        let needs = top[from - 1];
        let has = had - 1;
        let gets = needs + 10;
        top[from] = has;
        top[from - 1] = gets;
        let new = [sheet.mark(from, has), sheet.mark(from - 1, gets)];
        let marks = &mut sheet.drawn.exchanges;
        marks.retain(|old| new.iter().all(|mark| mark.column != old.column));
        marks.extend(new);
        let big = unit_name(sheet.place(from));
        let small = units_of(sheet.place(from - 1));
        let exchange = t!(step_exchange, big, small, had, has, needs, gets);
        work.say("exchange", opening.clone().then(exchange))
            .shows(format!("{had} * 10 + {needs} = {has} * 10 + {gets}"))
            .columns = Some(sheet.drawn.clone());
    }
}

pub fn multiply(work: &mut Working, big: i128, small: i128) {
    let sheet = Sheet::set_out(work, "*", big, small, 0);
    if small < 10 {
        short_multiplication(work, sheet, big, small);
    } else {
        long_multiplication(work, sheet, big, small);
    }
}

fn short_multiplication(work: &mut Working, mut sheet: Sheet, big: i128, small: i128) {
    let top = digits(big);
    let mut carry = 0;
    for (place, digit) in top.iter().enumerate() {
        let sum = if carry > 0 {
            format!("{digit} × {small} + {carry}")
        } else {
            format!("{digit} × {small}")
        };
        let total = digit * small + carry;
        carry = write_total(work, &mut sheet, place, place + 1 == top.len(), &sum, total);
    }
}

fn long_multiplication(work: &mut Working, mut sheet: Sheet, big: i128, small: i128) {
    let mut rows = Vec::new();
    for (place, digit) in digits(small).into_iter().enumerate() {
        if digit == 0 {
            continue;
        }
        let part = digit * power_of_ten(place);
        let row = big * part;
        let text = match place {
            0 => t!(step_ones_row, big, digit, row),
            _ if digit == 1 => t!(step_unit_row, small, part, big, row),
            _ => t!(
                step_later_row,
                digit,
                small,
                part,
                big,
                easier = big * digit,
                row
            ),
        };
        rows.push(row);
        sheet.drawn.partial_products.push(row.to_string());
        sheet.drawn.column = Some(place as u32);
        work.say("partial_product", text)
            .shows(format!("{big} * {part} = {row}"))
            .columns = Some(sheet.drawn.clone());
    }
    if rows.len() > 1 {
        let equation = added_up(rows, big * small);
        sheet.drawn.result = (big * small).to_string();
        sheet.drawn.column = None;
        work.say(
            "add_rows",
            t!(step_add_rows, equation = Text::maths(&equation)),
        )
        .shows(equation)
        .columns = Some(sheet.drawn);
    }
}
