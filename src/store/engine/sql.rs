//! A statement with its values. The text is put together from constants alone, so nothing that a
//! user typed can reach it.

use std::borrow::Cow;

use super::value::Value;
use crate::games::Status;
use crate::games::kit::TurnKind;
use crate::model::{AuditAction, Role, Schools};

#[derive(Clone, Debug, PartialEq)]
pub struct Sql {
    text: Cow<'static, str>,
    args: Vec<Value>,
}

/// Query text, which must be known when compiling, and the values for its placeholders.
macro_rules! sql {
    ($text:expr $(, $arg:expr)* $(,)?) => {
        $crate::store::engine::Sql::new(
            const { $text },
            vec![$($crate::store::engine::Value::from($arg)),*],
        )
    };
}

pub(in crate::store) use sql;

/// Which rows of a list to return: up to `limit`, after the row that `cursor` names.
pub struct Page<C> {
    pub limit: i64,
    pub cursor: Option<C>,
}

impl<C> Page<C> {
    pub const ALL: Self = Self {
        limit: i64::MAX,
        cursor: None,
    };
    pub const FIRST: Self = Self {
        limit: 1,
        cursor: None,
    };

    pub fn first(limit: usize) -> Self {
        Self {
            limit: limit as i64,
            cursor: None,
        }
    }
}

/// What a list may be narrowed by, or not. No id is one of these: a condition on whose rows they
/// are must never vanish because a value was absent.
pub trait Filter: Into<Value> {}

impl Filter for &str {}
impl Filter for AuditAction {}
impl Filter for bool {}
impl Filter for Role {}
impl Filter for Status {}
impl Filter for TurnKind {}

impl Sql {
    /// For `sql!`.
    pub fn new(text: &'static str, args: Vec<Value>) -> Self {
        Self {
            text: text.into(),
            args,
        }
    }

    /// For the engine alone, which writes statements from the names of tables and columns.
    pub(super) fn generated(text: String, args: Vec<Value>) -> Self {
        Self {
            text: text.into(),
            args,
        }
    }

    /// The bracketed list of an `IN`. Repeating values up to a power of two keeps the prepared
    /// statements few. It must not be empty.
    pub fn list(values: impl ExactSizeIterator<Item = impl Into<Value>> + Clone) -> Self {
        let size = values.len().next_power_of_two();
        let args = values.cycle().take(size).map(Into::into).collect();
        Self::generated(placeholders(size, 1), args)
    }

    /// A condition that these columns hold one of these keys, padded as a `list` is.
    pub(super) fn any_of<'a>(
        columns: &[&str],
        keys: impl ExactSizeIterator<Item = &'a [Value]> + Clone,
    ) -> Self {
        let size = keys.len().next_power_of_two();
        let args = keys.cycle().take(size).flatten().cloned().collect();
        let text = match columns {
            [only] => format!("{only} IN {}", placeholders(size, 1)),
            // Neither engine can be relied on to use an index for an `IN` of several columns.
            _ => {
                let one = format!("({} = ?)", columns.join(" = ? AND "));
                format!("({})", vec![one; size].join(" OR "))
            }
        };
        Self::generated(text, args)
    }

    /// What follows a column of school ids, to narrow it to these.
    pub fn among(schools: Schools) -> Self {
        match schools {
            Schools::One(id) => sql!("= ?", id),
            Schools::OfDistrict(id) => {
                sql!("IN (SELECT id FROM schools WHERE district_id = ?)", id)
            }
        }
    }

    pub fn then(mut self, more: Sql) -> Self {
        self.text.to_mut().extend([" ", &more.text]);
        self.args.extend(more.args);
        self
    }

    /// Appends a condition with one placeholder, if there is a value for it.
    pub fn narrowed(self, condition: &'static str, filter: Option<impl Filter>) -> Self {
        self.then_if_some(condition, filter)
    }

    /// `after` is the condition that skips to the page's cursor.
    pub fn page(
        self,
        after: &'static str,
        order: &'static str,
        page: &Page<impl Into<Value> + Copy>,
    ) -> Self {
        self.then_if_some(after, page.cursor)
            .then(Self::new(order, vec![]))
            .then(sql!("LIMIT ?", page.limit))
    }

    fn then_if_some(self, clause: &'static str, value: Option<impl Into<Value>>) -> Self {
        match value {
            Some(value) => self.then(Self::new(clause, vec![value.into()])),
            None => self,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn args(&self) -> &[Value] {
        &self.args
    }
}

/// Such as `(?,?),(?,?)`.
pub fn placeholders(width: usize, rows: usize) -> String {
    let row = format!("({})", vec!["?"; width].join(","));
    vec![row; rows].join(",")
}
