//! Typed answers.

use arithmus::maths::{Problem, Verdict, judge};
use num_rational::Ratio;
use proptest::prelude::*;
use proptest::sample::select;

use super::{digits, filled, nested, one_of, run, run_near_limit, soup};

const NOT_A_NUMBER: &str = "Type just one number";

fn problem(text: &str) -> Problem {
    Problem::parse(text, false).unwrap()
}

/// Ways to write a value that all mean just that value.
fn spellings(value: Ratio<i64>) -> Vec<String> {
    let top = value.numer().abs();
    let bottom = *value.denom();
    let whole = top / bottom;
    let part = top % bottom;
    let mut unsigned = vec![
        format!("{top}/{bottom}"),
        format!("{} over {}", 2 * top, 2 * bottom),
    ];
    if part == 0 {
        unsigned.extend([format!("{whole}"), format!("{whole}.0")]);
    } else {
        unsigned.push(format!("{whole} {part}/{bottom}"));
        unsigned.push(format!("{whole} and {part}⁄{bottom}"));
    }
    let signs = if value < 0.into() {
        ["-", "−", "minus "]
    } else {
        ["", "+", " "]
    };
    signs
        .iter()
        .flat_map(|sign| unsigned.iter().map(move |text| format!("{sign}{text}")))
        .collect()
}

/// `text` as it might be typed: in any script's digits, and with harmless marks around it.
fn typed(text: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let dressed = nested(text, "_| _ |= _|_.|_!|\u{200F}_", 1);
    (dressed, select(vec!['0', '٠', '०', '０'])).prop_map(|(text, zero)| {
        let in_script = |c: char| char::from_u32(u32::from(zero) + c.to_digit(10)?);
        text.chars().map(|c| in_script(c).unwrap_or(c)).collect()
    })
}

fn assert_right(problem: &Problem, text: &str) {
    let verdict = judge(problem, text);
    assert!(matches!(verdict, Verdict::Right { .. }), "{verdict:?}");
}

fn assert_wrong(problem: &Problem, text: &str, value: &str) {
    match judge(problem, text) {
        Verdict::Wrong { given } => assert_eq!(given.to_string(), value),
        verdict => panic!("{verdict:?}"),
    }
}

fn assert_unreadable(problem: &Problem, text: &str, advice: &str) {
    match judge(problem, text) {
        Verdict::Unreadable { reason } => assert!(reason.starts_with(advice), "{reason}"),
        verdict => panic!("{verdict:?}"),
    }
}

#[test]
fn a_wrong_answer_never_has_the_right_value() {
    let problems = [
        problem("6 / 4"),
        problem("1 / 3"),
        problem("999 + 1"),
        Problem::parse("20 / 6", true).unwrap(),
    ];
    let tokens = "r|R|rem| and |.|½|¹|⁄|₂|−|=|٣|’|over|minus|\u{200F}|left";
    run(1, soup(tokens), |text| {
        for problem in &problems {
            if let Verdict::Wrong { given } = judge(problem, &text) {
                assert_ne!(given, problem.answer());
            }
        }
    });
}

#[test]
fn a_number_is_marked_by_its_value_however_it_is_typed() {
    let values = (-99..100_i64, 1..13_i64).prop_map(Ratio::from);
    let cases = values.prop_flat_map(|value| (Just(value), typed(select(spellings(value)))));
    run(5, cases, |(value, text)| {
        assert_right(&problem(&format!("{value} + 0")), &text);
        assert_wrong(&problem(&format!("{value} + 1")), &text, &value.to_string());
    });
}

#[test]
fn a_remainder_is_marked_by_its_two_numbers_however_it_is_typed() {
    let cases = (0..500, 1..9).prop_flat_map(|(quotient, left)| {
        let forms = "r_| R _| rem _| remainder _| with a remainder of _| and _ left over";
        let text = nested(Just(format!("{left}")), forms, 1)
            .prop_map(move |rest| format!("{quotient}{rest}"));
        (Just(quotient), Just(left), typed(text))
    });
    run(5, cases, |(quotient, left, text)| {
        let ninths = |number: i32| Problem::parse(&format!("{number} / 9"), true).unwrap();
        assert_right(&ninths(quotient * 9 + left), &text);
        assert_wrong(
            &ninths(quotient * 9),
            &text,
            &format!("{quotient} R {left}"),
        );
    });
}

#[test]
fn an_answer_may_be_100_characters_long() {
    let problem = problem("999 + 1");
    run_near_limit(
        100,
        |length| filled("1,000", " |!|.|\u{200F}", length),
        |text| assert_right(&problem, text),
        |text| assert_unreadable(&problem, text, "That is too long to be an answer."),
    );
}

#[test]
fn a_question_repeated_before_its_answer_may_be_nested_10_deep() {
    let problem = problem("999 + 1");
    let question = |depth| nested(one_of("999 + 1|1+999"), "(_)|[_]|+_", depth);
    run_near_limit(
        10,
        |depth| question(depth).prop_map(|question| format!("{question} = 1000")),
        |text| assert_right(&problem, text),
        |text| assert_unreadable(&problem, text, NOT_A_NUMBER),
    );
}

#[test]
fn a_number_may_have_36_digits() {
    let problem = problem("999 + 1");
    run_near_limit(
        36,
        digits,
        |text| assert_wrong(&problem, text, text),
        |text| assert_unreadable(&problem, text, NOT_A_NUMBER),
    );
}
