use arithmus::maths::{ExpressionError, Problem, Step, Verdict, explain, judge};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::Table;
use crate::support::oracle::evaluate;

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

/// Each `a = b` that a sentence states. Children's notation binds a fraction tighter than ÷.
fn stated(text: &str) -> Vec<(String, String)> {
    let ascii = |side: &str| {
        let word = |word: &str| {
            let number = word.trim_matches(['(', ')', '−']);
            if number.contains('/') {
                word.replace(number, &format!("({number})"))
            } else {
                word.into()
            }
        };
        side.split(' ')
            .map(word)
            .collect::<Vec<_>>()
            .join(" ")
            .replace('−', "-")
            .replace('×', "*")
            .replace('÷', "/")
    };
    let runs = text.split(|c: char| !c.is_ascii_digit() && !" +−×÷/()=".contains(c));
    runs.filter_map(|run| run.split_once('='))
        .map(|(left, right)| (ascii(left), ascii(right)))
        .collect()
}

fn check(step: &Step, problem: &str) {
    let equations = step
        .equation
        .iter()
        .map(|equation| equation.split_once('=').unwrap())
        .map(|(a, b)| (a.into(), b.into()));
    for (left, right) in equations.chain(stated(&step.text)) {
        assert_eq!(evaluate(&left), evaluate(&right), "{problem}: {step:?}");
    }
    assert!(
        step.expression
            .iter()
            .all(|so_far| evaluate(so_far) == evaluate(problem)),
        "{problem}: {step:?}"
    );
    if let Some(sheet) = &step.columns {
        let result = evaluate(&sheet.operands.join(&sheet.operator)).to_string();
        assert!(result.ends_with(&sheet.result), "{problem}: {step:?}");
        let top = sheet.operands[0]
            .bytes()
            .rev()
            .zip(0..)
            .map(|(digit, column)| {
                let mark = sheet.exchanges.iter().find(|mark| mark.column == column);
                i128::from(mark.map_or(digit - b'0', |mark| mark.value)) * 10_i128.pow(column)
            });
        assert_eq!(
            top.sum::<i128>().to_string(),
            sheet.operands[0],
            "exchanges keep the top number: {step:?}"
        );
    }
    if let Some(sheet) = &step.long_division {
        assert!(
            evaluate(&format!("{}/{}", sheet.dividend, sheet.divisor))
                .floor()
                .to_string()
                .starts_with(&sheet.quotient),
            "{step:?}"
        );
        for line in &sheet.lines {
            let left = evaluate(&line.part) - evaluate(&line.product);
            assert_eq!(left, evaluate(&line.remainder));
        }
    }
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
        let answer = evaluate(&text).to_string();
        steps.iter().for_each(|step| check(step, &text));
        assert_eq!(
            steps.last().unwrap().expression.as_ref(),
            Some(&answer),
            "{text}"
        );
        assert_eq!(evaluate(&problem.expression()), evaluate(&text));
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
        steps.iter().for_each(|step| check(step, &text));
        assert_eq!(
            steps.last().unwrap().equation,
            Some(format!("{a} = {} * {b} + {}", a / b, a % b))
        );
    }
}

#[test]
fn expressions_are_read_as_people_type_them() {
    let cases = [
        ("3 × 4", "12"),
        ("3x4", "12"),
        ("12 ÷ 4", "3"),
        ("12:4", "3"),
        ("3 − 5 =", "-2"),
        ("[2 + 3] * (4)", "20"),
        ("1/2 ÷ 3/4", "2/3"),
        ("8/4/2", "1"),
        ("8÷4/2", "1"),
        ("1½ + 1 1/4", "11/4"),
        ("1,000 - 1", "999"),
        ("--3", "3"),
    ];
    for (typed, answer) in cases {
        assert_eq!(
            Problem::parse(typed, false).unwrap().answer().to_string(),
            answer,
            "{typed}"
        );
    }
}

#[test]
fn explanations_read_as_they_did_when_last_reviewed() {
    let problems = "3 + 5; 8 + 5; 9 - 7; 13 - 5; 4 + 7 - 3; 47 + 38; 998 + 7; 47 - 19; \
        502 - 138; 1000 - 1; 2 × 7; 4 × 6; 7 × 8; 9 × 6; 27 × 4; 234 × 56; 24 ÷ 6; 5 ÷ 3 R; \
        3 ÷ 7 R; 816 ÷ 4; 1234 ÷ 12 R; 2 - 7; -7 + 3; 5 - (-3); (-6) × (-4); 2 + 3 × 4; \
        (2 + 3) × 4; 18 ÷ 12; 1/2 + 1/3; 1 1/2 × 2/3; 1/2 ÷ 3/4; 7 + (-3) ÷ 4; \
        (-120) ÷ 45 - 17 × 12";
    let show = |typed: &str| {
        let steps =
            explain(&Problem::parse(typed.trim_end_matches('R'), typed.ends_with('R')).unwrap());
        steps.iter().fold(format!("{typed}\n"), |page, step| {
            format!("{page}  {}: {}\n", step.kind, step.text)
        })
    };
    insta::assert_snapshot!(problems.split("; ").map(show).collect::<String>());
}
