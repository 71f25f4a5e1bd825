//! Reads a class list that a program has sent as JSON.

use serde::Deserialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::MAX_PUPILS;
use super::choices::Choices;
use super::columns::{Column, Record};
use super::outcome::{Problem, Roster};
use super::rows::{Row, tidy_cell};
use crate::locales::{Text, t};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RosterList<'a> {
    /// Their `row` in the reply is their place here, from 1.
    #[serde(borrow)]
    #[schema(value_type = Vec<ListedPupil>, max_items = 500)]
    pupils: Vec<&'a RawValue>,
}

/// Give `given_name`, or else `name`.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ListedPupil {
    given_name: Option<String>,
    family_name: Option<String>,
    /// “Given Family”, or “Family, Given”.
    name: Option<String>,
    /// The pupil's id in the school's own system.
    external_id: Option<String>,
    username: Option<String>,
    /// Only a hash of it is kept.
    email: Option<String>,
}

/// A title in square brackets, or a file of rich text, isn't.
pub(super) fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some('['), Some('{' | '"' | ']')) | (Some('{'), Some('"' | '}'))
    )
}

/// Takes a [`RosterList`], or just its array. A pupil may be just a name.
pub(super) fn read(text: &str, choices: &Choices, roster: &mut Roster) -> Result<(), Problem> {
    let pupils = if text.trim_start().starts_with('[') {
        serde_json::from_str(text)
    } else {
        serde_json::from_str(text).map(|list: RosterList| list.pupils)
    };
    let pupils = pupils.map_err(|error| Problem::of_file(unreadable(&error)))?;
    if pupils.len() > MAX_PUPILS {
        return Err(Problem::too_many_pupils());
    }
    for (number, json) in (1..).zip(pupils) {
        match ListedPupil::read(json.get()) {
            Ok(pupil) => pupil.add_to(roster, number, choices)?,
            Err(error) => roster
                .problems
                .push(Problem::on(number, unreadable(&error))),
        }
    }
    Ok(())
}

fn unreadable(error: &serde_json::Error) -> Text {
    t!(roster_bad_json, error = tidy_cell(&error.to_string()))
}

impl ListedPupil {
    fn read(json: &str) -> serde_json::Result<Self> {
        if json.starts_with('"') {
            let name = serde_json::from_str(json)?;
            Ok(Self {
                name,
                ..Self::default()
            })
        } else {
            serde_json::from_str(json)
        }
    }

    fn add_to(self, roster: &mut Roster, number: u32, choices: &Choices) -> Result<(), Problem> {
        let id = self.external_id.as_deref().unwrap_or_default();
        let id_column = Column::for_external_id(id, choices.is_from_back_end);
        let fields = [
            (Column::GivenName, self.given_name),
            (Column::FamilyName, self.family_name),
            (Column::Name, self.name),
            (id_column, self.external_id),
            (Column::Username, self.username),
            (Column::Email, self.email),
        ];
        let (columns, cells): (Vec<Column>, Vec<String>) = fields
            .into_iter()
            .filter_map(|(column, value)| Some((column, tidy_cell(&value?))))
            .unzip();
        let row = Row {
            number,
            cells,
            ..Row::default()
        };
        let record = Record {
            row: &row,
            columns: &columns,
        };
        if choices.skip_rows.contains(&number) {
            roster.skip(record, t!(skipped_as_asked));
            return Ok(());
        }
        roster.add(record, choices)
    }
}
