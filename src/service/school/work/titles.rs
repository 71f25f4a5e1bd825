//! Titles that name the teacher's choice, such as "Practice: Times tables".

use std::collections::HashMap;
use std::sync::LazyLock;

use serde_json::Value;

use crate::games::GAMES;
use crate::games::kit::GameLevel;
use crate::games::registry::{Entry, Options};
use crate::locales::{Locale, PerLocale, Text, all_of, t};
use crate::store::Assignment;
use crate::text::MAX_NAME;

/// A title that we wrote is shown in the reader's language. A teacher's own stays as it is.
pub fn title_to_read(stored: &Assignment) -> String {
    let reader = Locale::current();
    let others = Locale::all().filter(|locale| *locale != reader);
    usual_title_if_written_in(others, stored).unwrap_or_else(|| stored.title.clone())
}

/// Whether we wrote `title` for this work, in any language.
pub fn is_usual(title: &str, stored: &Assignment) -> bool {
    let titled = Assignment {
        title: title.into(),
        ..stored.clone()
    };
    usual_title_if_written_in(Locale::all(), &titled).is_some()
}

fn usual_title_if_written_in(
    mut locales: impl Iterator<Item = Locale>,
    stored: &Assignment,
) -> Option<String> {
    // Nearly every other title can be told from ours by how it begins, which costs far less.
    static GAME_TITLES: LazyLock<PerLocale<HashMap<&str, &str>>> = LazyLock::new(|| {
        PerLocale::new(|_| {
            GAMES
                .iter()
                .map(|it| (it.name, (it.guide)().title))
                .collect()
        })
    });
    let game = Entry::named(&stored.game)?;
    let usual = || {
        Some(title_for(
            game,
            &serde_json::from_str(&stored.options).ok()?,
        ))
    };
    let is_usual = || {
        stored.title.starts_with(GAME_TITLES.current()[game.name])
            && usual().is_some_and(|title| title == stored.title)
    };
    locales.any(|locale| locale.scope(is_usual)).then(usual)?
}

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
