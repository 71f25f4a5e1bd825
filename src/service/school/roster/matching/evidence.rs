//! How far one row of a roster agrees with one pupil.

use crate::roster::{Column, Likeness, Name, is_list_number, name_key};
use crate::service::school::roster::known::{Known, OutsideId, bare_id};

/// How a row's ids compare with those held for a pupil.
#[derive(PartialEq)]
pub enum Ids {
    Compatible,
    OtherListNumber,
    Contradictory,
}

pub fn compare_ids(pupil: &Known, row_ids: &[OutsideId]) -> Ids {
    let contradicts = |id: &OutsideId| {
        let wanted = bare_id(&id.id);
        let of_its_kind = pupil.ids.iter().filter(|held| held.kind == id.kind);
        // A class that moves from list numbers to real ids has both.
        let comparable: Vec<&str> = of_its_kind
            .map(|held| bare_id(&held.external_id))
            .filter(|held| is_list_number(held) == is_list_number(wanted))
            .collect();
        !comparable.is_empty()
            && !comparable
                .iter()
                .any(|held| held.eq_ignore_ascii_case(wanted))
    };
    let is_telling = |id: &&OutsideId| !matches!(id.column, Column::Email | Column::ListNumber);
    let number = OutsideId::list_number_in(row_ids);
    if row_ids.iter().filter(is_telling).any(contradicts) {
        Ids::Contradictory
    } else if pupil.list_number.is_some() && number.is_some_and(|number| !pupil.has_number(number))
    {
        Ids::OtherListNumber
    } else {
        Ids::Compatible
    }
}

/// The same given name, and a surname that begins with another letter.
pub fn has_only_a_new_initial(pupil: &Known, name: &Name) -> bool {
    let initial = |family: &Option<String>| name_key(family.as_deref()?).chars().next();
    has_given_name(pupil, name) && initial(&pupil.user.family_name) != initial(&name.family)
}

fn has_given_name(pupil: &Known, name: &Name) -> bool {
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
