//! Written methods: column addition, subtraction and multiplication.

use super::step::{ColumnMark, Columns};
use super::working::{Working, listed};
use crate::locales::{Text, t};
use crate::maths::expr::{digit_at, digits, power_of_ten};

fn heading(place: usize) -> Text {
    t!(step_place_heading, place)
}

/// Such as `tens`.
fn units_of(place: usize) -> Text {
    t!(step_place_many, place)
}

fn set_out(work: &mut Working, operator: &str, a: i128, b: i128) -> Columns {
    let sheet = Columns {
        operator: operator.into(),
        operands: vec![a.to_string(), b.to_string()],
        ..Columns::default()
    };
    let text = t!(step_set_out, b, a);
    work.say("set_out", text).columns = Some(sheet.clone());
    sheet
}

fn mark(place: usize, value: i128) -> ColumnMark {
    ColumnMark {
        column: place as u32,
        value: value as u8,
    }
}

/// Writes a column's total and returns its carry. The last column's total goes down whole.
fn write_total(
    work: &mut Working,
    sheet: &mut Columns,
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
    sheet.result.insert_str(0, &written.to_string());
    sheet.column = Some(place as u32);
    let mut kind = "column";
    let mut action = t!(step_write, written);
    if carry > 0 {
        sheet.carries.push(mark(place + 1, carry));
        kind = "carry";
        let next = units_of(place + 1);
        action = t!(step_write_and_carry, written, carry, next);
    }
    let column = heading(place);
    let step = if sum.contains(' ') {
        let carried = sheet
            .carries
            .iter()
            .find(|carry| carry.column == place as u32);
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
    step.columns = Some(sheet.clone());
    carry
}

pub fn add(work: &mut Working, a: i128, b: i128) {
    let mut sheet = set_out(work, "+", a, b);
    let top = digits(a);
    let bottom = digits(b);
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
        let sum = listed(terms, " + ");
        carry = write_total(work, &mut sheet, place, place + 1 == places, &sum, total);
    }
}

pub fn subtract(work: &mut Working, a: i128, b: i128) {
    let mut sheet = set_out(work, "-", a, b);
    let mut top = digits(a);
    for place in 0..top.len() {
        let bottom = digit_at(b, place);
        sheet.column = Some(place as u32);
        if top[place] < bottom {
            exchange(work, &mut sheet, &mut top, place, bottom);
        }
        let from = top[place];
        let left = top[place] - bottom;
        let leading_zero = place >= digits(a - b).len();
        if leading_zero && from == 0 {
            continue;
        }
        let action = if leading_zero {
            t!(step_no_leading_zero).into()
        } else {
            sheet.result.insert_str(0, &left.to_string());
            t!(step_write, written = left)
        };
        let column = heading(place);
        let text = if place < digits(b).len() {
            let sum = format!("{from} − {bottom}");
            t!(step_column, column, sum, total = left)
        } else {
            t!(step_nothing_to_take, column, digit = from)
        };
        work.say("column", text.then(action))
            .shows(format!("{from} - {bottom} = {left}"))
            .columns = Some(sheet.clone());
    }
}

fn exchange(work: &mut Working, sheet: &mut Columns, top: &mut [i128], place: usize, bottom: i128) {
    let source = (place + 1..top.len())
        .find(|&source| top[source] > 0)
        .unwrap_or(place + 1);
    let mut opening = t!(
        step_too_small,
        column = heading(place),
        top = top[place],
        bottom
    );
    if source > place + 1 {
        let text = opening.then(t!(
            step_exchange_across_zero,
            empty = units_of(place + 1),
            source = units_of(source)
        ));
        work.say("exchange_across_zero", text).columns = Some(sheet.clone());
        opening = Text::default();
    }
    for from in (place + 1..=source).rev() {
        let had = top[from];
        let needs = top[from - 1];
        let has = had - 1;
        let gets = needs + 10;
        top[from] = has;
        top[from - 1] = gets;
        let marks = &mut sheet.exchanges;
        marks.retain(|mark| ![from, from - 1].contains(&(mark.column as usize)));
        marks.extend([mark(from, has), mark(from - 1, gets)]);
        let big = t!(step_place_one, place = from);
        let small = units_of(from - 1);
        let exchange = t!(step_exchange, big, small, had, has, needs, gets);
        work.say("exchange", opening.clone().then(exchange))
            .shows(format!("{had} * 10 + {needs} = {has} * 10 + {gets}"))
            .columns = Some(sheet.clone());
    }
}

pub fn multiply(work: &mut Working, big: i128, small: i128) {
    let sheet = set_out(work, "*", big, small);
    if small < 10 {
        short_multiplication(work, sheet, big, small);
    } else {
        long_multiplication(work, sheet, big, small);
    }
}

fn short_multiplication(work: &mut Working, mut sheet: Columns, big: i128, small: i128) {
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

fn long_multiplication(work: &mut Working, mut sheet: Columns, big: i128, small: i128) {
    let mut rows = Vec::new();
    for (place, digit) in digits(small).into_iter().enumerate() {
        if digit == 0 {
            continue;
        }
        let part = digit * power_of_ten(place);
        let row = big * part;
        let text = match place {
            0 => t!(step_ones_row, big, digit, row),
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
        sheet.partial_products.push(row.to_string());
        sheet.column = Some(place as u32);
        work.say("partial_product", text)
            .shows(format!("{big} * {part} = {row}"))
            .columns = Some(sheet.clone());
    }
    if rows.len() > 1 {
        let equation = format!("{} = {}", listed(rows, " + "), big * small);
        sheet.result = (big * small).to_string();
        sheet.column = None;
        work.say("add_rows", t!(step_add_rows, equation))
            .shows(equation)
            .columns = Some(sheet);
    }
}
