//! Times the pure rules: puzzle boards and hints, odds, and refusing what is too big.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::Instant;

use arithmus::dice::Notation;
use arithmus::games::{Action, Context, Learner, Outcome, Play};

/// Prints the median, the 99th percentile and the longest of `runs` timings, in milliseconds.
fn time<T>(name: &str, runs: usize, mut work: impl FnMut() -> T) {
    let timed = |_| {
        let started = Instant::now();
        black_box(work());
        started.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<f64> = (0..runs).map(timed).collect();
    times.sort_by(f64::total_cmp);
    println!(
        "{name}\t{:.3}\t{:.3}\t{:.3}",
        times[runs / 2],
        times[runs * 99 / 100],
        times[runs - 1]
    );
}

fn in_context<T>(work: impl FnOnce(&mut Context) -> T) -> T {
    let mut learner = Learner::default();
    work(&mut Context::new(
        chrono::Utc::now(),
        &mut rand::rng(),
        &mut learner,
    ))
}

fn board(difficulty: &str) -> Play {
    let start = serde_json::json!({ "game": "puzzle", "difficulty": difficulty });
    let start = serde_json::from_value(start).unwrap();
    in_context(|context| Play::start(start, None, context).unwrap())
}

fn act(play: &mut Play, action: &Action) -> Outcome {
    in_context(|context| play.apply(action, context).unwrap())
}

/// Every position on the way through 100 boards, by hints alone. It prints how long those were.
fn positions(difficulty: &str) -> Vec<Play> {
    let mut positions = Vec::new();
    let mut lengths = BTreeMap::<usize, u32>::new();
    for mut play in (0..100).map(|_| board(difficulty)) {
        while play.standing().is_active() {
            positions.push(play.clone());
            act(&mut play, &Action::Hint);
            let Outcome::Hint(hint) = act(&mut play, &Action::Hint) else {
                unreachable!("a hint gives a hint");
            };
            *lengths.entry(hint.deductions.unwrap().len()).or_default() += 1;
            let cell = hint.cell.unwrap();
            let [row, col, digit] = [cell.row, cell.col, hint.digit.unwrap()].map(i64::from);
            act(&mut play, &Action::Move { row, col, digit });
        }
    }
    eprintln!("{difficulty} hints of each number of steps: {lengths:?}");
    positions
}

fn main() {
    println!("what\tmedian ms\tp99 ms\tlongest ms");
    for difficulty in ["easy", "medium", "hard"] {
        time(&format!("{difficulty} board"), 1000, || board(difficulty));
    }
    for difficulty in ["easy", "medium", "hard"] {
        let mut plays = positions(difficulty).into_iter();
        time(&format!("{difficulty} hint"), plays.len(), || {
            act(&mut plays.next().unwrap(), &Action::Hint)
        });
    }
    let odds = |notation: &str| Notation::parse(notation).and_then(|notation| notation.odds());
    for notation in [
        "100d6",
        "20d20kh10",
        "10d10!",
        "100d20kh50",
        "1000d20",
        "10d10!kh3",
        "6d6!pkh3",
    ] {
        time(notation, 21, || odds(notation).unwrap());
    }
    let many = vec!["d10000!!>200"; 38].join("+");
    for notation in [
        "999999999d6",
        "1000d10000",
        "1000d20kh500",
        "1000d6!pkh100",
        "100d100!p>1kl2",
        &many,
    ] {
        time(&format!("refusing {notation:.20}"), 21, || {
            odds(notation).unwrap_err()
        });
    }
}
