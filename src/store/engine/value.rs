//! The few types that cross to and from the database, so that one query text serves both engines.

use std::borrow::Cow;

use chrono::{DateTime, SubsecRound, Utc};
use serde::Serialize;
use serde::de::DeserializeOwned;
use uuid::Uuid;

use crate::store::{Result, StoreError};

pub type Time = DateTime<Utc>;

/// The time, as precisely as it is stored.
pub fn now() -> Time {
    Utc::now().trunc_subsecs(3)
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    Null,
    Int(i64),
    Text(String),
    Bytes(Vec<u8>),
}

#[derive(Clone)]
pub struct Sql {
    pub text: Cow<'static, str>,
    pub args: Vec<Value>,
}

impl Sql {
    /// Appends a clause with one placeholder, if there is a value for it.
    pub fn and(mut self, clause: &'static str, value: Option<impl Into<Value>>) -> Self {
        if let Some(value) = value {
            self.text.to_mut().extend([" ", clause]);
            self.args.push(value.into());
        }
        self
    }
}

macro_rules! values {
    ($($arg:expr),* $(,)?) => { vec![$($crate::store::engine::value::Value::from($arg)),*] };
}

/// Query text and the values for its placeholders. Only constants may be formatted into the text.
macro_rules! sql {
    ($text:expr $(, $arg:expr)* $(,)?) => {
        $crate::store::engine::value::Sql { text: $text.into(), args: $crate::store::engine::value::values![$($arg),*] }
    };
}

pub fn placeholders(count: usize) -> String {
    vec!["?"; count].join(",")
}

pub fn row_placeholders(width: usize, rows: usize) -> String {
    vec![format!("({})", placeholders(width)); rows].join(",")
}

/// Placeholders and values for an `IN` list. Repeating ids up to a power of two keeps the prepared statements few.
pub fn padded(ids: impl ExactSizeIterator<Item = Uuid> + Clone) -> (String, Vec<Value>) {
    let size = ids.len().next_power_of_two();
    (placeholders(size), ids.cycle().take(size).map(Value::from).collect())
}

pub trait FromValue: Sized {
    fn from_value(value: Value) -> Option<Self>;
}

macro_rules! convert {
    ($($type:ty: $to:expr, $from:expr;)*) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                let to: fn($type) -> Value = $to;
                to(value)
            }
        }

        impl FromValue for $type {
            fn from_value(value: Value) -> Option<Self> {
                let from: fn(Value) -> Option<$type> = $from;
                from(value)
            }
        }
    )*};
}

convert! {
    // MySQL sends a SUM as decimal text.
    i64: Value::Int, |value| if let Value::Int(n) = value { Some(n) } else { String::from_value(value)?.parse().ok() };
    u32: |n| Value::Int(n.into()), |value| i64::from_value(value)?.try_into().ok();
    bool: |b| Value::Int(b.into()), |value| Some(i64::from_value(value)? != 0);
    Time: |time| Value::Int(time.timestamp_millis()), |value| Time::from_timestamp_millis(i64::from_value(value)?);
    Vec<u8>: Value::Bytes, |value| if let Value::Bytes(bytes) = value { Some(bytes) } else { None };
    String: Value::Text, |value| if let Value::Text(text) = value { Some(text) } else { String::from_utf8(Vec::from_value(value)?).ok() };
    Uuid: |id| Value::Bytes(id.into()), |value| Uuid::from_slice(&Vec::from_value(value)?).ok();
    [u8; 32]: |hash| Value::Bytes(hash.into()), |value| Vec::from_value(value)?.try_into().ok();
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Value::Text(text.into())
    }
}

impl From<&String> for Value {
    fn from(text: &String) -> Self {
        Value::Text(text.clone())
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Value::Null, Into::into)
    }
}

impl<T: FromValue> FromValue for Option<T> {
    fn from_value(value: Value) -> Option<Self> {
        if value == Value::Null { Some(None) } else { T::from_value(value).map(Some) }
    }
}

/// Stores enums under the names that serde gives their variants.
macro_rules! stored_as_word {
    ($($type:ty),*) => {$(
        impl From<$type> for $crate::store::engine::value::Value {
            fn from(word: $type) -> Self {
                Self::Text($crate::text::word(word))
            }
        }

        impl $crate::store::engine::value::FromValue for $type {
            fn from_value(value: $crate::store::engine::value::Value) -> Option<Self> {
                serde_json::from_value(<String as $crate::store::engine::value::FromValue>::from_value(value)?.into()).ok()
            }
        }
    )*};
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have string keys only")
}

/// The error leaves out serde's message, which could quote a name.
pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    let describe = |error: serde_json::Error| format!("{} at column {}", std::any::type_name::<T>(), error.column());
    serde_json::from_str(json).map_err(|error| StoreError::Corrupt(describe(error)))
}

pub type Row = std::vec::IntoIter<Value>;

pub trait FromRow: Sized {
    fn from_row(row: &mut Row) -> Option<Self>;
}

impl FromRow for Vec<Value> {
    fn from_row(row: &mut Row) -> Option<Self> {
        Some(row.collect())
    }
}

macro_rules! tuples {
    ($(($($type:ident),*))*) => {$(
        impl<$($type: FromValue),*> FromRow for ($($type,)*) {
            fn from_row(row: &mut Row) -> Option<Self> {
                Some(($($type::from_value(row.next()?)?,)*))
            }
        }
    )*};
}

tuples! { (A) (A, B) (A, B, C) (A, B, C, D) }

/// A struct that is read from columns in the order of its fields. With `in "table"`, they are that table's columns.
macro_rules! record {
    ($(#[$meta:meta])* pub struct $name:ident { $($(#[$field_meta:meta])* pub $field:ident: $type:ty,)* }) => {
        $(#[$meta])*
        pub struct $name { $($(#[$field_meta])* pub $field: $type,)* }

        impl $crate::store::engine::value::FromRow for $name {
            fn from_row(row: &mut $crate::store::engine::value::Row) -> Option<Self> {
                Some(Self { $($field: $crate::store::engine::value::FromValue::from_value(row.next()?)?,)* })
            }
        }
    };
    ($(#[$meta:meta])* pub struct $name:ident in $table:literal { $($(#[$field_meta:meta])* pub $field:ident: $type:ty,)* }) => {
        $crate::store::engine::value::record! { $(#[$meta])* pub struct $name { $($(#[$field_meta])* pub $field: $type,)* } }

        impl $crate::store::engine::value::Table for $name {
            const NAME: &str = $table;
            const COLUMNS: &[&str] = &[$(stringify!($field)),*];

            fn values(self) -> Vec<$crate::store::engine::value::Value> {
                $crate::store::engine::value::values![$(self.$field),*]
            }
        }
    };
}

pub trait Table: FromRow + Clone {
    const NAME: &str;
    const COLUMNS: &[&str];

    fn values(self) -> Vec<Value>;

    /// Selects whole rows. The table is called `t` in `rest`.
    fn select(rest: &'static str) -> String {
        format!("SELECT t.{} FROM {} t {rest}", Self::COLUMNS.join(", t."), Self::NAME)
    }

    fn insert(&self) -> Sql {
        let text = format!(
            "INSERT INTO {} ({}) VALUES ({})",
            Self::NAME,
            Self::COLUMNS.join(", "),
            placeholders(Self::COLUMNS.len())
        );
        Sql { text: text.into(), args: self.clone().values() }
    }
}

pub(in crate::store) use {record, sql, stored_as_word, values};
