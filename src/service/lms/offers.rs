//! The games that the picker offers. Their fields come from the games' own schemas.

use serde_json::{Value, json};

use crate::games::GAMES;
use crate::games::kit::{GameLevel, Guide};
use crate::games::registry::{AssignedOption, Entry};
use crate::locales::{Text, t};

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

pub struct FieldValue {
    pub value: String,
    pub label: Text,
}

pub fn offers() -> Vec<Offer> {
    let graded = GAMES.iter().filter(|game| game.is_graded);
    graded.map(offer).collect()
}

fn offer(game: &Entry) -> Offer {
    let guide = (game.guide)();
    let labels = game.traits.picker.labels;
    let place = |name: &str| labels.iter().position(|(labelled, _)| *labelled == name);
    let mut options = game.assigned_options();
    options.sort_by_key(|option| place(&option.name).unwrap_or(usize::MAX));
    let field = |option: AssignedOption| Field {
        label: place(&option.name).map_or(Text::verbatim(&option.name), |at| labels[at].1.into()),
        kind: kind_of(game, &guide, &option),
        is_required: option.is_required,
        name: option.name,
    };
    Offer {
        game: game.name,
        title: guide.title,
        fields: options.into_iter().map(field).collect(),
    }
}

fn kind_of(game: &Entry, guide: &Guide, option: &AssignedOption) -> FieldKind {
    let values = if game.traits.picker.level_option == Some(&option.name) {
        guide.levels.iter().map(level_value).collect()
    } else {
        enum_values(game, option)
    };
    let schema = &option.schema;
    let is = |kind: &str| schema["type"].to_string().contains(kind);
    match values {
        values if !values.is_empty() && option.is_list() => FieldKind::SomeOf(values),
        values if !values.is_empty() => FieldKind::OneOf(values),
        _ if is("integer") => FieldKind::Number {
            min: schema["minimum"].as_i64(),
            max: schema["maximum"].as_i64(),
        },
        _ if is("boolean") => FieldKind::YesOrNo,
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
    let value = |word: &str| FieldValue {
        value: word.into(),
        label: Text::verbatim(word),
    };
    words.filter_map(Value::as_str).map(value).collect()
}
