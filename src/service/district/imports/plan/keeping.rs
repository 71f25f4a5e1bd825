//! Which class keeps each imported pupil's account.

use std::collections::{HashMap, HashSet};

use crate::model::{ClassId, UserId};
use crate::roster::oneroster::ListedClass;
use crate::store::WholeSchool;

/// Each pupil's listed classes, with the fittest to keep their account first.
pub type ClassesOfPupils<'a> = HashMap<UserId, Vec<(&'a ListedClass, ClassId)>>;

/// An account that goes to another class.
pub struct Handover {
    pub from: Option<ClassId>,
    pub to: ClassId,
}

/// An account stays where it is while that class is one of the pupil's and they have none that is
/// more current, or while it is in use and was made by hand.
pub fn handovers(classes: &ClassesOfPupils, school: &WholeSchool) -> HashMap<UserId, Handover> {
    let keepers = school
        .keeping
        .iter()
        .map(|kept| (kept.user_id, kept.class_id));
    let keepers: HashMap<UserId, ClassId> = keepers.collect();
    let by_hand = school
        .classes
        .iter()
        .filter(|class| class.imported_as.is_none() && class.archived_at.is_none());
    let by_hand: HashSet<ClassId> = by_hand.map(|class| class.id).collect();
    let mut handovers = HashMap::new();
    for (&user_id, theirs) in classes {
        let (fittest, to) = theirs[0];
        let from = keepers.get(&user_id).copied();
        let is_fit = |id| {
            theirs
                .iter()
                .any(|(class, theirs)| *theirs == id && class.is_over == fittest.is_over)
        };
        if !from.is_some_and(|id| is_fit(id) || by_hand.contains(&id)) {
            handovers.insert(user_id, Handover { from, to });
        }
    }
    handovers
}
