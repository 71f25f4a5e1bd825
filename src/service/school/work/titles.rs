//! Titles that name the teacher's choice, such as "Practice: Times tables".

use serde_json::Value;

use crate::games::kit::GameLevel;
use crate::games::registry::{Entry, Options};
use crate::locales::{Text, all_of, t};
use crate::text::MAX_NAME;

pub fn title_for(game: &Entry, options: &Options) -> String {
    let guide = (game.guide)();
    let option = game.traits.picker.level_option;
    let chosen = match option.and_then(|name| options.get(name)) {
        Some(Value::Array(several)) => several.iter().map(level_id).collect(),
        one => Vec::from_iter(one.map(level_id)),
    };
    let levels = guide
        .levels
        .iter()
        .filter(|level| chosen.contains(&level.id));
    let names: Vec<Text> = match (game.choice_in_title)(options.clone()) {
        Some(choice) => vec![choice],
        None => levels.map(level_name).collect(),
    };
    if names.is_empty() {
        return guide.title.into();
    }
    let titled = |choice| t!(title_with_choice, game = guide.title, choice).to_string();
    let whole = titled(all_of(names.clone()));
    if whole.chars().count() <= MAX_NAME {
        return whole;
    }
    titled(t!(title_and_more, first = names[0], more = names.len() - 1))
}

fn level_id(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), Into::into)
}

fn level_name(level: &GameLevel) -> Text {
    match level.id.parse::<u32>() {
        Ok(number) => t!(title_numbered_level, number, name = level.name),
        Err(_) => Text::verbatim(level.name),
    }
}
