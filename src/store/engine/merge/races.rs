//! What racers do in one batch, in three statements however many they are.

use std::collections::BTreeMap;

use super::by_id;
use crate::store::engine::change::{Expect, RaceCount, RaceStep, Step};
use crate::store::engine::sql::{Sql, sql};

pub(super) fn statements(some: &[&RaceStep]) -> Vec<Step> {
    let mut by_race: BTreeMap<_, Vec<&RaceStep>> = BTreeMap::new();
    for step in some {
        let key = (step.race_id, step.revision);
        by_race.entry(key).or_default().push(step);
    }
    let races = Vec::from_iter(by_race.into_values());
    let counts = Vec::from_iter(some.iter().filter_map(|step| step.count.as_ref()));
    let mut steps = vec![take_numbers(&races), add_events(&races)];
    steps.extend((!counts.is_empty()).then(|| count_answers(&counts)));
    steps
}

/// A race that is here at two revisions matches only once, and so fails as it should.
fn take_numbers(races: &[Vec<&RaceStep>]) -> Step {
    let each = |value: fn(&[&RaceStep]) -> i64| {
        by_id((races.iter()).map(|its| (its[0].race_id.into(), value(its).into())))
    };
    sql!("UPDATE races SET last_event = last_event +")
        .then(each(|its| its.len() as i64))
        .then(sql!("WHERE id IN"))
        .then(Sql::list(races.iter().map(|its| its[0].race_id)))
        .then(sql!("AND revision ="))
        .then(each(|its| its[0].revision))
        .expecting(Expect::Matches(races.len() as u64))
}

/// A race's last event has its latest number, and those before it count back from there.
fn add_events(races: &[Vec<&RaceStep>]) -> Step {
    let events = races.iter().flat_map(|its| its.iter().rev().zip(0_i64..));
    let rows = events.map(|(step, back)| {
        sql!(
            "SELECT ? race_id, ? back, ? kind, ? told_at",
            step.race_id,
            back,
            step.kind,
            step.at
        )
    });
    let rows = rows.reduce(|all, next| all.then(sql!("UNION ALL")).then(next));
    sql!(
        "INSERT INTO race_events (race_id, number, kind, created_at) \
         SELECT r.id, r.last_event - e.back, e.kind, e.told_at FROM ("
    )
    .then(rows.expect("there is a step"))
    .then(sql!(") e JOIN races r ON r.id = e.race_id"))
    .expecting(Expect::Anything)
}

fn count_answers(counts: &[&RaceCount]) -> Step {
    let each = |value: fn(&RaceCount) -> i64| {
        by_id((counts.iter()).map(|count| (count.racer_id.into(), value(count).into())))
    };
    sql!("UPDATE racers SET answered = answered + 1, correct = correct +")
        .then(each(|count| count.is_correct.into()))
        .then(sql!(", millis ="))
        .then(each(|count| count.millis))
        .then(sql!(", reached ="))
        .then(each(|count| count.reached.into()))
        .then(sql!(
            ", answered_in = (SELECT last_event FROM races WHERE races.id = racers.race_id) \
             WHERE id IN"
        ))
        .then(Sql::list(counts.iter().map(|count| count.racer_id)))
        .expecting(Expect::Matches(counts.len() as u64))
}
