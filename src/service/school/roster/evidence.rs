//! How far one row of a roster agrees with one pupil.

use super::known::{Known, OutsideId};
use crate::roster::{Column, Likeness, Name, is_list_number, name_key, plain_id};
use crate::store::IdentityKind;

/// How a row's ids compare with those held for a pupil.
#[derive(PartialEq)]
pub enum Ids {
    Compatible,
    OtherListNumber,
    Contradictory,
}

pub fn compare_ids(pupil: &Known, row_ids: &[OutsideId]) -> Ids {
    let mut verdict = Ids::Compatible;
    for id in row_ids.iter().filter(|id| id.kind != IdentityKind::Email) {
        let wanted = bare(&id.id);
        let of_its_kind = pupil.ids.iter().filter(|held| held.kind == id.kind);
        // A class that moves from list numbers to real ids has both.
        let comparable: Vec<&str> = of_its_kind
            .map(|held| bare(&held.external_id))
            .filter(|held| is_list_number(held) == is_list_number(wanted))
            .collect();
        if comparable.is_empty() || comparable.contains(&wanted) {
            continue;
        }
        if id.column != Column::ListNumber {
            return Ids::Contradictory;
        }
        verdict = Ids::OtherListNumber;
    }
    verdict
}

/// A spreadsheet turns 007 into 7.
fn bare(id: &str) -> &str {
    plain_id(id).trim_start_matches('0')
}

pub fn has_given_name(pupil: &Known, name: &Name) -> bool {
    pupil.user.given_name.as_deref().map(name_key) == Some(name_key(&name.given))
}

pub fn resembles(pupil: &Known, name: &Name) -> bool {
    Likeness::of(&pupil.user.name).resembles(&Likeness::of(&name.full()))
}

pub fn partly_agrees(pupil: &Known, name: &Name) -> bool {
    let family = pupil.user.family_name.as_deref().map(name_key);
    has_given_name(pupil, name)
        || (family.is_some() && family == name.family.as_deref().map(name_key))
        || resembles(pupil, name)
}
