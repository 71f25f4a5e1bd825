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

static GAME_TITLES: LazyLock<PerLocale<HashMap<&str, &str>>> = LazyLock::new(|| {
    PerLocale::new(|_| {
        let titled = |game: &Entry| (game.name, (game.guide)().title);
        GAMES.iter().map(titled).collect()
    })
});

/// A title that we wrote is shown in the reader's language. A teacher's own stays as it is.
pub fn title_to_read(work: &Assignment) -> String {
    let translated = is_usual(&work.title, work).then(|| usual_title(work));
    translated.flatten().unwrap_or_else(|| work.title.clone())
}

/// Whether `title` is the one that we would write for this work, in any language.
pub fn is_usual(title: &str, work: &Assignment) -> bool {
    let is_usual_here = || {
        // Most other titles can be told from ours by how they begin, which costs far less.
        let opening = GAME_TITLES.current().get(work.game.as_str());
        opening.is_some_and(|opening| title.starts_with(opening))
            && usual_title(work).is_some_and(|usual| usual == title)
    };
    Locale::all().any(|locale| locale.scope(is_usual_here))
}

fn usual_title(work: &Assignment) -> Option<String> {
    let options = serde_json::from_str(&work.options).ok()?;
    Some(title_for(Entry::named(&work.game)?, &options))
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
