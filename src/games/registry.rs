//! Turns the list of games into the enums and the table through which the server reaches them.

use std::any::TypeId;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::kit::{Game, Guide, Never, Pupil, Refusal, Traits};
use super::{GAMES, Start};
use crate::locales::Text;

/// A game's options as they came, by name.
pub type Options = Map<String, Value>;

pub enum OptionsError {
    Unreadable(serde_path_to_error::Error<serde_json::Error>),
    Refused(Refusal),
}

/// One game, for code that knows it only by name.
pub struct Entry {
    /// As the API spells it: `quiz`.
    pub name: &'static str,
    /// As its types spell it: `Quiz`.
    pub type_name: &'static str,
    pub traits: Traits,
    pub asks_questions: bool,
    /// Whether it takes skill, and so can be assigned and counts in a class's points.
    pub is_graded: bool,
    pub guide: fn() -> Guide,
    pub schemas: fn() -> Schemas,
    pub assigned_options: Vec<AssignedOption>,
    pub read_start: fn(Options) -> Result<Start, OptionsError>,
    /// Checks an assignment's options, and gives them back as the game itself would write them.
    pub tidy_assigned: fn(Options) -> Result<Value, OptionsError>,
    /// These two take options that have been tidied.
    pub shown_to_pupils: fn(Options) -> Option<Value>,
    pub choice_in_title: fn(Options) -> Option<Text>,
    pub assign: fn(Options, &Pupil) -> Result<Start, OptionsError>,
}

/// What a game adds to the OpenAPI document.
pub struct Schemas {
    pub start: RefOr<Schema>,
    pub view: RefOr<Schema>,
    pub question: RefOr<Schema>,
    /// The schemas that those refer to, by name.
    pub parts: Vec<(String, RefOr<Schema>)>,
}

/// One option that a teacher can fix.
pub struct AssignedOption {
    pub name: String,
    pub is_required: bool,
    /// Its JSON Schema.
    pub schema: Value,
}

impl AssignedOption {
    /// Whether it has this JSON type.
    pub fn is(&self, kind: &str) -> bool {
        self.schema["type"].to_string().contains(kind)
    }

    pub fn is_list(&self) -> bool {
        self.schema.get("items").is_some()
    }
}

impl Entry {
    pub fn named(name: &str) -> Option<&'static Self> {
        GAMES.iter().find(|game| game.name == name)
    }

    pub(super) fn of<G: Game<Start: Into<Start>>>(
        name: &'static str,
        type_name: &'static str,
    ) -> Self {
        Self {
            name,
            type_name,
            traits: G::TRAITS,
            asks_questions: TypeId::of::<G::Question>() != TypeId::of::<Never>(),
            is_graded: TypeId::of::<G::Assigned>() != TypeId::of::<Never>(),
            guide: G::guide,
            schemas: schemas::<G>,
            assigned_options: assigned_options::<G>(),
            read_start: |options| read::<G::Start>(options).map(Into::into),
            tidy_assigned: |options| {
                let tidy = G::tidy(read(options)?).map_err(OptionsError::Refused)?;
                Ok(json!(tidy))
            },
            shown_to_pupils: |options| G::shown_to_pupils(&read(options).ok()?),
            choice_in_title: |options| G::choice_in_title(&read(options).ok()?),
            assign: |options, pupil| {
                let start = G::assign(read(options)?, pupil).map_err(OptionsError::Refused)?;
                Ok(start.into())
            },
        }
    }
}

fn assigned_options<G: Game>() -> Vec<AssignedOption> {
    let RefOr::T(Schema::Object(assigned)) = G::Assigned::schema() else {
        return vec![];
    };
    let option = |(name, schema)| AssignedOption {
        is_required: assigned.required.contains(&name),
        name,
        schema: json!(schema),
    };
    assigned.properties.into_iter().map(option).collect()
}

fn read<T: DeserializeOwned>(options: Options) -> Result<T, OptionsError> {
    serde_path_to_error::deserialize(Value::Object(options)).map_err(OptionsError::Unreadable)
}

fn schemas<G: Game>() -> Schemas {
    let mut parts = Vec::new();
    G::Start::schemas(&mut parts);
    G::View::schemas(&mut parts);
    G::Question::schemas(&mut parts);
    G::Assigned::schemas(&mut parts);
    Schemas {
        start: G::Start::schema(),
        view: G::View::schema(),
        question: G::Question::schema(),
        parts,
    }
}

