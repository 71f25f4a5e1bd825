//! Compares what an export says of one school with what the school has. It reads nothing itself.

mod classes;
mod enrolments;
mod keeping;
mod people;
mod steps;

use std::collections::HashSet;

use self::steps::Steps;
pub use self::steps::{Step, Transfer};
use super::report::{Changes, Counts};
use crate::locales::{Text, t};
use crate::model::{Actor, ActorKind, AuditAction, Role, UserId};
use crate::roster::oneroster::ListedSchool;
use crate::service::district::schools::about;
use crate::store::{Import, School, WholeSchool};

/// Fewer than this are a large loss only if they are all that there were.
const FEW: usize = 10;

pub struct Plan {
    pub steps: Vec<Step>,
    pub leavers: Vec<UserId>,
    /// Those whose id the school has for a child of another name.
    pub rows_of_strangers: Vec<u32>,
    /// Those whose id the school has for a class of other teachers.
    pub rows_of_other_classes: Vec<u32>,
    pub large_loss: Option<Text>,
}

pub fn compare(
    import: &Import,
    listed: &ListedSchool,
    known: Option<School>,
    present: &WholeSchool,
) -> Plan {
    let new = || {
        School::of_district(
            import.district_id,
            listed.name.clone(),
            Some(listed.id.clone()),
        )
    };
    let school = School {
        name: listed.name.clone(),
        external_id: Some(listed.id.clone()),
        ..known.clone().unwrap_or_else(new)
    };
    let mut steps = Steps::by(Actor {
        kind: ActorKind::ApiKey,
        user_id: Some(import.user_id),
        realm_id: school.id.into(),
    });
    plan_school(&mut steps, known.as_ref(), &school);
    let accounts = people::plan_arrivals(&mut steps, school.id, listed, present);
    let rows_of_other_classes = classes::plan(&mut steps, school.id, listed, &accounts, present);
    // Last, so that after a crash they are still to be taken out of their classes.
    people::plan_departures(&mut steps, &accounts.leavers);
    let steps = steps.into_list();
    Plan {
        large_loss: large_loss(&steps, &school.name, present),
        leavers: accounts.leavers.iter().map(|user| user.id).collect(),
        rows_of_other_classes,
        rows_of_strangers: accounts.rows_of_strangers,
        steps,
    }
}

fn plan_school(steps: &mut Steps, known: Option<&School>, school: &School) {
    match known {
        Some(old) if old.name == school.name && old.external_id == school.external_id => {}
        Some(_) => {
            let step = steps.alone();
            step.change.update_school(school);
            step.change.audit(AuditAction::SchoolUpdated, about(school));
            step.changes.schools.updated += 1;
        }
        None => {
            let step = steps.alone();
            step.change.add_school(school);
            step.change.audit(AuditAction::SchoolCreated, about(school));
            step.changes.schools.added += 1;
        }
    }
}

/// Losing more than half of something, with nothing to take its place, is likelier an export that
/// was cut short than the end of a year. Most people leaving is suspect even if others arrive,
/// since their ids may have changed.
fn large_loss(steps: &[Step], school: &str, present: &WholeSchool) -> Option<Text> {
    let mut all = Changes::default();
    steps.iter().for_each(|step| all += step.changes);
    let users = present
        .users
        .iter()
        .filter(|user| user.imported_as.is_some() && user.left_at.is_none());
    let (pupils, staff): (Vec<_>, Vec<_>) = users.partition(|user| user.role == Role::Player);
    let in_use = present
        .classes
        .iter()
        .filter(|class| class.imported_as.is_some() && class.archived_at.is_none());
    let class_ids: HashSet<_> = in_use.map(|class| class.id).collect();
    let enrolments = present
        .members
        .iter()
        .filter(|member| member.is_imported && class_ids.contains(&member.class_id));
    let on_balance = |counts: Counts| counts.removed.saturating_sub(counts.added);
    let losses = [
        ("pupils", all.pupils.removed, pupils.len()),
        ("teachers", all.teachers.removed, staff.len()),
        ("classes", on_balance(all.classes), class_ids.len()),
        ("enrolments", on_balance(all.enrolments), enrolments.count()),
    ];
    let is_large = |(_, lost, of): &(&str, u32, usize)| {
        let lost = *lost as usize;
        (lost >= FEW && lost * 2 > *of) || (lost > 1 && lost >= *of)
    };
    let (what, lost, of) = losses.into_iter().find(is_large)?;
    Some(t!(import_large_loss, school, what, lost, of))
}
