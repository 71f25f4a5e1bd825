//! The few types that cross to and from the database, so that one query text serves both engines.

use uuid::Uuid;

use crate::games::Status;
use crate::games::kit::TurnKind;
use crate::games::race::Happening;
use crate::locales::Locale;
use crate::model::{
    AccountKind, ActorKind, AuditAction, EventKind, Grading, Id, LaunchRole, MemberRole, Role, Time,
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    Null,
    Int(i64),
    Text(String),
    Bytes(Vec<u8>),
}

impl Value {
    /// Whether `read` is this value as it comes back. MySQL gives text as bytes.
    pub(super) fn is_stored_as(&self, read: &Self) -> bool {
        match (self, read) {
            (Self::Text(text), Self::Bytes(bytes)) => text.as_bytes() == bytes,
            _ => self == read,
        }
    }
}

pub trait FromValue: Sized {
    fn from_value(value: Value) -> Option<Self>;
}

impl FromValue for Value {
    fn from_value(value: Value) -> Option<Self> {
        Some(value)
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Int(number)
    }
}

impl FromValue for i64 {
    fn from_value(value: Value) -> Option<Self> {
        match value {
            Value::Int(number) => Some(number),
            // MySQL sends a SUM as decimal text.
            other => String::from_value(other)?.parse().ok(),
        }
    }
}

impl From<Vec<u8>> for Value {
    fn from(bytes: Vec<u8>) -> Self {
        Self::Bytes(bytes)
    }
}

impl FromValue for Vec<u8> {
    fn from_value(value: Value) -> Option<Self> {
        match value {
            Value::Bytes(bytes) => Some(bytes),
            _ => None,
        }
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl FromValue for String {
    fn from_value(value: Value) -> Option<Self> {
        match value {
            Value::Text(text) => Some(text),
            other => String::from_utf8(Vec::from_value(other)?).ok(),
        }
    }
}

/// Stores a type as one of the three above, given the way there and the way back.
macro_rules! stored_as {
    ($type:ty, $stored:ty, $to:expr, $from:expr) => {
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                let to: fn($type) -> $stored = $to;
                to(value).into()
            }
        }

        impl FromValue for $type {
            fn from_value(value: Value) -> Option<Self> {
                let from: fn($stored) -> Option<$type> = $from;
                from(<$stored>::from_value(value)?)
            }
        }
    };
}

stored_as!(u32, i64, i64::from, |number| number.try_into().ok());
stored_as!(bool, i64, i64::from, |number| Some(number != 0));
stored_as!(
    Time,
    i64,
    |time| time.timestamp_millis(),
    Time::from_timestamp_millis
);
stored_as!(Uuid, Vec<u8>, Vec::from, |bytes| bytes.try_into().ok());
stored_as!([u8; 32], Vec<u8>, Vec::from, |bytes| bytes.try_into().ok());

impl<T: Id> From<T> for Value {
    fn from(id: T) -> Self {
        id.uuid().into()
    }
}

impl<T: Id> FromValue for T {
    fn from_value(value: Value) -> Option<Self> {
        Uuid::from_value(value).map(T::from_uuid)
    }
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
        if value == Value::Null {
            Some(None)
        } else {
            T::from_value(value).map(Some)
        }
    }
}

/// Stores enums under the names that serde gives their variants.
macro_rules! stored_as_word {
    ($($type:ty),*) => {$(
        impl From<$type> for $crate::store::engine::Value {
            fn from(word: $type) -> Self {
                Self::Text($crate::text::word(word))
            }
        }

        impl $crate::store::engine::FromValue for $type {
            fn from_value(value: $crate::store::engine::Value) -> Option<Self> {
                let word = <String as $crate::store::engine::FromValue>::from_value(value)?;
                serde_json::from_value(word.into()).ok()
            }
        }
    )*};
}

pub(in crate::store) use stored_as_word;

stored_as_word!(
    AccountKind,
    ActorKind,
    AuditAction,
    EventKind,
    Grading,
    Happening,
    LaunchRole,
    Locale,
    MemberRole,
    Role,
    Status,
    TurnKind
);
