use chrono::{DateTime, TimeDelta};
use rand::{RngExt, SeedableRng};

use super::{Command, Course, Happening, Pace, Rules, Stage};
use crate::games::kit::Rng;

/// A listener who knows only the events, and a watch, can always say what the gate allows.
#[test]
fn whatever_the_host_presses_a_question_is_open_only_as_told_and_for_its_time() {
    let mut finishes = 0;
    for seed in 0..500 {
        let mut rng = Rng::seed_from_u64(seed);
        let pace = [Pace::Own, Pace::Host][rng.random_range(0..2)];
        let rules = Rules {
            has_timer: rng.random(),
            auto_advance: rng.random(),
            ..Rules::usual(pace, 4)
        };
        let mut now = DateTime::UNIX_EPOCH;
        let mut course = Course::new(rules, now);
        let (mut opened, mut is_open, mut is_paused) = (0, false, false);
        let mut used = TimeDelta::zero();
        while course.stage() != Stage::Finished {
            let wait = TimeDelta::seconds(rng.random_range(0..30));
            now += wait;
            used += if is_paused { TimeDelta::zero() } else { wait };
            let has_time = rules.time_to_answer().is_none_or(|limit| used < limit);
            let expected = if is_open && !is_paused && has_time {
                opened
            } else {
                0
            };
            assert_eq!(course.gate(now).shown, expected, "seed {seed}");

            let named = Some(rng.random_range(1..=4)).filter(|_| rng.random());
            let command = match rng.random_range(0..41) {
                0 => Command::Finish,
                roll => [
                    Command::Start,
                    Command::Pause,
                    Command::Resume,
                    Command::Close(named),
                    Command::Next(named),
                ][roll % 5],
            };
            let mut happened = course.catch_up(now, rng.random_bool(0.1));
            happened.extend(course.obey(command, now).unwrap_or_default());
            for happening in happened {
                is_paused = happening == Happening::Paused;
                match happening {
                    Happening::Started if pace == Pace::Own => opened = rules.length,
                    Happening::QuestionOpened => opened += 1,
                    Happening::QuestionClosed => {}
                    Happening::Finished => finishes += 1,
                    _ => continue,
                }
                is_open = matches!(happening, Happening::Started | Happening::QuestionOpened);
                used = TimeDelta::zero();
            }
            assert!(opened <= rules.length, "seed {seed}");
        }
        assert_eq!((course.gate(now).shown, course.due_at()), (0, None));
    }
    assert_eq!(finishes, 500);
}
