//! Arithmetic expressions.

use arithmus::maths::{ExpressionError, Problem, Verdict, diagnose, explain, judge};
use proptest::prelude::*;

use super::{digits, filled, nested, one_of, run, run_grammar, run_near_limit, soup};
use crate::support::oracle;

fn expression(
    number: impl Strategy<Value = String> + 'static,
    signs: &'static str,
    wrappers: &'static str,
) -> impl Strategy<Value = String> {
    number.prop_recursive(4, 12, 2, move |inner| {
        let joined = (inner.clone(), one_of(signs), inner)
            .prop_map(|(left, sign, right)| format!("{left}{sign}{right}"));
        nested(joined, wrappers, 1)
    })
}

fn assert_is_explained_and_its_answer_is_right(problem: &Problem) {
    assert_eq!(explain(problem).last().unwrap().kind, "answer");
    let verdict = judge(problem, &problem.answer().to_string());
    assert!(matches!(verdict, Verdict::Right { .. }), "{verdict:?}");
    for typed in ["7", "0", "-0.0000003", "999999999999999", "1/999999937"] {
        if let Verdict::Wrong { given } = judge(problem, typed) {
            assert!(diagnose(problem, given).is_none_or(|mistake| !mistake.text.is_empty()));
        }
    }
}

/// Checks `text` as a problem with and without a remainder, wherever it is accepted as one.
fn check_each_reading(text: &str) {
    for remainder in [false, true] {
        if let Ok(problem) = Problem::parse(text, remainder) {
            assert_is_explained_and_its_answer_is_right(&problem);
        }
    }
}

fn assert_accepted(text: &str) {
    assert_is_explained_and_its_answer_is_right(&Problem::parse(text, false).unwrap());
}

fn assert_refused(error: ExpressionError) -> impl Fn(&str) {
    move |text| assert_eq!(Problem::parse(text, false).as_ref(), Err(&error))
}

#[test]
fn a_jumbled_expression_that_is_accepted_is_explained_and_its_answer_is_right() {
    let tokens = "×|÷|:|−|x|[|]|½|²|.|=|٣| 1/2|7|0.5|.001|%| of |^|⁻|√|∛|?| = ";
    run(1, soup(tokens), |text| check_each_reading(&text));
}

#[test]
fn any_kind_of_question_about_any_numbers_is_refused_or_explained() {
    let number = || {
        let plain = prop_oneof![
            "-?[0-9]{1,2}|[1-9][0-9]{0,14}|10{1,14}",
            "-?[0-9]{1,2}\\.[0-9]{1,2}|[0-9]{1,7}\\.0{0,6}[0-9]{1,7}",
            "-?[0-9]{1,2}/[1-9]|[1-9][0-9]{0,8}/[1-9][0-9]{0,8}|[1-9] [1-4]/[5-9]",
        ];
        nested(plain, "_|_|_|_|_|_|_|_%|(_)²|√(_)|(_)^-3|(_ + 1)", 1)
    };
    let forms = one_of(
        "A + B|A - B|A × B|A ÷ B|A of B|A% of B|(A)^(B)|A(B - C)|A - B × C|A ÷ B ÷ C|\
         ? + A = B|A - ? = B|A × ? = B|A ÷ ? = B|? ÷ A = B + C|A = ?/B|A = B/?|?% of A = B|\
         A% of ? = B|?² = A|√? = A|(A)^? = B|A × ? + B = C|round A to the nearest 1000|\
         round A to 2 dp|A as a decimal|A as a fraction|A as a percentage|A as a mixed number|\
         simplify A|max(A, B)|min(A, B, C)|hcf(A, B)|lcm(A, B, C)",
    );
    let questions = (forms, number(), number(), number())
        .prop_map(|(form, a, b, c)| form.replace('A', &a).replace('B', &b).replace('C', &c));
    run(1, questions, |text| check_each_reading(&text));
}

#[test]
fn a_well_formed_expression_is_read_and_explained_and_its_answer_is_right() {
    let number = prop_oneof![
        "[0-9]",
        "[1-9][0-9]{1,3}",
        "[1-9]/[1-9]",
        "[1-9] [1-4]/[5-9]|[1-9]?[½¾]|[1-9],[0-9]{3}|[١-٩]{1,2}"
    ];
    // A slash with no spaces would make one fraction of the numbers beside it.
    let signs = "+| + |-| − |*| × | x | / |÷| ÷ | : ";
    run_grammar(
        expression(number, signs, "_|_|_|(_)|[_]|-_|−(_)|+_"),
        |text| {
            check_each_reading(text);
            let parsed = Problem::parse(text, false);
            assert!(
                !matches!(parsed, Err(ExpressionError::Syntax { .. })),
                "{parsed:?}"
            );
            parsed.is_ok()
        },
    );
}

#[test]
fn an_expression_has_the_value_that_another_calculator_gives() {
    let plain = expression("[0-9]|[1-9][0-9]{1,2}", " + | - | * | / ", "_|_|(_)|(-(_))");
    run_grammar(plain, |text| {
        let Ok(problem) = Problem::parse(text, false) else {
            return false;
        };
        assert_eq!(
            problem.answer().to_string(),
            oracle::evaluate(text).to_string()
        );
        true
    });
}

#[test]
fn an_expression_may_be_200_characters_long() {
    run_near_limit(
        200,
        |length| filled("12", "+1| − 25| + 3 × 4|-(8÷2)| + 1/2| + 1¾", length),
        assert_accepted,
        assert_refused(ExpressionError::TooLong),
    );
}

#[test]
fn an_expression_may_be_nested_10_deep() {
    let wrappers = "(_)|[_]|-_|−_|+_|(2 + _)|[_ × 3]|(_ ÷ 2)";
    run_near_limit(
        10,
        |depth| nested(one_of("0|7|3/4|1 1/2"), wrappers, depth),
        assert_accepted,
        assert_refused(ExpressionError::TooDeep),
    );
}

#[test]
fn a_number_may_have_15_digits() {
    run_near_limit(
        15,
        |count| nested(digits(count), "_|_ - 1|_ × 1|_ ÷ 7", 1),
        assert_accepted,
        assert_refused(ExpressionError::TooLarge),
    );
}
