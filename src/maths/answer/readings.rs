//! The numbers that a child's typing could mean.
//!
//! Text can have several readings: `12,340` is twelve thousand in some countries and twelve and a
//! bit in others.

use num_integer::Integer;
use num_traits::CheckedAdd;

use crate::maths::expr::Exact;
use crate::maths::problem::Answer;
use crate::maths::typing::fold;

const MAX_DIGITS: usize = 36;
/// Longest first, since the last is a part of the others.
const REMAINDER_WORDS: [&str; 11] = [
    "with a remainder of",
    "with remainder",
    "and remainder",
    "remainder of",
    "remainder",
    "resto",
    "reste",
    "rest",
    "rem",
    "r",
    "…",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Whole,
    Decimal,
    Fraction {
        top: i128,
        bottom: i128,
    },
    /// With its fraction part.
    Mixed {
        top: i128,
        bottom: i128,
    },
}

impl Form {
    pub fn is_fraction(self) -> bool {
        matches!(self, Self::Fraction { .. } | Self::Mixed { .. })
    }

    pub fn is_simplest(self) -> bool {
        match self {
            Self::Fraction { top, bottom } => bottom > 1 && top.gcd(&bottom) == 1,
            Self::Mixed { top, bottom } => top < bottom && top.gcd(&bottom) == 1,
            Self::Whole | Self::Decimal => true,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Reading {
    pub value: Exact,
    pub form: Form,
}

pub fn with_remainder(text: &str) -> Option<Answer> {
    let before_left_over = text.strip_suffix("left over").or(text.strip_suffix("left"));
    let (quotient, remainder) = match before_left_over {
        Some(rest) => rest.split_once("and").or_else(|| rest.split_once("with"))?,
        None => REMAINDER_WORDS
            .iter()
            .find_map(|word| text.split_once(fold(word).as_str()))?,
    };
    let trim = |part: &str| grouped(part.trim_matches([' ', ',', '.', ':', '=', '(', ')']));
    Some(Answer::divided(trim(quotient)?, trim(remainder)?))
}

/// Whether it is a mixed number with a sign where its space should be, as in `3+7/22`.
pub fn is_joined_mixed_number(text: &str) -> bool {
    let text = unsigned(text).text;
    let parted = text.replacen(['+', '-', '.', ','], " ", 1);
    let is_mixed = |reading: &Reading| matches!(reading.form, Form::Mixed { .. });
    readings(&parted).iter().any(is_mixed)
}

/// Every value that the text could mean, likeliest first.
pub fn readings(text: &str) -> Vec<Reading> {
    let Unsigned { negative, text } = unsigned(text);
    let mut found = match text.split_once('/').or_else(|| text.split_once("over")) {
        Some((top, bottom)) => fractions(top.trim(), bottom.trim()),
        None => {
            // Mexico may mark its millions differently, as in 1'000,000.
            let with_millions = |mark| grouped(&text.replacen('\'', mark, 1));
            let whole = grouped(text).or_else(|| [",", "."].into_iter().find_map(with_millions));
            let whole = whole.map(|n| Reading {
                value: n.into(),
                form: Form::Whole,
            });
            whole.into_iter().chain(decimal(text)).collect()
        }
    };
    for reading in found.iter_mut().filter(|_| negative) {
        reading.value = -reading.value;
        if let Form::Fraction { top, .. } = &mut reading.form {
            *top = -*top;
        }
    }
    found
}

struct Unsigned<'a> {
    negative: bool,
    text: &'a str,
}

/// Takes off one sign, and brackets on either side of it.
fn unsigned(text: &str) -> Unsigned<'_> {
    let text = unbracketed(text);
    let after_minus = ["-", "minus", "negative"]
        .iter()
        .find_map(|sign| text.strip_prefix(sign));
    let rest = after_minus.or(text.strip_prefix('+')).unwrap_or(text);
    Unsigned {
        negative: after_minus.is_some(),
        text: unbracketed(rest),
    }
}

fn unbracketed(text: &str) -> &str {
    let text = text.trim();
    let inside = text
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'));
    inside
        .filter(|inside| inside.find('(') <= inside.find(')'))
        .map_or(text, str::trim)
}

fn fractions(top: &str, bottom: &str) -> Vec<Reading> {
    let signed = |text: &str| {
        let Unsigned { negative, text } = unsigned(text);
        grouped(text).map(|n| if negative { -n } else { n })
    };
    let Some(bottom) = signed(bottom).filter(|&n| n != 0) else {
        return vec![];
    };
    let mixed = || {
        let (whole, top) = ["and", "&", "_", " "]
            .iter()
            .find_map(|joint| top.rsplit_once(joint))?;
        mixed_reading(grouped(whole.trim())?, grouped(top.trim())?, bottom)
    };
    // In `1 234 567/890` any space could end the whole part.
    let other_splits = top.match_indices(' ').filter_map(|(at, _)| {
        mixed_reading(grouped(&top[..at])?, grouped(&top[at + 1..])?, bottom)
    });
    let plain = signed(top).filter(|_| !top.starts_with(['-', '+']));
    let plain = plain.map(|top| Reading {
        value: Exact::new(top, bottom),
        form: Form::Fraction { top, bottom },
    });
    mixed()
        .into_iter()
        .chain(other_splits)
        .chain(plain)
        .collect()
}

fn mixed_reading(whole: i128, top: i128, bottom: i128) -> Option<Reading> {
    let value = Exact::from(whole)
        .checked_add(&Exact::new(top, bottom))
        .filter(|_| bottom.is_positive())?;
    Some(Reading {
        value,
        form: Form::Mixed { top, bottom },
    })
}

fn decimal(text: &str) -> Option<Reading> {
    // Spain writes 3,5 as 3'5 by hand.
    let is_mark = |(_, c): &(usize, char)| matches!(c, '.' | ',' | '\'');
    let (at, mark) = text.char_indices().rfind(is_mark)?;
    let whole = &text[..at];
    let part = &text[at + 1..];
    if whole.contains(mark) {
        return None;
    }
    let whole = if whole.is_empty() { 0 } else { grouped(whole)? };
    let top = plain_digits(part)?;
    let bottom = 10_i128.checked_pow(part.len() as u32)?;
    Some(Reading {
        value: Exact::new(whole.checked_mul(bottom)?.checked_add(top)?, bottom),
        form: Form::Decimal,
    })
}

/// A whole number, perhaps with one kind of mark between its thousands (or lakhs).
fn grouped(text: &str) -> Option<i128> {
    let Some(mark) = text.chars().find(|c| matches!(c, ',' | '.' | ' ' | '\'')) else {
        return plain_digits(text);
    };
    let mut groups: Vec<&str> = text.split(mark).collect();
    if mark == ',' {
        groups = groups.into_iter().map(str::trim_start).collect();
    }
    let [first, middle @ .., last] = groups.as_slice() else {
        return None;
    };
    let fits =
        |size| (1..=size).contains(&first.len()) && middle.iter().all(|group| group.len() == size);
    let is_grouped = (fits(3) || fits(2)) && last.len() == 3 && !first.starts_with('0');
    if !is_grouped {
        return None;
    }
    plain_digits(&groups.concat())
}

fn plain_digits(text: &str) -> Option<i128> {
    if text.len() > MAX_DIGITS || !text.bytes().all(|b| b.is_ascii_digit()) {
        return None;
    }
    text.parse().ok()
}
