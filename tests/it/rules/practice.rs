//! Simulated pupils, who know nothing of ratings.
//!
//! Each has a school stage, and slips on every small operation.

use std::collections::HashSet;

use arithmus::maths::Skill;
use rand::RngExt;

use crate::support::oracle::numbers_in;
use crate::support::{Fields, Table, Value, an_answer, json};

const PUPILS: u64 = 40;

/// The school year in which a problem's kind is usually taught, read from its text.
fn year_taught(expression: &str) -> f64 {
    let largest = numbers_in(expression).into_iter().max().unwrap();
    let has = |part| expression.contains(part);
    let has_fractions = expression
        .split(' ')
        .any(|word| word.len() > 1 && word.contains('/'));
    match () {
        () if has(".") && has("(-") => 8.0,
        () if has("%") && has("?") => 8.0,
        () if has("rt(") || (has("^") && expression.len() > 4) => 7.0,
        () if has("% of") || has("gcd") || has("lcm") => 6.0,
        () if has(".") && (has("*") || has(" / ")) => 6.5,
        () if has(".") || has("^") || has(" as a") || has("max") || has("min") => 5.0,
        () if has(" of ") || has("round") || (has("?") && has_fractions) => 4.0,
        () if has_fractions && has("(-") => 8.0,
        () if has("(-") => 7.0,
        () if has_fractions => 6.0,
        () if (has("*") || has("/")) && (has(" + ") || has(" - ")) => 5.5,
        () if (has("*") && largest > 12) || (has("/") && largest > 144) => 5.0,
        () if has("/") || largest > 99 => 4.0,
        () if has("*") || largest > 20 => 3.0,
        () if largest > 10 || numbers_in(expression).len() > 2 => 2.0,
        () => 1.0,
    }
}

#[derive(Clone)]
struct Pupil {
    year: f64,
    growth: f64,
    /// Problems whose working they have been shown.
    shown: HashSet<String>,
}

impl Pupil {
    fn new(year: f64, growth: f64) -> Self {
        Self {
            year,
            growth,
            shown: HashSet::new(),
        }
    }

    fn gets_right(&mut self, question: &Value, rng: &mut impl RngExt) -> bool {
        let expression = question.text("expression");
        let knows_method = (0.7 + 0.3 * (self.year - year_taught(&expression))).clamp(0.05, 1.0);
        let no_slip = 0.975_f64.powi(expression.bytes().filter(u8::is_ascii_digit).count() as i32);
        let remembers = self.shown.contains(&expression) && rng.random_bool(0.5);
        self.year += self.growth;
        let right = remembers || rng.random_bool(knows_method * no_slip);
        self.shown.insert(expression);
        right
    }
}

/// The share of answers 31 to 80 that are right, over many pupils of one kind.
fn accuracy(newcomer: &Pupil, options: &Value) -> f64 {
    let mut right = 0;
    for seed in 0..PUPILS {
        let mut table = Table::new(seed);
        let mut pupil = newcomer.clone();
        for game in 0..8 {
            let mut play = table.start(options.clone());
            for _ in 0..10 {
                let question = Table::view(&play)["question"].take();
                let knows = pupil.gets_right(&question, &mut table.rng);
                table.answer(&mut play, an_answer(&question, knows));
                right += u32::from(knows && game >= 3);
            }
        }
    }
    f64::from(right) / (50 * PUPILS) as f64
}

#[test]
fn simulated_pupils_of_every_kind_settle_at_70_to_80_percent() {
    let fixed = json!({ "game": "drill", "initials": "abc", "level": 2 });
    let kinds = [
        ("weak", Pupil::new(1.8, 0.0)),
        ("middling", Pupil::new(4.0, 0.0)),
        ("strong", Pupil::new(6.5, 0.0)),
        ("improving", Pupil::new(2.5, 0.02)),
    ];
    for (kind, pupil) in kinds {
        let adaptive = accuracy(&pupil, &json!({ "game": "practice" }));
        let baseline = accuracy(&pupil, &fixed);
        println!(
            "{kind}: practice {:.1}%, fixed level {:.1}%",
            adaptive * 100.0,
            baseline * 100.0
        );
        assert!((0.70..=0.80).contains(&adaptive), "{kind}: {adaptive}");
    }
}

#[test]
fn a_newcomer_starts_near_their_school_year() {
    for year in 2..=8 {
        let first_skill = |seed| {
            let play = Table::new(seed).start(json!({ "game": "practice", "year": year }));
            Skill::from_code(&Table::view(&play)["question"].text("skill")).unwrap()
        };
        let years = Vec::from_iter((0..60).map(|seed| i32::from(first_skill(seed).year())));
        let mean = f64::from(years.iter().sum::<i32>()) / 60.0;
        assert!(
            (-1.0..=0.25).contains(&(mean - f64::from(year))),
            "{year}: {years:?}"
        );
        assert!(
            years.iter().all(|taught| *taught <= year + 1),
            "{year}: {years:?}"
        );
    }
}

#[test]
fn a_missed_fact_comes_back_after_a_gap() {
    for seed in 0..20 {
        let mut table = Table::new(seed);
        let mut play = table.start(json!({ "game": "practice", "skills": ["times_tables"] }));
        let ask = |turn| {
            let question = Table::view(&play)["question"].take();
            table.answer(&mut play, an_answer(&question, turn > 0));
            question.text("expression")
        };
        let asked: Vec<String> = (0..10).map(ask).collect();
        assert_eq!(
            asked.iter().skip(1).position(|again| *again == asked[0]),
            Some(3),
            "{asked:?}"
        );
    }
}
