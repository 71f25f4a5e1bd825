use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use crate::support::oracle::{evaluate, numbers_in};
use crate::support::{Fields, Table, Value, json, right_answer};

/// The questions of one game, answered rightly.
fn questions(table: &mut Table, options: Value) -> Vec<Value> {
    let mut play = table.start(options);
    let ask = |_| {
        let question = Table::view(&play)["question"].take();
        assert_eq!(
            table.answer(&mut play, right_answer(&question))["correct"],
            true,
            "{question}"
        );
        question
    };
    let questions: Vec<Value> = (0..10).map(ask).collect();
    assert_eq!(
        questions
            .iter()
            .map(|question| question.text("expression"))
            .collect::<HashSet<_>>()
            .len(),
        10,
        "a question repeats"
    );
    questions
}

#[derive(Default)]
struct Tally {
    wins: f64,
    tries: f64,
}

#[test]
fn quiz_questions_follow_their_round_and_no_blind_strategy_beats_chance() {
    let mut table = Table::new(3);
    let mut tallies = HashMap::<_, Tally>::new();
    let quiz = json!({ "game": "quiz", "name": "Pupil", "age": 8 });
    for question in (0..1200).flat_map(|_| questions(&mut table, quiz.clone())) {
        let expression = question.text("expression");
        let round = question.int("round");
        let [a, b] = numbers_in(&expression)[..] else {
            panic!("{expression}")
        };
        assert!((1..=25).contains(&a));
        assert!((1..=9).contains(&b));
        assert!(match question.int("number") {
            1..=4 => round == 1 && expression.contains('+'),
            5..=8 => round == 2 && expression.contains('-') && a > b,
            _ => round == 3 && expression.contains('/') && b > 1 && a % b == 0,
        });
        let is_first = right_answer(&question) == "A";
        let [right, wrong] = [!is_first, is_first]
            .map(|second| question["options"][usize::from(second)].int("value"));
        assert!(wrong >= 0);
        assert_ne!(wrong, right);
        let even = (right % 2 != wrong % 2).then_some(right % 2 == 0);
        for (strategy, won) in [
            ("A", Some(is_first)),
            ("larger", Some(right > wrong)),
            ("even", even),
            ("even, else A", even.or(Some(is_first))),
        ] {
            let tally = tallies.entry((round, strategy)).or_default();
            tally.wins += f64::from(won == Some(true));
            tally.tries += f64::from(won.is_some());
        }
    }
    for (strategy, tally) in tallies {
        let share = tally.wins / tally.tries;
        assert!((0.45..=0.55).contains(&share), "{strategy:?} wins {share}");
    }
}

/// What the problems of a drill level are made of.
struct Level {
    operators: &'static str,
    sizes: RangeInclusive<i64>,
    terms: RangeInclusive<usize>,
}

#[test]
fn drill_problems_follow_their_level_and_get_harder_with_each_step() {
    let levels = [
        Level {
            operators: "+-",
            sizes: 1..=9,
            terms: 2..=3,
        },
        Level {
            operators: "*",
            sizes: 1..=9,
            terms: 2..=2,
        },
        Level {
            operators: "/",
            sizes: 1..=9,
            terms: 2..=2,
        },
        Level {
            operators: "+-*/",
            sizes: 1..=9,
            terms: 2..=3,
        },
        Level {
            operators: "+-*/",
            sizes: 10..=999,
            terms: 2..=4,
        },
    ];
    for (level, rules) in (1..).zip(levels) {
        let Level {
            operators,
            sizes,
            terms,
        } = rules;
        let mut table = Table::new(level);
        let mut weights = [0.0; 10];
        for _ in 0..250 {
            let questions = questions(
                &mut table,
                json!({ "game": "drill", "initials": "abc", "level": level }),
            );
            assert!(
                questions
                    .iter()
                    .filter(|question| right_answer(question).starts_with("0 R"))
                    .count()
                    <= 2
            );
            for (at, question) in questions.iter().enumerate() {
                let expression = question.text("expression");
                let words: Vec<&str> = expression.split(' ').collect();
                let numbers = numbers_in(&expression);
                assert_eq!(question.int("step"), at as i64 + 1);
                assert_eq!(question.int("points"), (10 * level) as i64 + at as i64);
                assert!(terms.contains(&numbers.len()), "{expression}");
                assert!(numbers.iter().all(|n| sizes.contains(n)), "{expression}");
                assert!(
                    words
                        .iter()
                        .skip(1)
                        .step_by(2)
                        .all(|operator| operators.contains(operator)),
                    "{expression}"
                );
                for term in words.iter().step_by(2) {
                    let is_plain = term.bytes().all(|b| b.is_ascii_digit());
                    assert!(is_plain || (level >= 4 && term.starts_with("(-")));
                }
                assert!(
                    level > 1
                        || (3..=words.len())
                            .step_by(2)
                            .all(|end| evaluate(&words[..end].concat()) >= 0.into()),
                    "{expression}"
                );
                let size = if level == 3 {
                    numbers[0] as f64
                } else {
                    numbers.iter().map(|&n| (n as f64 + 1.0).ln()).sum()
                };
                weights[at] += size + expression.matches("(-").count() as f64;
            }
        }
        assert!(
            weights.windows(3).all(|steps| steps[0] < steps[2]),
            "level {level}: {weights:?}"
        );
        assert!(weights[9] > 1.5 * weights[0], "level {level}: {weights:?}");
    }
}

#[test]
fn practice_keeps_to_the_skill_that_was_asked_for() {
    let skills = "add_within_10 subtract_within_10 add_within_20 subtract_within_20 \
        add_and_subtract add_within_100 times_tables subtract_within_100 division_facts \
        column_addition remainders column_subtraction order_of_operations long_multiplication \
        signed_sums simplify_fractions long_division signed_products add_fractions \
        multiply_fractions signed_fractions";
    for (seed, skill) in (0..5).flat_map(|seed| skills.split(' ').map(move |skill| (seed, skill))) {
        let questions = questions(
            &mut Table::new(seed),
            json!({ "game": "practice", "skills": [skill] }),
        );
        assert!(questions.iter().all(|question| question["skill"] == skill));
    }
}

#[test]
fn battles_are_set_up_with_fair_d20s() {
    let mut table = Table::new(4);
    let mut seen = [0; 20];
    for _ in 0..2000 {
        let battle = Table::view(&table.start(json!({ "game": "battle" })));
        let faces = |name| {
            battle["setup"]
                .list(name)
                .iter()
                .map(|face| face.as_i64().unwrap())
                .collect::<Vec<_>>()
        };
        assert_eq!(faces("health").len(), 5);
        assert_eq!(
            faces("health").iter().sum::<i64>(),
            battle["character"].int("health")
        );
        assert_eq!(
            faces("fire"),
            [battle["character"]["resistances"].int("fire")]
        );
        ["health", "physical", "fire", "magic", "base_attack"]
            .into_iter()
            .flat_map(faces)
            .for_each(|face| seen[face as usize - 1] += 1);
    }
    assert!(
        seen.iter().all(|count| (790..1010).contains(count)),
        "{seen:?}"
    );
}
