//! The ids by which a school's own systems know our records.

use super::caller::Caller;
use super::codes::Code;
use super::error::{Error, Result};
use crate::locales::t;

pub const LONGEST: usize = 200;

pub fn checked(typed: &str) -> Result<String> {
    let id = typed.trim();
    if !(1..=LONGEST).contains(&id.chars().count()) {
        let reason = t!(wrong_length, fewest = 1, most = LONGEST);
        return Err(Error::field("external_id", reason));
    }
    Ok(id.into())
}

pub fn optional(typed: &Option<String>) -> Result<Option<String>> {
    typed.as_deref().map(checked).transpose()
}

/// What a PATCH leaves. An empty string takes the id away.
pub fn updated(old: &Option<String>, typed: &Option<String>) -> Result<Option<String>> {
    match typed.as_deref() {
        None => Ok(old.clone()),
        Some("") => Ok(None),
        Some(id) => checked(id).map(Some),
    }
}

/// `holders` are the records that have the id which `own` wants.
pub fn require_free<Id: PartialEq>(own: Id, mut holders: impl Iterator<Item = Id>) -> Result<()> {
    if holders.any(|holder| holder != own) {
        return Err(Error::from(Code::ExternalIdTaken).at("external_id"));
    }
    Ok(())
}

/// The next import would take a record with another id for a leaver, and make a new one.
pub fn require_power_over(caller: &Caller, imported_as: &Option<String>) -> Result<()> {
    if imported_as.is_some() && !caller.covers_school() {
        return Err(Code::Forbidden
            .because(t!(id_comes_from_import))
            .at("external_id"));
    }
    Ok(())
}
