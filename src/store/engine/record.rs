//! Rows as structs. A field is read from, and written to, the column of its own name.

use std::any::type_name;
use std::mem;
use std::sync::Arc;

use super::error::{Result, StoreError};
use super::sql::{Sql, placeholders};
use super::value::{FromValue, Value};

pub trait Record: Sized {
    const COLUMNS: &[&str];

    /// `cells` come in the order of `COLUMNS`.
    fn from_cells(cells: impl Iterator<Item = Value>) -> Option<Self>;
}

/// What a query found.
#[derive(Default)]
pub struct Rows {
    pub names: Arc<[String]>,
    pub rows: Vec<Vec<Value>>,
}

impl Rows {
    pub fn records<T: Record>(self) -> Result<Vec<T>> {
        if self.rows.is_empty() {
            return Ok(vec![]);
        }
        let place = |column: &&str| {
            let found = self.names.iter().position(|name| name == column);
            found.ok_or_else(|| {
                StoreError::Corrupt(format!("no `{column}` for {}", type_name::<T>()))
            })
        };
        let places: Vec<usize> = T::COLUMNS.iter().map(place).collect::<Result<_>>()?;
        let read = |mut row: Vec<Value>| {
            let cells = places
                .iter()
                .map(|&at| mem::replace(&mut row[at], Value::Null));
            T::from_cells(cells).ok_or_else(unreadable::<T>)
        };
        self.rows.into_iter().map(read).collect()
    }

    /// The values of a query that has one column.
    pub fn column<T: FromValue>(self) -> Result<Vec<T>> {
        let read = |row: Vec<Value>| {
            let [only] = row.try_into().ok()?;
            T::from_value(only)
        };
        self.rows
            .into_iter()
            .map(|row| read(row).ok_or_else(unreadable::<T>))
            .collect()
    }
}

fn unreadable<T>() -> StoreError {
    StoreError::Corrupt(format!("a row of {}", type_name::<T>()))
}

pub struct Table {
    pub name: &'static str,
    pub columns: &'static [&'static str],
    /// What `Change::put` sets when the key exists, with the new row called `excluded`. Without
    /// it, that is a conflict.
    pub merge: Option<&'static str>,
}

impl Table {
    pub(super) fn insert_text(&self, rows: usize) -> String {
        let values = placeholders(self.columns.len(), rows);
        format!(
            "INSERT INTO {} ({}) VALUES {values}",
            self.name,
            self.columns.join(", ")
        )
    }

    /// For SQLite. One more placeholder says how many of the rows are real. As a bare `LIMIT ?`, it
    /// would have the statement compiled again each time.
    pub(super) fn padded_insert_text(&self, rows: usize) -> String {
        let values = placeholders(self.columns.len(), rows);
        format!(
            "INSERT INTO {} ({}) SELECT * FROM (VALUES {values}) LIMIT 0 + ?",
            self.name,
            self.columns.join(", ")
        )
    }
}

/// A record whose fields are columns of one table.
pub trait TableRow: Record + Clone {
    const TABLE: &Table;

    /// In the order of the table's columns.
    fn into_values(self) -> Vec<Value>;

    /// Selects whole rows. The table is called `t` in `rest`.
    fn select(rest: Sql) -> Sql {
        let columns = Self::COLUMNS.join(", t.");
        let head = format!("SELECT t.{columns} FROM {} t", Self::TABLE.name);
        Sql::generated(head, vec![]).then(rest)
    }

    fn insert(&self) -> Sql {
        Sql::generated(Self::TABLE.insert_text(1), self.clone().into_values())
    }
}

/// Declares a [`Record`]. With `in "table"` it is also a [`TableRow`], and `merging` then gives
/// the table's [`merge`](Table::merge).
macro_rules! record {
    (
        $(#[$meta:meta])*
        $visibility:vis struct $name:ident {
            $($(#[$field_meta:meta])* $field_visibility:vis $field:ident: $type:ty,)*
        }
    ) => {
        $(#[$meta])*
        $visibility struct $name { $($(#[$field_meta])* $field_visibility $field: $type,)* }

        impl $crate::store::engine::Record for $name {
            const COLUMNS: &[&str] = &[$(stringify!($field)),*];

            fn from_cells(
                mut cells: impl Iterator<Item = $crate::store::engine::Value>,
            ) -> Option<Self> {
                Some(Self {
                    $($field: $crate::store::engine::FromValue::from_value(cells.next()?)?,)*
                })
            }
        }
    };
    (
        $(#[$meta:meta])*
        $visibility:vis struct $name:ident in $table:literal $(merging $merge:ident)? {
            $($(#[$field_meta:meta])* $field_visibility:vis $field:ident: $type:ty,)*
        }
    ) => {
        $crate::store::engine::record! {
            $(#[$meta])*
            #[derive(Clone)]
            $visibility struct $name { $($(#[$field_meta])* $field_visibility $field: $type,)* }
        }

        impl $crate::store::engine::TableRow for $name {
            const TABLE: &$crate::store::engine::Table = &$crate::store::engine::Table {
                name: $table,
                columns: <Self as $crate::store::engine::Record>::COLUMNS,
                merge: $crate::store::engine::record!(@merge $($merge)?),
            };

            fn into_values(self) -> Vec<$crate::store::engine::Value> {
                vec![$(self.$field.into()),*]
            }
        }
    };
    (@merge) => {
        None
    };
    (@merge $merge:ident) => {
        Some($merge)
    };
}

pub(in crate::store) use record;
