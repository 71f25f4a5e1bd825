//! The page that a player can read before playing.

use serde::Serialize;
use utoipa::ToSchema;

use crate::locales::Phrase;

/// A game's welcome, rules, levels and options.
#[derive(Serialize, ToSchema)]
#[schema(as = Game)]
pub struct Guide {
    /// The name to start it by.
    pub game: &'static str,
    pub title: &'static str,
    pub welcome: &'static str,
    pub rules: Vec<&'static str>,
    /// Its rounds, levels, grades or skills.
    pub levels: Vec<GameLevel>,
    /// The fields that `POST /v1/sessions` takes for it, besides `game` and `seed`.
    pub options: Vec<GameOption>,
}

#[derive(Serialize, ToSchema)]
pub struct GameLevel {
    pub id: String,
    pub name: &'static str,
    pub description: &'static str,
}

#[derive(Serialize, ToSchema)]
pub struct GameOption {
    pub name: &'static str,
    pub required: bool,
    pub description: &'static str,
}

impl Guide {
    /// `rules` has one rule on each line.
    pub fn new(game: &'static str, title: Phrase, welcome: Phrase, rules: Phrase) -> Self {
        Self {
            game,
            title: title.as_str(),
            welcome: welcome.as_str(),
            rules: rules.as_str().lines().collect(),
            levels: vec![],
            options: vec![],
        }
    }

    pub fn level(mut self, id: impl ToString, name: Phrase, description: Phrase) -> Self {
        self.levels.push(GameLevel {
            id: id.to_string(),
            name: name.as_str(),
            description: description.as_str(),
        });
        self
    }

    pub fn required(self, name: &'static str, description: Phrase) -> Self {
        self.option(GameOption {
            name,
            required: true,
            description: description.as_str(),
        })
    }

    pub fn optional(self, name: &'static str, description: Phrase) -> Self {
        self.option(GameOption {
            name,
            required: false,
            description: description.as_str(),
        })
    }

    fn option(mut self, option: GameOption) -> Self {
        self.options.push(option);
        self
    }
}
