//! An import's work on one school, as changes that are each small enough to hold up no game.

use crate::model::{Actor, ClassId, Time, UserId};
use crate::service::district::imports::report::Changes;
use crate::store::Change;

/// A step is closed once it has this many people or enrolments in it.
const FULL: usize = 200;

pub struct Step {
    pub change: Change,
    pub changes: Changes,
    /// A class that it archives or brings back, and when its attempts were closed.
    pub closing: Option<(ClassId, Time)>,
    /// A pupil whom it moves, and whose history is to go with them.
    pub transfer: Option<Transfer>,
}

#[derive(Clone, Copy)]
pub struct Transfer {
    pub user_id: UserId,
    pub from: ClassId,
    pub to: ClassId,
}

pub struct Steps {
    actor: Actor,
    steps: Vec<Step>,
    room: usize,
}

impl Steps {
    pub fn by(actor: Actor) -> Self {
        Self {
            actor,
            steps: vec![],
            room: 0,
        }
    }

    /// A step with room for this much more work.
    pub fn with_room(&mut self, work: usize) -> &mut Step {
        if self.room < work {
            self.steps.push(Step {
                change: Change::by(self.actor),
                changes: Changes::default(),
                closing: None,
                transfer: None,
            });
            self.room = FULL;
        }
        self.room = self.room.saturating_sub(work);
        self.steps.last_mut().expect("there is room only in a step")
    }

    /// A step that holds nothing else.
    pub fn alone(&mut self) -> &mut Step {
        self.with_room(FULL + 1)
    }

    /// What follows may rely on all that came before being saved.
    pub fn close(&mut self) {
        self.room = 0;
    }

    pub fn into_list(self) -> Vec<Step> {
        self.steps
    }
}
