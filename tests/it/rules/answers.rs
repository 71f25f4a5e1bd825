use arithmus::maths::{Problem, Verdict, diagnose, judge};

use crate::support::cases;

#[test]
fn typed_answers_get_their_verdicts() {
    for case in cases(include_str!("../../cases/answers.tsv")) {
        let verdict = match judge(&Problem::parse(case[0], case[1] == "yes").unwrap(), case[2]) {
            Verdict::Right { .. } => "right",
            Verdict::Wrong { .. } => "wrong",
            Verdict::Unreadable { .. } => "unreadable",
        };
        assert_eq!(verdict, case[3], "{case:?}");
    }
}

#[test]
fn an_unreduced_fraction_is_right_with_a_note() {
    let problem = Problem::parse("1 + 1 / 2", false).unwrap();
    assert_eq!(
        judge(&problem, "6/4"),
        Verdict::Right {
            note: Some("In its simplest form that is 3/2.".into())
        }
    );
    assert_eq!(judge(&problem, "3/2"), Verdict::Right { note: None });
}

#[test]
fn a_mixed_number_joined_by_a_sign_is_told_how_to_be_typed() {
    let problem = Problem::parse("73 ÷ 22", false).unwrap();
    for typed in ["3+7/22", "3 + 7/22", "3-7/22", "3.7/22", "-3+7/22", "4+1/2"] {
        let Verdict::Unreadable { reason } = judge(&problem, typed) else {
            panic!("{typed} was marked")
        };
        assert!(
            reason.starts_with("To type a mixed number"),
            "{typed}: {reason}"
        );
    }
}

#[test]
fn every_named_mistake_has_a_case() {
    let catalogue = include_str!("../../../src/locales/en-GB/maths/mistakes.ftl");
    let keys = catalogue
        .lines()
        .filter_map(|line| line.strip_prefix("mistake_"));
    let codes: Vec<&str> = keys.filter_map(|line| line.split(' ').next()).collect();
    assert!(codes.len() >= 55);
    for code in codes {
        let mut cases = cases(include_str!("../../cases/mistakes.tsv"));
        assert!(cases.any(|case| case[3] == code), "{code}");
    }
}

#[test]
fn wrong_answers_are_traced_to_their_procedure_or_to_none() {
    let mut misnamed = Vec::new();
    for case in cases(include_str!("../../cases/mistakes.tsv")) {
        let problem = Problem::parse(case[0], case[1] == "yes").unwrap();
        let Verdict::Wrong { given } = judge(&problem, case[2]) else {
            panic!("{case:?} is not wrong")
        };
        let mistake = diagnose(&problem, given);
        let code = mistake.as_ref().map_or("none", |mistake| &mistake.code);
        if code != case[3] {
            misnamed.push(format!("{case:?} is {code}"));
        }
        assert!(mistake.is_none_or(|mistake| !mistake.text.contains(|c: char| c.is_ascii_digit())));
    }
    assert_eq!(misnamed, [""; 0]);
}
