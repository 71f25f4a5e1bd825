//! Why a delivery failed, stored as a message so that each reader has it in their own language.

use super::engine::{Format, FromValue, Value, is_marked};
use crate::locales::Text;

const REASON: Format = Format { upgrades: &[] };

impl From<Text> for Value {
    fn from(reason: Text) -> Self {
        REASON.pack(&reason).into()
    }
}

impl FromValue for Text {
    fn from_value(value: Value) -> Option<Self> {
        let stored = String::from_value(value)?;
        // Release 1 stored the words themselves.
        if is_marked(&stored) {
            REASON.unpack(&stored).ok()
        } else {
            Some(Text::Verbatim(stored))
        }
    }
}
