//! Checks a worked step by independent arithmetic.

use std::sync::LazyLock;

use arithmus::maths::{Columns, Step};
use regex::{Captures, Regex};

use super::oracle::evaluate;

const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";

/// Children's notation in ASCII. It binds a fraction tighter than ÷.
pub fn ascii(pretty: &str) -> String {
    static PARTS: LazyLock<Regex> = LazyLock::new(|| {
        let fraction = "((?<whole>[0-9]+) )?(?<fraction>[0-9]+/[0-9]+)";
        Regex::new(&format!(
            "{fraction}|(?<power>[{RAISED}]+)|(?<root>[√∛])(?<of>[0-9.]+)?"
        ))
        .unwrap()
    });
    let part = |found: &Captures| {
        let group = |name| found.name(name).map(|group| group.as_str());
        if let Some(fraction) = group("fraction") {
            return format!("({} + {fraction})", group("whole").unwrap_or("0"));
        }
        if let Some(power) = group("power") {
            let lowered = |c| {
                "0123456789-"
                    .chars()
                    .nth(RAISED.chars().position(|it| it == c)?)
            };
            return format!(
                "^({})",
                power.chars().filter_map(lowered).collect::<String>()
            );
        }
        let name = if group("root") == Some("√") {
            "sqrt"
        } else {
            "cbrt"
        };
        group("of").map_or(name.into(), |number| format!("{name}({number})"))
    };
    let plain = PARTS.replace_all(pretty, part);
    plain.replace('−', "-").replace('×', "*").replace('÷', "/")
}

/// Each `a = b` that a sentence states.
fn stated(text: &str) -> Vec<(String, String)> {
    let text = text.replace(". ", ";").replace(" of ", " @ ");
    let is_maths =
        |c: char| c.is_ascii_digit() || " +−×÷/()=.%√∛@".contains(c) || RAISED.contains(c);
    let side = |side: &str| ascii(&side.trim_matches([' ', '.', '@']).replace('@', "×"));
    let runs = text.split(|c| !is_maths(c));
    let equations = runs.filter_map(|run| run.split_once('='));
    equations
        .map(|(left, right)| (side(left), side(right)))
        .collect()
}

/// Returns how many equations it checked.
pub fn check(step: &Step, problem: &str) -> usize {
    let shown = step
        .equation
        .iter()
        .map(|equation| equation.split_once('=').unwrap());
    let mut equations = stated(&step.text);
    equations.extend(shown.map(|(left, right)| (left.into(), right.into())));
    for (left, right) in &equations {
        assert!(!left.is_empty() && !right.is_empty(), "{problem}: {step:?}");
        assert_eq!(evaluate(left), evaluate(right), "{problem}: {step:?}");
    }
    let is_calculation = !problem.replace(" of ", "").contains(['?', 'a', 'g', 'm']);
    if let Some(so_far) = step.expression.as_ref().filter(|_| is_calculation) {
        assert_eq!(evaluate(so_far), evaluate(problem), "{problem}: {step:?}");
    }
    if let Some(sheet) = &step.columns {
        check_columns(sheet, step);
    }
    if let Some(sheet) = &step.long_division {
        let quotient = evaluate(&format!("{}/{}", sheet.dividend, sheet.divisor)).floor();
        assert!(
            quotient.to_string().starts_with(&sheet.quotient),
            "{step:?}"
        );
        for line in &sheet.lines {
            let left = evaluate(&line.part) - evaluate(&line.product);
            assert_eq!(left, evaluate(&line.remainder));
        }
    }
    equations.len()
}

fn check_columns(sheet: &Columns, step: &Step) {
    let point = |number: &str| number.bytes().rev().position(|byte| byte == b'.');
    let point_column = sheet.point_column.map(|column| column as usize);
    assert!(
        sheet.operands.iter().all(|it| point(it) == point_column),
        "{step:?}"
    );
    assert!(
        point(&sheet.result).is_none_or(|at| Some(at) == point_column),
        "{step:?}"
    );

    let digits = |number: &str| number.replace('.', "");
    let result = evaluate(&digits(&sheet.operands.join(&sheet.operator)));
    assert!(
        format!("{result:0>40}").ends_with(&digits(&sheet.result)),
        "{step:?}"
    );
    let columns = sheet.operands[0]
        .bytes()
        .rev()
        .zip(0..)
        .filter(|(byte, _)| *byte != b'.');
    let top = columns.zip(0..).map(|((digit, column), place)| {
        let mark = sheet.exchanges.iter().find(|mark| mark.column == column);
        i128::from(mark.map_or(digit - b'0', |mark| mark.value)) * 10_i128.pow(place)
    });
    let kept = digits(&sheet.operands[0]).parse();
    assert_eq!(
        Ok(top.sum::<i128>()),
        kept,
        "exchanges keep the top number: {step:?}"
    );
}
