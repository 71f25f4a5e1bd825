//! Follows the labels that part a list, since a row under “Staff” looks like any other.

use super::columns::Record;
use super::screening::is_summary;
use super::vocabulary::{ADULT_ROLES, NOT_PUPILS, PUPIL_ROLES, Words, plain};

static PUPIL_LABELS: Words = Words::new("classmates boys girls name names");

/// Reads the rows of a list in order.
#[derive(Default)]
pub(super) struct Sections {
    /// The label above, if it isn't one for pupils.
    pub label: Option<String>,
    /// Whether that label is a summary's, whose block ends at the next gap.
    is_footer: bool,
    last_row: u32,
}

impl Sections {
    /// Returns whether the row is a label.
    pub fn meet(&mut self, record: Record, name_words: &[String]) -> bool {
        let follows_a_gap = self.last_row > 0 && record.row.number > self.last_row + 1;
        self.last_row = record.row.number;
        if self.is_footer && follows_a_gap {
            self.begin(None);
        }
        let Some((_, first_cell)) = record.row.filled().next() else {
            return false;
        };
        let stands_alone = record.row.filled().count() == 1;
        let word = plain(first_cell);
        let heads_adults = ADULT_ROLES.has_any(name_words) && PUPIL_LABELS.has_any(name_words);
        if stands_alone && (PUPIL_ROLES.has(&word) || PUPIL_LABELS.has(&word)) {
            self.begin(None);
            true
        } else if heads_adults
            || (stands_alone && (ADULT_ROLES.has(&word) || NOT_PUPILS.has(&word)))
        {
            self.begin(Some(first_cell));
            true
        } else {
            if follows_a_gap && !stands_alone && is_summary(name_words) {
                self.begin(Some(&record.name()));
                self.is_footer = true;
            }
            false
        }
    }

    fn begin(&mut self, label: Option<&str>) {
        self.label = label.map(String::from);
        self.is_footer = false;
    }
}
