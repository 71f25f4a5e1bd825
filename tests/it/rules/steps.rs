use arithmus::maths::{ExpressionError, Problem, StepGroup, Verdict, explain, judge};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::oracle::evaluate;
use crate::support::steps::check;
use crate::support::{Table, cases};

fn expression(rng: &mut impl RngExt, depth: u32) -> String {
    if depth == 0 {
        let largest = *[9, 9, 25, 120, 1000, 10_000].choose(rng).unwrap();
        let n = if rng.random_bool(0.1) {
            largest
        } else {
            rng.random_range(0..=largest)
        };
        return match rng.random_range(0..10) {
            0 | 1 => format!("(-{n})"),
            2 => format!("({n}/{})", rng.random_range(2..13)),
            3 if rng.random() => format!("{n}.{}", rng.random_range(0..200)),
            4 if rng.random() => format!("({}^{})", n % 13 + 1, rng.random_range(0..4)),
            5 if rng.random() => format!("({}% of {n})", rng.random_range(0..150)),
            _ => n.to_string(),
        };
    }
    let depths = [depth - 1, rng.random_range(0..depth)];
    let [left, right] = depths.map(|depth| match rng.random_range(0..8) {
        0 | 1 => format!("({})", expression(rng, depth)),
        2 => format!("(-({}))", expression(rng, depth)),
        _ => expression(rng, depth),
    });
    format!(
        "{left} {} {right}",
        ['+', '-', '*', '/'].choose(rng).unwrap()
    )
}

#[test]
fn every_step_is_true_and_the_last_gives_the_answer() {
    let rng = &mut Table::new(1).rng;
    let mut checked = 0;
    for round in 0..6000 {
        let text = expression(rng, [1, 1, 2, 3][round % 4]);
        let problem = match Problem::parse(&text, false) {
            Err(
                ExpressionError::DivisionByZero
                | ExpressionError::TooLarge
                | ExpressionError::TooDeep,
            ) => continue,
            problem => problem.unwrap(),
        };
        let steps = explain(&problem);
        let answer = problem.answer().to_string();
        assert_eq!(evaluate(&answer), evaluate(&text), "{text}");
        for step in &steps {
            check(step, &text);
        }
        assert_eq!(
            steps.last().unwrap().expression.as_ref(),
            Some(&answer),
            "{text}"
        );
        assert_eq!(evaluate(&problem.expression()), evaluate(&text));
        for written in [problem.expression(), problem.to_string()] {
            let again = Problem::parse(&written, false).map(|again| again.answer());
            assert_eq!(again, Ok(problem.answer()), "{written}");
        }
        assert_eq!(
            judge(&problem, &answer),
            Verdict::Right { note: None },
            "{text}"
        );
        checked += 1;
    }
    assert!(checked > 5000);
}

#[test]
fn divisions_with_remainders_are_true_at_every_step() {
    let rng = &mut Table::new(2).rng;
    for round in 0..2000 {
        let a = rng.random_range(0..[100, 100_000][round % 2]);
        let b = rng.random_range(1..[13, 13, 300][round % 3]);
        let text = format!("{a} / {b}");
        let steps = explain(&Problem::parse(&text, true).unwrap());
        for step in &steps {
            check(step, &text);
        }
        assert_eq!(
            steps.last().unwrap().equation,
            Some(format!("{a} = {} * {b} + {}", a / b, a % b))
        );
    }
}

#[test]
fn expressions_are_read_as_people_type_them() {
    for case in cases(include_str!("../../cases/expressions.tsv")) {
        match Problem::parse(case[0], false) {
            Ok(problem) => {
                assert_eq!(problem.answer().to_string(), case[1], "{case:?}");
                let remainder = problem.wants_remainder();
                for written in [problem.expression(), problem.question()] {
                    assert_eq!(Problem::parse(&written, remainder).as_ref(), Ok(&problem));
                }
                assert_eq!(explain(&problem).last().unwrap().kind, "answer");
            }
            Err(error) => assert!(
                format!("{error:?}").starts_with(case[1]),
                "{case:?}: {error}"
            ),
        }
    }
}

#[test]
fn a_long_working_is_grouped_by_operation_and_a_short_one_is_not() {
    let titles = |text| {
        let steps = explain(&Problem::parse(text, false).unwrap());
        let mut groups = Vec::from_iter(steps.into_iter().map(|step| step.group));
        groups.dedup();
        let title = |group: StepGroup| format!("{}. {}", group.number, group.title);
        Vec::from_iter(
            groups
                .into_iter()
                .map(|group| group.map(title).unwrap_or_default()),
        )
    };
    assert_eq!(
        titles("(-120) ÷ 40 - 17 × 12"),
        [
            "1. Work out (−120) ÷ 40",
            "2. Work out 17 × 12",
            "3. Work out (−3) − 204",
            ""
        ]
    );
    assert_eq!(titles("502 - 138"), [""]);
}

#[test]
fn explanations_read_as_they_did_when_last_reviewed() {
    let problems = "3 + 5; 8 + 5; 9 - 7; 13 - 5; 4 + 7 - 3; 47 + 38; 998 + 7; 47 - 19; \
        502 - 138; 1000 - 1; 2 × 7; 4 × 6; 7 × 8; 9 × 6; 27 × 4; 234 × 56; 24 ÷ 6; 5 ÷ 3 R; \
        3 ÷ 7 R; 816 ÷ 4; 1234 ÷ 12 R; 2 - 7; -7 + 3; 5 - (-3); (-6) × (-4); 2 + 3 × 4; \
        (2 + 3) × 4; 18 ÷ 12; 1/2 + 1/3; 1 1/2 × 2/3; 1/2 ÷ 3/4; 7 + (-3) ÷ 4; \
        (-120) ÷ 45 - 17 × 12; 100 - 99; 1000 ÷ 10; 300 × 20; 456 + 199; 700 - 300; \
        1000 - 356; 609 ÷ 1000; 0.4 - 1/5 × 3; 1 ÷ 0.3; 2 × ? + 1 = 9; 6/8 = ?/12; \
        2^-2; round 1/3 to 2 dp";
    let show = |typed: &str| {
        let steps =
            explain(&Problem::parse(typed.trim_end_matches('R'), typed.ends_with('R')).unwrap());
        steps.iter().fold(format!("{typed}\n"), |page, step| {
            format!("{page}  {}: {}\n", step.kind, step.text)
        })
    };
    insta::assert_snapshot!(problems.split("; ").map(show).collect::<String>());
}
