//! Everything that the server needs to know about a game.

use chrono::{DateTime, Utc};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::action::Action;
use super::asked::Asked;
use super::context::Context;
use super::figures::{Figures, Particulars};
use super::guide::Guide;
use super::refusal::Refusal;
use super::standing::Standing;
use super::turn::Turn;
use crate::locales::{Phrase, Text};

/// The type that implements this is the game's whole state, answers included, and is stored as
/// JSON. `Play` handles what all games share: seeds, versions, quitting and deadlines.
pub trait Game: Sized {
    /// The options that start it. The type is public, and named for the game: `QuizStart`.
    type Start: DeserializeOwned + ToSchema;
    /// What the player may see. The type is public, and named for the game: `QuizSession`.
    type View: Serialize + ToSchema;
    /// What `GET /v1/sessions/{id}/question` gives, or [`Never`] if the game asks none.
    type Question: Serialize + ToSchema + 'static;
    /// The options that a teacher fixes in an assignment, or [`Never`] if the game is all luck.
    type Assigned: Serialize + DeserializeOwned + ToSchema + 'static;

    const TRAITS: Traits;

    /// What `GET /v1/games/{game}` gives. It names the game, and lists every option of `Start`.
    fn guide() -> Guide;

    /// An assignment's options in the one form in which they are stored.
    fn tidy(options: Self::Assigned) -> Result<Self::Assigned, Refusal> {
        Ok(options)
    }

    /// What a pupil is shown in place of an assignment's options, if those would give answers away.
    fn shown_to_pupils(_: &Self::Assigned) -> Option<serde_json::Value> {
        None
    }

    /// What an assignment's usual title says of its options, if it isn't the levels' names.
    fn choice_in_title(_: &Self::Assigned) -> Option<Text> {
        None
    }

    /// How one pupil starts an assignment.
    fn assign(options: Self::Assigned, pupil: &Pupil) -> Result<Self::Start, Refusal>;

    fn start(
        options: Self::Start,
        standing: &mut Standing,
        context: &mut Context,
    ) -> Result<Self, Refusal>;

    /// Plays any action but quitting. It sets the score, and the status when the game ends. A
    /// refusal must change nothing.
    fn apply(
        &mut self,
        action: &Action,
        standing: &mut Standing,
        context: &mut Context,
    ) -> Result<Turn, Refusal>;

    /// It must give away no answer.
    fn view(&self, standing: &Standing, now: DateTime<Utc>) -> Self::View;

    /// The question that is waiting for an answer.
    fn question(view: Self::View) -> Option<Self::Question>;

    /// What the grade, the leaderboard and the statistics are worked out from.
    fn figures(&self) -> Figures;

    /// A few words that tell this play from the player's others: what was chosen, and how far it
    /// has got.
    fn summary(&self) -> Text;

    /// The marks that one turn earned. Over a game they must add up to those in [`Self::figures`],
    /// because a grade at a due time is worked out from the turns before it.
    fn marks_for(turn: &Turn) -> u32 {
        u32::from(matches!(turn, Turn::Answer(answer) if answer.correct && answer.unaided))
    }

    /// What the report shows of the options.
    fn particulars(&self) -> Particulars {
        Particulars::default()
    }

    /// A few questions of a game that has just started, to show a teacher what it asks. With none,
    /// they are shown its first.
    fn samples(&self, _: &mut Context) -> Vec<String> {
        vec![]
    }

    /// All the questions of a game that has just started, if it can be done on paper.
    fn on_paper(&self, _: &mut Context) -> Vec<Asked> {
        vec![]
    }

    /// When its next question will be shown, if it is holding one back until then.
    fn next_question_at(&self) -> Option<DateTime<Utc>> {
        None
    }

    /// When the game ends by itself.
    fn deadline(&self) -> Option<DateTime<Utc>> {
        None
    }

    /// The time that its clock counts from or to. It is moved if the server's clock is set back.
    fn clock(&mut self) -> Option<&mut DateTime<Utc>> {
        None
    }
}

/// Stands for something that a game doesn't have.
#[derive(Serialize, Deserialize, ToSchema)]
pub enum Never {}

/// What holds for every play of a game. It has no default, so a new game decides each point.
#[derive(Clone, Copy)]
pub struct Traits {
    /// Its name inside a sentence, such as "the quiz".
    pub called: Phrase,
    /// Whether answers feed the child's ratings, which are then loaded for each action. If not,
    /// `Context::learner` is blank and `Context::observe` does nothing.
    pub teaches: bool,
    pub can_quit: bool,
    /// Whether starting can take a millisecond or more, and so is done off the request's thread.
    pub slow_to_start: bool,
    pub boards: Boards,
    pub statistics: Statistics,
    pub picker: Picker,
}

/// A game's leaderboards. Each play names its own with the `Division` in its [`Figures`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boards {
    None,
    One,
    ByLevel { highest: u8 },
    ByDifficulty,
}

impl Boards {
    pub fn highest_level(self) -> Option<u8> {
        match self {
            Self::ByLevel { highest } => Some(highest),
            _ => None,
        }
    }
}

/// What a player's statistics and reports show besides points and times.
#[derive(Clone, Copy)]
pub struct Statistics {
    pub perfect_lines: bool,
    pub running_total: Option<RunningTotal>,
}

impl Statistics {
    pub const USUAL: Self = Self {
        perfect_lines: false,
        running_total: None,
    };
}

/// A report that gives the total over all the player's games of this kind needs two labels.
#[derive(Clone, Copy)]
pub struct RunningTotal {
    pub this_game: Phrase,
    pub all_games: Phrase,
}

/// How the game is offered to a teacher who adds an activity in an LMS.
#[derive(Clone, Copy)]
pub struct Picker {
    /// The option that takes a level's id from the guide, or a list of them.
    pub level_option: Option<&'static str>,
    /// A label for each option of [`Game::Assigned`], in the order of the form. Its schema gives
    /// the kind of field. A list of objects has no field, and so no label.
    pub labels: &'static [(&'static str, Phrase)],
}

/// What is known of the pupil who starts an assignment.
pub struct Pupil<'a> {
    pub name: &'a str,
    pub age: Option<i64>,
    pub initials: Option<&'a str>,
    pub extra_puzzle_seconds: u32,
}
