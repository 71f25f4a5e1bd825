//! The games that the picker offers. Their fields come from the games' own schemas.

use serde_json::{Value, json};

use crate::games::GAMES;
use crate::games::kit::{GameLevel, Guide};
use crate::games::registry::{AssignedOption, Entry};
use crate::locales::{Phrase, Text, t};

pub struct Offer {
    pub game: &'static str,
    pub title: &'static str,
    pub fields: Vec<Field>,
}

pub struct Field {
    /// The option's.
    pub name: String,
    pub label: Text,
    pub is_required: bool,
    pub kind: FieldKind,
}

pub enum FieldKind {
    OneOf(Vec<FieldValue>),
    SomeOf(Vec<FieldValue>),
    Number { min: Option<i64>, max: Option<i64> },
    YesOrNo,
    Text,
}

#[derive(Clone)]
pub struct FieldValue {
    pub value: String,
    pub label: Text,
}

impl FieldValue {
    fn plain(value: impl ToString) -> Self {
        Self {
            value: value.to_string(),
            label: Text::verbatim(value),
        }
    }
}

/// `saved_sets` are the teacher's own.
pub fn offers(saved_sets: &[FieldValue]) -> Vec<Offer> {
    let graded = GAMES.iter().filter(|game| game.is_graded);
    graded.map(|game| offer(game, saved_sets)).collect()
}

fn offer(game: &Entry, saved_sets: &[FieldValue]) -> Offer {
    let guide = (game.guide)();
    let field = |(name, label): &(&str, Phrase)| {
        let option = game
            .assigned_options
            .iter()
            .find(|option| option.name == *name)?;
        let kind = match *name {
            "set_id" if saved_sets.is_empty() => return None,
            "set_id" => FieldKind::OneOf(saved_sets.to_vec()),
            _ => kind_of(game, &guide, option),
        };
        Some(Field {
            name: option.name.clone(),
            label: (*label).into(),
            is_required: option.is_required,
            kind,
        })
    };
    Offer {
        game: game.name,
        title: guide.title,
        fields: game.traits.picker.labels.iter().filter_map(field).collect(),
    }
}

fn kind_of(game: &Entry, guide: &Guide, option: &AssignedOption) -> FieldKind {
    let schema = &option.schema;
    let items = &schema["items"];
    let values = match items["minimum"].as_i64().zip(items["maximum"].as_i64()) {
        _ if game.traits.picker.level_option == Some(&option.name) => {
            guide.levels.iter().map(level_value).collect()
        }
        Some((low, high)) => (low..=high).map(FieldValue::plain).collect(),
        None => enum_values(game, option),
    };
    match values {
        values if !values.is_empty() && option.is_list() => FieldKind::SomeOf(values),
        values if !values.is_empty() => FieldKind::OneOf(values),
        _ if option.is("integer") => FieldKind::Number {
            min: schema["minimum"].as_i64(),
            max: schema["maximum"].as_i64(),
        },
        _ if option.is("boolean") => FieldKind::YesOrNo,
        _ => FieldKind::Text,
    }
}

fn level_value(level: &GameLevel) -> FieldValue {
    let GameLevel {
        name, description, ..
    } = *level;
    let label = match level.id.parse::<u32>() {
        _ if name == description => Text::verbatim(name),
        Ok(number) => t!(picker_numbered_level, number, name, description),
        Err(_) => t!(picker_level, name, description),
    };
    FieldValue {
        value: level.id.clone(),
        label,
    }
}

/// The values of the enum that the option's schema refers to, if it does.
fn enum_values(game: &Entry, option: &AssignedOption) -> Vec<FieldValue> {
    let schema = option.schema.to_string();
    let mut parts = (game.schemas)().parts.into_iter();
    let referent = parts.find(|(name, _)| schema.contains(&format!("/{name}\"")));
    let referent = json!(referent.map(|(_, schema)| schema));
    let words = referent["enum"].as_array().into_iter().flatten();
    words
        .filter_map(Value::as_str)
        .map(|word| FieldValue {
            value: word.into(),
            label: t!(picker_word, word),
        })
        .collect()
}
