//! JSON in a column, marked with the number of its format so that a later release can change it.
//!
//! An old document is upgraded each time that it is read, and is stored in today's format when it
//! is next written. No migration has to rewrite a table of games.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::error::{Result, StoreError};

/// Changes a document from one format to the next. `None` means that it isn't of that format.
pub type Upgrade = fn(Value) -> Option<Value>;

pub struct Format {
    /// Append only. The first takes format 1 to format 2, and so on.
    pub upgrades: &'static [Upgrade],
}

#[derive(Serialize, Deserialize)]
struct Marked<T> {
    format: usize,
    data: T,
}

impl Format {
    fn current(&self) -> usize {
        self.upgrades.len() + 1
    }

    pub fn pack(&self, data: &impl Serialize) -> String {
        to_json(&Marked {
            format: self.current(),
            data,
        })
    }

    pub fn unpack<T: DeserializeOwned>(&self, json: &str) -> Result<T> {
        // Nearly every document is of today's format, and can be read in one pass.
        let opening = format!(r#"{{"format":{},"data":"#, self.current());
        if let Some(data) = json
            .strip_prefix(&opening)
            .and_then(|rest| rest.strip_suffix('}'))
        {
            return from_json(data);
        }
        let Marked::<&RawValue> { format, data } = from_json(json)?;
        self.read(format, data.get())
    }

    /// Reads a document that is known to be of this format.
    pub fn read<T: DeserializeOwned>(&self, format: usize, json: &str) -> Result<T> {
        if format == self.current() {
            return from_json(json);
        }
        let fault = |what| StoreError::Corrupt(format!("format {format} {what}"));
        let done = format.checked_sub(1);
        let Some(upgrades) = done.and_then(|done| self.upgrades.get(done..)) else {
            return Err(fault("is from a newer release"));
        };
        let mut data: Value = from_json(json)?;
        for upgrade in upgrades {
            data = upgrade(data).ok_or_else(|| fault("can't be upgraded"))?;
        }
        from_json(&data.to_string())
    }
}

/// Whether `pack` wrote this. Some columns held bare documents in format 1.
pub fn is_marked(json: &str) -> bool {
    json.starts_with(r#"{"format":"#)
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have string keys only")
}

/// The error leaves out serde's message, which could quote a name.
pub fn from_json<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| {
        let wanted = std::any::type_name::<T>();
        StoreError::Corrupt(format!("{wanted} at column {}", error.column()))
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const FIRST: Format = Format { upgrades: &[] };
    const SECOND: Format = Format {
        upgrades: &[add_half],
    };
    const THIRD: Format = Format {
        upgrades: &[add_half, name_it],
    };

    fn add_half(number: Value) -> Option<Value> {
        Some(json!(number.as_f64()? + 0.5))
    }

    fn name_it(number: Value) -> Option<Value> {
        Some(json!({ "score": number }))
    }

    #[test]
    fn a_document_goes_through_each_later_upgrade_in_order() {
        let read = |json: String| THIRD.unpack::<Value>(&json).unwrap();
        assert_eq!(read(FIRST.pack(&1)), json!({ "score": 1.5 }));
        assert_eq!(read(SECOND.pack(&1)), json!({ "score": 1 }));
        assert_eq!(read(THIRD.pack(&1)), json!(1));
    }

    #[test]
    fn a_newer_or_damaged_document_is_refused_without_being_quoted() {
        let fault = |json: String| SECOND.unpack::<u8>(&json).unwrap_err().to_string();
        assert!(fault(THIRD.pack(&1)).contains("format 3 is from a newer release"));
        assert!(fault(FIRST.pack(&"a name")).contains("format 1 can't be upgraded"));
        assert!(!fault(SECOND.pack(&"a name")).contains("a name"));
    }
}
