//! What all games share: the seed, the version, quitting and running out of time.

mod racing;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::kit::{
    Action, Asked, Boards, Context, Figures, MAX_TURNS, Marks, Outcome, Particulars, Refusal,
    Standing, Status, Stopwatch, Traits, Turn,
};
use super::race::Gate;
use super::{Start, State, View};
use crate::locales::Text;

/// One game, from its start to its end.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Play {
    standing: Standing,
    /// An unseeded game has none, and draws fresh randomness for each action.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<[u8; 32]>,
    /// Whether the player has had these very questions before, and been shown their answers.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_repeat: bool,
    /// Absent until the first turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stopwatch: Option<Stopwatch>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_raced: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    race_clock: Option<racing::RaceClock>,
    /// What its race allows. It is told afresh each time that the game is read.
    #[serde(skip)]
    gate: Gate,
    /// Whether its race has moved it on to a question that its player hasn't yet been sent.
    #[serde(skip)]
    is_question_unseen: bool,
    state: State,
}

impl Play {
    pub fn start(start: Start, seed: Option<&str>, context: &mut Context) -> Result<Self, Refusal> {
        let seed = seed.map(|seed| Sha256::digest(seed).into());
        context.follow(seed, 0);
        let ranked = seed.is_none();
        let started_at = context.now;
        let mut standing = Standing {
            status: Status::Active,
            score: 0,
            ranked,
            version: 0,
            started_at,
            finished_at: None,
        };
        let state = State::start(start, &mut standing, context)?;
        standing.ranked &= state.traits().boards != Boards::None;
        Ok(Self {
            standing,
            seed,
            is_repeat: false,
            stopwatch: None,
            is_raced: false,
            race_clock: None,
            gate: Gate::default(),
            is_question_unseen: false,
            state,
        })
    }

    /// For a further try at the same assignment. Only a worksheet asks the same questions again.
    pub(crate) fn note_further_try(&mut self) {
        self.is_repeat = matches!(self.state, State::Worksheet(_));
    }

    /// Plays one action. A refusal changes nothing, except that a game past its deadline ends.
    pub fn apply(&mut self, action: &Action, context: &mut Context) -> Result<Outcome, Refusal> {
        self.take_turn(action, context).map(Outcome::from)
    }

    /// Like [`Self::apply`], but gives the outcome in the form that is stored.
    pub(crate) fn take_turn(
        &mut self,
        action: &Action,
        context: &mut Context,
    ) -> Result<Turn, Refusal> {
        self.follow_clock(context.now);
        self.expire(context.now);
        context.now = context.now.max(self.stopwatch().lap_at);
        context.follow(self.seed, self.standing.version + 1);
        context.allow_learning(self.traits().teaches && !self.is_repeat, self.is_seeded());
        if !self.standing.is_active() {
            return Err(Refusal::GameOver);
        }
        if self.is_raced {
            self.require_turn_in_race(action)?;
        }
        let turn = match action {
            Action::Quit if !self.traits().can_quit => return Err(Refusal::CannotQuit),
            Action::Quit => {
                self.standing.status = Status::Quit;
                Turn::Quit {}
            }
            _ if self.standing.version >= MAX_TURNS => return Err(Refusal::TurnLimit),
            _ => self.state.apply(action, &mut self.standing, context)?,
        };
        let mut stopwatch = self.stopwatch();
        stopwatch.lap(context.now, self.state.deadline().is_some());
        self.stopwatch = Some(stopwatch);
        self.standing.version += 1;
        self.standing.finished_at = (!self.standing.is_active()).then_some(context.now);
        Ok(turn)
    }

    fn stopwatch(&self) -> Stopwatch {
        let unused = || Stopwatch::started(self.standing.started_at);
        self.stopwatch.unwrap_or_else(unused)
    }

    /// If the server's clock has been set back, the game carries on from its last turn. Says
    /// whether it had been.
    pub(crate) fn follow_clock(&mut self, now: DateTime<Utc>) -> bool {
        let stopwatch = self.stopwatch();
        let set_back = stopwatch.set_back(now);
        let Some(by) = set_back.filter(|_| self.standing.is_active()) else {
            return false;
        };
        if let Some(time) = self.state.clock() {
            *time -= by;
        }
        self.stopwatch = Some(Stopwatch {
            lap_at: now,
            ..stopwatch
        });
        true
    }

    /// The time from its start to its last turn, less time away.
    pub(crate) fn millis_played(&self) -> i64 {
        self.stopwatch().millis
    }

    /// Ends the game if its time is up, and says whether this call did so. It is no action, so the
    /// version holds.
    pub fn expire(&mut self, now: DateTime<Utc>) -> bool {
        let passed = self.deadline().filter(|deadline| *deadline <= now);
        if passed.is_some() {
            self.standing.status = Status::TimedOut;
            self.standing.finished_at = passed;
        }
        passed.is_some()
    }

    pub fn view(&self, now: DateTime<Utc>) -> View {
        let now = now.max(self.stopwatch().lap_at);
        let mut view = self.state.view(&self.standing, now);
        match &mut view {
            View::Practice(shown) if self.is_held_back() => shown.question = None,
            View::Worksheet(shown) if self.is_held_back() => shown.question = None,
            _ => {}
        }
        view
    }

    pub fn game(&self) -> &'static str {
        self.state.name()
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    /// When the game will end by itself, while it is active.
    pub fn deadline(&self) -> Option<DateTime<Utc>> {
        self.state.deadline().filter(|_| self.standing.is_active())
    }

    /// From 0 to 100, counting only what was earned unaided. A game of pure luck has none.
    pub fn grade(&self) -> Option<f64> {
        self.figures().marks.map(Marks::percent)
    }

    /// The grade that only these of its turns earned.
    pub(crate) fn grade_for<'a>(&self, turns: impl Iterator<Item = &'a Turn>) -> Option<f64> {
        let marks = Marks {
            earned: turns.map(|turn| self.state.marks_for(turn)).sum(),
            ..self.figures().marks?
        };
        Some(marks.percent())
    }

    /// Some of what it asks, for a teacher who is choosing a game.
    pub(crate) fn samples(&self, context: &mut Context) -> Vec<String> {
        let own = self.state.samples(context);
        if !own.is_empty() {
            return own;
        }
        let first = serde_json::json!(self.view(context.now).into_question());
        Vec::from_iter(first["prompt"].as_str().map(Into::into))
    }

    /// All that it would ask, or nothing if it can't be done on paper.
    pub(crate) fn on_paper(&self, context: &mut Context) -> Vec<Asked> {
        self.state.on_paper(context)
    }

    pub(crate) fn next_question_at(&self) -> Option<DateTime<Utc>> {
        self.state
            .next_question_at()
            .filter(|_| self.standing.is_active())
    }

    pub(crate) fn is_seeded(&self) -> bool {
        self.seed.is_some()
    }

    pub(crate) fn traits(&self) -> Traits {
        self.state.traits()
    }

    pub(crate) fn summary(&self) -> Text {
        self.state.summary()
    }

    pub(crate) fn particulars(&self) -> Particulars {
        self.state.particulars()
    }

    /// The leaderboard on which it competes when ranked.
    pub(crate) fn board(&self) -> String {
        self.figures().division.board(self.game())
    }

    pub(crate) fn figures(&self) -> Figures {
        self.state.figures()
    }
}
