//! How a locale writes mathematics. The code writes it as Britain does, and this converts it.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How a locale writes mathematics. Texts for people are written so already.
#[derive(Debug, Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = LocaleNotation)]
pub struct Notation {
    pub decimal_mark: String,
    /// Empty where numbers have none.
    pub thousands_mark: String,
    /// A whole number with fewer digits than this has no thousands mark.
    pub grouped_from_digits: usize,
    pub division_sign: String,
    /// The word in `15% of 40`.
    pub of: String,
    /// What stands between a quotient and its remainder.
    pub remainder: String,
    /// `quotient_above` the dividend, or `divisor_right` with the quotient beneath the divisor.
    /// More may be added.
    pub long_division: String,
}

impl Notation {
    pub fn has_decimal_point(&self) -> bool {
        self.decimal_mark == "."
    }

    /// For numbers and signs such as `12345.6 ÷ 2`, `15% of 40` or `1 R 2`.
    pub fn write<'a>(&self, maths: &'a str) -> Cow<'a, str> {
        let is_grouped = !self.thousands_mark.is_empty() && maths.len() >= self.grouped_from_digits;
        let mut written = match is_grouped || !self.has_decimal_point() {
            true => with_numbers(maths, |number| self.number(number)).into(),
            false => Cow::from(maths),
        };
        let signs = [
            ("÷", &self.division_sign),
            ("of", &self.of),
            ("R", &self.remainder),
        ];
        for (british, own) in signs {
            if british != own && written.contains(british) {
                written = written.replace(british, own).into();
            }
        }
        written
    }

    fn number(&self, number: &str) -> String {
        let (whole, part) = number.split_at(number.find('.').unwrap_or(number.len()));
        let mut written = String::new();
        for (at, digit) in whole.chars().enumerate() {
            let begins_group = at > 0 && (whole.len() - at) % 3 == 0;
            if begins_group && whole.len() >= self.grouped_from_digits {
                written.push_str(&self.thousands_mark);
            }
            written.push(digit);
        }
        written + &part.replace('.', &self.decimal_mark)
    }

    /// Gives a calculation the locale's decimal mark and division sign, for someone to edit.
    pub fn write_to_edit(&self, calculation: &str) -> String {
        let with_own_mark = |number: &str| number.replace('.', &self.decimal_mark);
        with_numbers(calculation, with_own_mark).replace(" ÷ ", &self.spaced_division_sign())
    }

    /// Undoes [`Self::write_to_edit`], and takes out thousands marks that look like points.
    pub fn read(&self, typed: &str) -> String {
        let typed = match self.has_decimal_point() {
            true => typed.into(),
            // By hand, the comma is often raised.
            false => with_numbers(&typed.replace(['\'', '’', '´'], ","), |it| {
                self.read_number(it)
            }),
        };
        typed.replace(&self.spaced_division_sign(), " ÷ ")
    }

    /// Without its spaces, a colon may be punctuation or part of a time.
    fn spaced_division_sign(&self) -> String {
        format!(" {} ", self.division_sign)
    }

    /// A point that can't be a thousands mark, as in `2.5`, is left as a decimal point.
    fn read_number(&self, number: &str) -> String {
        let (whole, part) = match number.split(&self.decimal_mark).collect::<Vec<_>>()[..] {
            [whole] => (whole, String::new()),
            [whole, part] => (whole, format!(".{part}")),
            _ => return number.into(),
        };
        let groups = Vec::from_iter(whole.split('.'));
        let is_grouped = (1..=3).contains(&groups[0].len())
            && !whole.starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3);
        match is_grouped {
            true => groups.concat() + &part,
            false => format!("{whole}{part}"),
        }
    }
}

/// Changes each run of digits, with any points and commas that stand between them.
fn with_numbers(text: &str, change: impl Fn(&str) -> String) -> String {
    let mut changed = String::with_capacity(text.len() + 4);
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let after = rest[start..].trim_start_matches(|c: char| matches!(c, '0'..='9' | '.' | ','));
        let number = rest[start..rest.len() - after.len()].trim_end_matches(['.', ',']);
        changed.push_str(&rest[..start]);
        changed.push_str(&change(number));
        rest = &rest[start + number.len()..];
    }
    changed + rest
}
