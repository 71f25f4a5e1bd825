//! A game that is played in a race: everyone has the same questions, and the race says when.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::Play;
use crate::games::State;
use crate::games::kit::{Action, Asked, Context, FixedRun, Refusal, Status};
use crate::games::race::Gate;
use crate::games::worksheet::WrittenQuestion;
use crate::locales::t;

/// The race's clock, as a game last saw it. At the host's pace, each question has its own.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct RaceClock {
    zero: DateTime<Utc>,
    passed: u32,
}

impl Play {
    /// A game that has just started, with all its questions drawn, to be copied for each racer.
    /// Only practice and worksheets can be raced.
    pub(crate) fn for_a_race(&self, context: &mut Context) -> Option<Self> {
        let mut master = self.clone();
        match &mut master.state {
            State::Practice(practice) => practice.deal_all(context),
            State::Worksheet(_) => {}
            _ => return None,
        }
        master.is_raced = true;
        Some(master)
    }

    pub(crate) fn copy_for_a_racer(&self, now: DateTime<Utc>) -> Self {
        let mut copy = self.clone();
        copy.standing.started_at = now;
        copy.run_mut().sequence_mut().live.asked_at = now;
        copy
    }

    pub(crate) fn is_raced(&self) -> bool {
        self.is_raced
    }

    fn run(&self) -> &dyn FixedRun {
        match &self.state {
            State::Practice(practice) => practice.as_ref(),
            State::Worksheet(worksheet) => worksheet.as_ref(),
            _ => unreachable!("no other game is raced"),
        }
    }

    fn run_mut(&mut self) -> &mut dyn FixedRun {
        match &mut self.state {
            State::Practice(practice) => practice.as_mut(),
            State::Worksheet(worksheet) => worksheet.as_mut(),
            _ => unreachable!("no other game is raced"),
        }
    }

    pub(crate) fn race_length(&self) -> u32 {
        self.run().sequence().length
    }

    /// `number` counts from 1.
    pub(crate) fn race_question(&self, number: u32) -> Asked {
        self.run().question_at(number as usize - 1)
    }

    /// The same, as it would be written in a worksheet.
    pub(crate) fn written_question(&self, number: u32) -> WrittenQuestion {
        match &self.state {
            State::Worksheet(worksheet) => worksheet.written_at(number as usize - 1),
            _ => WrittenQuestion::asking(&self.race_question(number).problem),
        }
    }

    /// Passes over the questions that the race has left behind, and ends the game if the race has
    /// ended. It is no action, so the version holds. Says whether the game has changed.
    pub(crate) fn follow_race(&mut self, gate: Gate) -> bool {
        if !self.is_raced || !self.standing.is_active() {
            return false;
        }
        self.gate = gate;
        let run = self.run_mut();
        let has_moved_on = run.sequence().answered() < gate.passed;
        while run.sequence().answered() < gate.passed {
            let next = run.sequence().answered() + 1;
            let next = (next < run.sequence().length).then(|| run.question_at(next as usize));
            run.sequence_mut().pass(next);
        }
        if let Some(zero) = gate.clock_zero {
            let passed = gate.passed;
            self.follow_race_clock(RaceClock { zero, passed });
        }
        self.is_question_unseen = has_moved_on;
        if let Some(ended_at) = gate.ended_at {
            let sequence = self.run().sequence();
            self.standing.status = match sequence.answered() == sequence.length {
                true => Status::Completed,
                false => Status::TimedOut,
            };
            self.standing.finished_at = Some(ended_at.max(self.standing.started_at));
        }
        has_moved_on || !self.standing.is_active()
    }

    /// Time in the lobby, between questions or in a pause wasn't spent on a question.
    fn follow_race_clock(&mut self, clock: RaceClock) {
        let earlier = self.race_clock.replace(clock);
        let earlier = earlier.filter(|earlier| earlier.passed == clock.passed);
        let paused_for = earlier.map(|earlier| clock.zero - earlier.zero);
        let put_off = |time: &mut DateTime<Utc>| {
            *time = clock.zero.max(*time + paused_for.unwrap_or_default());
        };
        put_off(&mut self.run_mut().sequence_mut().live.asked_at);
        let mut stopwatch = self.stopwatch();
        put_off(&mut stopwatch.lap_at);
        self.stopwatch = Some(stopwatch);
    }

    /// Whether a race is keeping its question from view.
    pub(super) fn is_held_back(&self) -> bool {
        self.is_raced && self.run().sequence().answered() >= self.gate.shown
    }

    /// What to tell its player, if so.
    pub(crate) fn why_held_back(&self) -> Option<Refusal> {
        let is_waiting = self.standing.is_active() && self.is_held_back();
        is_waiting.then(|| Refusal::NotNow(self.gate.why_shut.as_str()))
    }

    /// A hint would show the answer, and a racer who quit couldn't come back.
    pub(super) fn require_turn_in_race(&self, action: &Action) -> Result<(), Refusal> {
        let Action::Answer { question_id, .. } = action else {
            return Err(Refusal::WrongAction(t!(race_actions).as_str()));
        };
        if let Some(refusal) = self.why_held_back() {
            return Err(refusal);
        }
        // It may have been meant for a question that has closed, and would then be marked wrong.
        if self.is_question_unseen && question_id.is_none() {
            return Err(Refusal::StaleQuestion);
        }
        Ok(())
    }
}
