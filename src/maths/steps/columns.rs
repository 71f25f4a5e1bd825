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
        action = t!(
            step_write_and_carry,
            written,
            carry,
            next = units_of(place + 1)
        );
    }
    let column = heading(place);
    let step = if sum.contains(' ') {
        let text = match sheet
            .carries
            .iter()
            .find(|carry| carry.column == place as u32)
        {
            Some(carried) => t!(
                step_column_with_carry,
                column,
                carried = carried.value,
                sum,
                total
            ),
            None => t!(step_column, column, sum, total),
        };
        work.say(kind, text.then(action))
            .shows(format!("{} = {total}", sum.replace('×', "*")))
    } else {
        work.say(
            kind,
            t!(step_nothing_to_add, column, digit = sum).then(action),
        )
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
        let terms: Vec<i128> = top
            .get(place)
            .into_iter()
            .chain(bottom.get(place))
            .copied()
            .chain((carry > 0).then_some(carry))
            .collect();
        let total = terms.iter().sum();
        carry = write_total(
            work,
            &mut sheet,
            place,
            place + 1 == places,
            &listed(terms, " + "),
            total,
        );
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
            t!(
                step_column,
                column,
                sum = format!("{from} − {bottom}"),
                total = left
            )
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
        top[from] = had - 1;
        top[from - 1] = needs + 10;
        sheet
            .exchanges
            .retain(|mark| ![from, from - 1].contains(&(mark.column as usize)));
        sheet
            .exchanges
            .extend([mark(from, had - 1), mark(from - 1, needs + 10)]);
        let exchange = t!(
            step_exchange,
            big = t!(step_place_one, place = from),
            small = units_of(from - 1),
            had,
            has = had - 1,
            needs,
            gets = needs + 10
        );
        let text = opening.clone().then(exchange);
        work.say("exchange", text)
            .shows(format!(
                "{had} * 10 + {needs} = {} * 10 + {}",
                had - 1,
                needs + 10
            ))
            .columns = Some(sheet.clone());
    }
}

pub fn multiply(work: &mut Working, big: i128, small: i128) {
    let mut sheet = set_out(work, "*", big, small);
    if small < 10 {
        let top = digits(big);
        let mut carry = 0;
        for (place, digit) in top.iter().enumerate() {
            let sum = if carry > 0 {
                format!("{digit} × {small} + {carry}")
            } else {
                format!("{digit} × {small}")
            };
            carry = write_total(
                work,
                &mut sheet,
                place,
                place + 1 == top.len(),
                &sum,
                digit * small + carry,
            );
        }
        return;
    }
    let mut rows = Vec::new();
    for (place, digit) in digits(small)
        .into_iter()
        .enumerate()
        .filter(|(_, digit)| *digit > 0)
    {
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
