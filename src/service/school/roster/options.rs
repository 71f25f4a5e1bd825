//! The parameters of an import.

use std::collections::BTreeMap;

use encoding_rs::Encoding;
use serde::Deserialize;
use serde::de::IntoDeserializer;
use utoipa::IntoParams;

use super::matching::{Answer, Answers};
use crate::locales::{Text, t};
use crate::roster::{Choices, Column, Separator, column_at};
use crate::service::core::fields::plain_words;
use crate::service::core::{Error, Result};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct RosterOptions {
    /// Shows what would happen, with status 200, and saves nothing.
    dry_run: Option<bool>,
    /// A WHATWG label, such as `utf-8`, `windows-1250` or `macintosh`. A byte order mark wins over
    /// it.
    encoding: Option<String>,
    /// `comma`, `semicolon`, `tab` or `pipe`.
    separator: Option<String>,
    /// The name of the workbook's sheet to read.
    sheet: Option<String>,
    /// The number of the row that has the headings, or 0 if none has.
    heading_row: Option<u32>,
    /// What columns hold, as in `A:ignored,B:given_name,C:family_name`. The uses are `name`,
    /// `name_family_first`, `given_name`, `family_name`, `second_family_name`,
    /// `preferred_given_name`, `preferred_family_name`, `id`, `list_number`, `canvas_id`,
    /// `username`, `email`, `role`, `status`, `active`, `left`, `grade` and `ignored`. If you give
    /// any column of names, give them all.
    columns: Option<String>,
    /// Rows to leave out, as in `3,7`.
    skip_rows: Option<String>,
    /// Rows that are pupils although they were skipped or doubted, as in `3,7`.
    keep_rows: Option<String>,
    /// Who rows are, as in `3:new,7:` and a pupil's id. The pupil must be in the class, or have an
    /// account that you keep.
    matches: Option<String>,
    #[serde(skip)]
    #[param(ignore)]
    is_json: bool,
}

pub(super) struct Stated {
    pub choices: Choices,
    pub answers: Answers,
}

type Parsed<T> = std::result::Result<T, Text>;

impl RosterOptions {
    /// The body must then be a JSON list.
    pub fn for_json(self) -> Self {
        Self {
            is_json: true,
            ..self
        }
    }

    pub fn is_dry_run(&self) -> bool {
        self.dry_run == Some(true)
    }

    pub(super) fn stated(&self) -> Result<Stated> {
        let choices = Choices {
            encoding: one("encoding", &self.encoding, encoding)?,
            separator: one("separator", &self.separator, separator)?,
            sheet: self.sheet.clone(),
            heading_row: self.heading_row,
            columns: pairs("columns", &self.columns, letters, column)?,
            skip_rows: list("skip_rows", &self.skip_rows, row)?,
            keep_rows: list("keep_rows", &self.keep_rows, row)?,
            is_json: self.is_json,
            is_from_back_end: false,
        };
        if let Some(row) = choices.keep_rows.intersection(&choices.skip_rows).next() {
            return Err(Error::parameter("keep_rows", t!(row_kept_and_skipped, row)));
        }
        let mut answers = pairs("matches", &self.matches, row, answer)?;
        answers.retain(|row, _| !choices.skip_rows.contains(row));
        Ok(Stated { choices, answers })
    }
}

fn one<T>(name: &str, sent: &Option<String>, parse: fn(&str) -> Parsed<T>) -> Result<Option<T>> {
    let parsed = sent.as_deref().map(parse).transpose();
    parsed.map_err(|reason| Error::parameter(name, reason))
}

fn list<T, C: FromIterator<T>>(
    name: &str,
    sent: &Option<String>,
    parse: impl Fn(&str) -> Parsed<T>,
) -> Result<C> {
    let items = sent.iter().flat_map(|list| list.split(',')).map(str::trim);
    let parsed: Parsed<C> = items.filter(|item| !item.is_empty()).map(parse).collect();
    parsed.map_err(|reason| Error::parameter(name, reason))
}

fn pairs<K: Ord, V>(
    name: &str,
    sent: &Option<String>,
    key: fn(&str) -> Parsed<K>,
    value: fn(&str) -> Parsed<V>,
) -> Result<BTreeMap<K, V>> {
    let pair = |item: &str| {
        let (before, after) = item.split_once(':').ok_or_else(|| t!(not_a_pair, item))?;
        Ok((key(before.trim())?, value(after.trim())?))
    };
    let mut pairs = BTreeMap::new();
    for (key, value) in list::<_, Vec<_>>(name, sent, pair)? {
        if pairs.insert(key, value).is_some() {
            return Err(Error::parameter(name, t!(stated_twice)));
        }
    }
    Ok(pairs)
}

fn encoding(label: &str) -> Parsed<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or(t!(unknown_encoding).into())
}

fn separator(name: &str) -> Parsed<Separator> {
    let names = Separator::NAMED.map(|(name, _)| name);
    Separator::named(name).ok_or_else(|| t!(unknown_choice, choices = names.join(", ")))
}

fn letters(item: &str) -> Parsed<usize> {
    column_at(item).ok_or_else(|| t!(not_a_column, item))
}

fn column(name: &str) -> Parsed<Column> {
    let explain = |error: serde::de::value::Error| plain_words(&error.to_string());
    Column::deserialize(name.into_deserializer()).map_err(explain)
}

fn row(item: &str) -> Parsed<u32> {
    item.parse().map_err(|_| t!(not_a_row, item))
}

fn answer(item: &str) -> Parsed<Answer> {
    match item {
        "new" => Ok(Answer::New),
        id => id
            .parse()
            .map(Answer::Is)
            .map_err(|_| t!(not_a_match, item)),
    }
}
