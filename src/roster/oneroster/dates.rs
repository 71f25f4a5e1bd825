//! Which day's enrolments a class should have.
//!
//! An export doesn't say when a class runs, except through its pupils' dates. One that has yet to
//! begin is taken as on its first day, and one that is over as on its last, so that teachers can
//! prepare it and look back at it.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate};

/// Systems differ on whether the last day is included, so it is.
#[derive(Clone, Copy)]
pub struct Span {
    pub first: NaiveDate,
    pub last: NaiveDate,
}

impl Span {
    pub fn has(self, day: NaiveDate) -> bool {
        (self.first..=self.last).contains(&day)
    }
}

/// `spans` are those of the class's pupils.
pub fn day_to_show(spans: &[Span], today: NaiveDate) -> NaiveDate {
    let number = |day: NaiveDate| day.num_days_from_ce();
    let forwards = spans
        .iter()
        .map(|span| (number(span.first), number(span.last)));
    // A first day is a last day with time run backwards.
    let backwards = forwards.clone().map(|(first, last)| (-last, -first));
    let ended = last_day(forwards).filter(|day| *day < number(today));
    let begins = last_day(backwards)
        .map(|day| -day)
        .filter(|day| *day > number(today));
    ended
        .or(begins)
        .and_then(NaiveDate::from_num_days_from_ce_opt)
        .unwrap_or(today)
}

/// The first day after which nobody joins, and on which four in five of those who remain leave. A
/// few enrolments that were never given an end don't keep a class running.
fn last_day(spans: impl Iterator<Item = (i32, i32)>) -> Option<i32> {
    let mut leaving: BTreeMap<i32, usize> = BTreeMap::new();
    let mut last_arrival = i32::MIN;
    for (first, last) in spans {
        *leaving.entry(last).or_default() += 1;
        last_arrival = last_arrival.max(first);
    }
    let mut remaining: usize = leaving.values().sum();
    for (day, leavers) in leaving {
        if day >= last_arrival && leavers * 5 >= remaining * 4 {
            return Some(day);
        }
        remaining -= leavers;
    }
    None
}