/// A game called `TimesTrial` is named `times_trial` in the API, and its module of that name has
/// the types `TimesTrial`, `TimesTrialStart` and `TimesTrialSession`.
macro_rules! games {
    ($($game:ident),* $(,)?) => {
        pastey::paste! {
            registry::games! {
                @each $($game, [<$game:snake>], [<$game Start>], [<$game Session>];)*
            }
        }
    };
    (@each $($game:ident, $module:ident, $start:ident, $view:ident;)*) => {
        /// The name of every game.
        pub const NAMES: &[&str] = &[$(stringify!($module),)*];

        pub(crate) static GAMES: std::sync::LazyLock<Vec<registry::Entry>> =
            std::sync::LazyLock::new(|| vec![$(
                registry::Entry::of::<$module::$game>(stringify!($module), stringify!($game)),
            )*]);

        /// A game and its options. Each game's options convert into it.
        #[derive(Clone, Debug, serde::Deserialize)]
        #[serde(tag = "game", rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Start { $($game($module::$start),)* }

        /// What the player may see of a game.
        #[derive(Debug, serde::Serialize)]
        #[serde(untagged)]
        #[non_exhaustive]
        pub enum View { $($game($module::$view),)* }

        #[derive(serde::Serialize)]
        #[serde(tag = "game", rename_all = "snake_case")]
        pub(crate) enum Question { $($game(<$module::$game as kit::Game>::Question),)* }

        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        enum State { $($game(Box<$module::$game>),)* }

        // The block keeps these imports out of the module that lists the games.
        const _: () = {
            use chrono::{DateTime, Utc};
            use kit::{Asked, Figures, Game, Particulars, Traits, Turn};

            $(impl From<$module::$start> for Start {
                fn from(options: $module::$start) -> Self {
                    Self::$game(options)
                }
            })*

            impl Start {
                pub(crate) fn traits(&self) -> Traits {
                    match self { $(Self::$game(_) => $module::$game::TRAITS,)* }
                }
            }

            impl View {
                pub(crate) fn into_question(self) -> Option<Question> {
                    match self {
                        $(Self::$game(view) => {
                            $module::$game::question(view).map(Question::$game)
                        })*
                    }
                }
            }

            impl State {
                fn start(
                    start: Start,
                    standing: &mut Standing,
                    context: &mut Context,
                ) -> Result<Self, Refusal> {
                    match start {
                        $(Start::$game(options) => {
                            Ok(Self::$game(Box::new(Game::start(options, standing, context)?)))
                        })*
                    }
                }

                fn apply(
                    &mut self,
                    action: &Action,
                    standing: &mut Standing,
                    context: &mut Context,
                ) -> Result<Turn, Refusal> {
                    match self { $(Self::$game(game) => game.apply(action, standing, context),)* }
                }

                fn name(&self) -> &'static str {
                    match self { $(Self::$game(_) => stringify!($module),)* }
                }

                fn traits(&self) -> Traits {
                    match self { $(Self::$game(_) => $module::$game::TRAITS,)* }
                }

                fn view(&self, standing: &Standing, now: DateTime<Utc>) -> View {
                    match self { $(Self::$game(game) => View::$game(game.view(standing, now)),)* }
                }

                fn figures(&self) -> Figures {
                    match self { $(Self::$game(game) => game.figures(),)* }
                }

                fn summary(&self) -> crate::locales::Text {
                    match self { $(Self::$game(game) => game.summary(),)* }
                }

                fn clock(&mut self) -> Option<&mut DateTime<Utc>> {
                    match self { $(Self::$game(game) => game.clock(),)* }
                }

                fn marks_for(&self, turn: &Turn) -> u32 {
                    match self { $(Self::$game(_) => $module::$game::marks_for(turn),)* }
                }

                fn particulars(&self) -> Particulars {
                    match self { $(Self::$game(game) => game.particulars(),)* }
                }

                fn samples(&self, context: &mut Context) -> Vec<String> {
                    match self { $(Self::$game(game) => game.samples(context),)* }
                }

                fn on_paper(&self, context: &mut Context) -> Vec<Asked> {
                    match self { $(Self::$game(game) => game.on_paper(context),)* }
                }

                fn next_question_at(&self) -> Option<DateTime<Utc>> {
                    match self { $(Self::$game(game) => game.next_question_at(),)* }
                }

                fn deadline(&self) -> Option<DateTime<Utc>> {
                    match self { $(Self::$game(game) => game.deadline(),)* }
                }
            }
        };
    };
}

pub(super) use games;
