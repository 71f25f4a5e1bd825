//! Times the pure rules: making puzzle boards, computing odds, and refusing what is too big.

use std::hint::black_box;
use std::time::Instant;

use arithmus::dice::Notation;
use arithmus::games::{Context, Learner, Play};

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

fn main() {
    println!("what\tmedian ms\tp99 ms\tlongest ms");
    for difficulty in ["easy", "medium", "hard"] {
        let start = serde_json::json!({ "game": "puzzle", "difficulty": difficulty });
        time(&format!("{difficulty} board"), 1000, || {
            let start = serde_json::from_value(start.clone()).unwrap();
            let mut learner = Learner::default();
            let mut context = Context::new(chrono::Utc::now(), &mut rand::rng(), &mut learner);
            Play::start(start, None, &mut context).unwrap()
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
