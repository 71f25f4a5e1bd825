//! The options that a teacher fixes in an assignment. Each game says which it has.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::titles::title_for;
use crate::games::kit::Pupil;
use crate::games::registry::{Entry, Options};
use crate::games::worksheet::{WrittenQuestion, as_text};
use crate::games::{Context, GAMES, Learner, Play, Start};
use crate::locales::t;
use crate::model::now;
use crate::service::core::fields::game_named;
use crate::service::core::{Error, Result};

/// The options that the teacher fixes, as for `POST /v1/sessions`. A worksheet's are kept as
/// `questions`, and its pupils are shown only its `length`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(from = "Options")]
#[schema(value_type = Object)]
pub struct AssignmentOptions(Options);

/// A null is the same as no option, unless no game has that option: it is then kept, to be refused.
impl From<Options> for AssignmentOptions {
    fn from(mut options: Options) -> Self {
        let is_known = |name: &str| {
            let mut known = GAMES.iter().flat_map(|game| &game.assigned_options);
            known.any(|option| option.name == name)
        };
        options.retain(|name, value| !value.is_null() || !is_known(name));
        Self(options)
    }
}

impl AssignmentOptions {
    pub fn from_stored(json: &str) -> Result<Self> {
        serde_json::from_str(json).map_err(Error::internal)
    }

    /// As the game itself would write them.
    pub fn tidied(self, game: &str) -> Result<Self> {
        let tidy = (graded_game(game)?.tidy_assigned)(self.0);
        let tidy = tidy.map_err(|error| under_options(error.into()))?;
        serde_json::from_value(tidy).map_err(Error::internal)
    }

    /// Takes out the `game` that a session's options begin with, if it is there.
    pub fn without_game(mut self) -> (Option<String>, Self) {
        let game = self
            .0
            .get("game")
            .and_then(|game| game.as_str())
            .map(String::from);
        if game.is_some() {
            self.0.remove("game");
        }
        (game, self)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &serde_json::Value)> {
        self.0.iter()
    }

    /// Without anything that would give an answer away.
    pub fn shown_to_pupils(self, game: &str) -> Self {
        let other = Entry::named(game).and_then(|game| (game.shown_to_pupils)(self.0.clone()));
        other.map_or(self, |other| {
            serde_json::from_value(other).unwrap_or_default()
        })
    }

    /// The id of a saved question set, if that is all that they hold.
    pub fn set_id(&self) -> Option<&str> {
        self.0.get("set_id")?.as_str().filter(|_| self.0.len() == 1)
    }

    /// A worksheet's questions as lines, in the reader's locale.
    pub fn questions_text(&self) -> Option<String> {
        let questions: Vec<WrittenQuestion> = Vec::deserialize(self.0.get("questions")?).ok()?;
        Some(as_text(&questions))
    }

    pub fn of_questions(questions: &[WrittenQuestion]) -> Self {
        Self(Options::from_iter([(
            "questions".into(),
            serde_json::json!(questions),
        )]))
    }

    pub fn to_stored(&self) -> String {
        serde_json::json!(self).to_string()
    }

    pub fn start(&self, game: &str, pupil: &Pupil) -> Result<Start> {
        Ok((graded_game(game)?.assign)(self.0.clone(), pupil)?)
    }

    /// Starts the game for an imaginary pupil, so that a teacher hears of bad options before the
    /// class does. Returns some of its questions.
    pub fn rehearse(&self, game: &str) -> Result<Vec<String>> {
        self.dry_run(game, None, None, Play::samples)
    }

    /// What `read` makes of the game, as a newcomer in this school year would find it.
    pub fn dry_run<T>(
        &self,
        game: &str,
        seed: Option<&str>,
        year: Option<u32>,
        read: impl FnOnce(&Play, &mut Context) -> T,
    ) -> Result<T> {
        let pupil = Pupil {
            name: "Pupil",
            age: None,
            initials: None,
            extra_puzzle_seconds: 0,
        };
        let start = self.start(game, &pupil).map_err(under_options)?;
        let mut learner = Learner::default();
        let mut context = Context::new(now(), &mut rand::rng(), &mut learner);
        context.year = year.map(|year| year as u8);
        let play = Play::start(start, seed, &mut context);
        let play = play.map_err(|refusal| under_options(refusal.into()))?;
        Ok(read(&play, &mut context))
    }

    /// What to call work that the teacher hasn't named.
    pub fn title(&self, game: &str) -> Result<String> {
        Ok(title_for(graded_game(game)?, &self.0))
    }
}

fn graded_game(name: &str) -> Result<&'static Entry> {
    let game = game_named(name).map_err(|reason| Error::field("game", reason))?;
    if game.is_graded {
        Ok(game)
    } else {
        Err(Error::field("game", t!(game_has_no_grade)))
    }
}

pub(super) fn under_options(error: Error) -> Error {
    error.with(|details| {
        for error in &mut details.errors {
            if let Some(pointer) = &mut error.pointer {
                pointer.insert_str(0, "/options");
            }
        }
    })
}
