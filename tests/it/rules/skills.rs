//! Generated problems in every skill. `PROBLEMS_PER_SKILL` asks for more of them.

use std::collections::{BTreeSet, HashSet};

use arithmus::maths::{Problem, Skill, Verdict, diagnose, explain, judge};
use num_rational::Ratio;
use rand::RngExt;

use crate::support::oracle::{as_decimal, numbers_in, solve};
use crate::support::steps::check;
use crate::support::{Fields, Table, Value, an_answer, json};

const GRADES: [&str; 3] = ["easy", "medium", "hard"];

fn problems_per_skill() -> usize {
    std::env::var("PROBLEMS_PER_SKILL").map_or(90, |count| count.parse().unwrap())
}

/// The questions of one practice, all answered rightly.
fn practise(table: &mut Table, mut options: Value, length: usize) -> Vec<Value> {
    options["game"] = "practice".into();
    options["length"] = length.into();
    let mut play = table.start(options);
    let ask = |_| {
        let question = Table::view(&play)["question"].take();
        let outcome = table.answer(&mut play, an_answer(&question, true));
        assert_eq!(outcome["correct"], true, "{question}: {outcome}");
        question
    };
    (0..length).map(ask).collect()
}

/// As many easy as medium and hard.
fn questions(skill: Skill, count: usize) -> Vec<Value> {
    let table = &mut Table::new(skill as u64);
    let length = (count / 3).min(30);
    let game = |grade| {
        practise(
            table,
            json!({ "skills": [skill.code()], "difficulty": grade }),
            length,
        )
    };
    GRADES
        .iter()
        .cycle()
        .take(count / length)
        .flat_map(game)
        .collect()
}

fn problem_in(question: &Value) -> Problem {
    let remainder = question["answer_format"] == "remainder";
    Problem::parse(&question.text("expression"), remainder).unwrap()
}

/// The ways in which a child might type the right answer.
fn forms(question: &Value) -> Vec<String> {
    let (expression, plain) = (question.text("expression"), an_answer(question, true));
    let value = solve(&expression);
    let mut forms = vec![
        format!(" {plain} "),
        format!("= {plain}"),
        format!("{plain}."),
    ];
    forms.push(plain.replace('-', "−"));
    let format = question.text("answer_format");
    let is_conversion = expression.contains(" as a");
    if format == "remainder" {
        forms.extend(["r", " r ", " rem ", " remainder "].map(|word| plain.replace(" R ", word)));
        forms.extend(plain.strip_suffix(" R 0").map(String::from));
    } else if format == "percent" {
        forms.extend(["", " %", " percent"].map(|sign| plain.replace('%', sign)));
    } else if format == "decimal" || !is_conversion {
        forms.extend(as_decimal(value).iter().flat_map(|it| decimal_forms(it)));
    }
    if format == "mixed_number" {
        forms.push(plain.replace(' ', " and "));
    } else if format != "remainder"
        && !value.is_integer()
        && (format == "fraction" || !is_conversion)
    {
        let (top, bottom) = value.into_raw();
        let unreduced = format!("{}/{}", top * 7, bottom * 7);
        forms.extend([format!("{top} / {bottom}"), unreduced]);
        if top > bottom && !is_conversion {
            forms.push(format!("{} {}", value.trunc(), value.fract()));
        }
    }
    forms
}

fn decimal_forms(plain: &str) -> Vec<String> {
    let Some((whole, part)) = plain.split_once('.') else {
        let thousands = plain
            .len()
            .checked_sub(3)
            .filter(|at| *at > 0 && &plain[..*at] != "-");
        let grouped = |mark| thousands.map(|at| format!("{}{mark}{}", &plain[..at], &plain[at..]));
        let marks = [",", " "].into_iter().filter(|_| plain.len() <= 6);
        return marks
            .filter_map(grouped)
            .chain([format!("{plain}.0")])
            .collect();
    };
    let without_zero = whole
        .strip_suffix('0')
        .filter(|sign| ["", "-"].contains(sign));
    let forms = [plain.into(), format!("{plain}0"), format!("{whole},{part}")];
    forms
        .into_iter()
        .chain(without_zero.map(|sign| format!("{sign}.{part}")))
        .collect()
}

#[test]
fn every_step_is_true_and_the_right_answer_is_accepted_in_every_form() {
    let (mut problems, mut equations, mut answers) = (0, 0, 0);
    for &skill in Skill::ALL {
        for question in questions(skill, problems_per_skill()) {
            assert_eq!(question["skill"], skill.code());
            let problem = problem_in(&question);
            assert_eq!(problem.expression(), question.text("expression"));
            assert_eq!(problem.question(), question.text("prompt"));
            let steps = explain(&problem);
            assert!(steps.len() > 1, "{problem} has no working");
            equations += steps
                .iter()
                .map(|step| check(step, &problem.expression()))
                .sum::<usize>();
            for form in forms(&question)
                .into_iter()
                .chain([problem.answer().to_string()])
            {
                let verdict = judge(&problem, &form);
                assert!(
                    matches!(verdict, Verdict::Right { .. }),
                    "{problem}: {form}: {verdict:?}"
                );
                answers += 1;
            }
            let wrong = judge(&problem, &an_answer(&question, false));
            assert!(
                matches!(wrong, Verdict::Wrong { .. }),
                "{problem}: {wrong:?}"
            );
            problems += 1;
        }
    }
    println!("{problems} problems, {equations} equations, {answers} right answers");
    assert!(equations > problems);
}

/// Any number of the answer's kind, up to twice its size or to 100.
fn blind_guess(question: &Value, rng: &mut impl RngExt) -> String {
    let value = solve(&question.text("expression"));
    let (top, bottom) = value.into_raw();
    let mut up_to = |n: i128| rng.random_range(1..=(2 * n.abs()).max(100));
    match question.text("answer_format").as_str() {
        "remainder" => format!("{} R {}", up_to(top / bottom), up_to(0) % 10),
        "percent" => up_to(0).to_string(),
        "mixed_number" => format!("{} 1/{}", up_to(0) % 10 + 1, up_to(0) % 11 + 2),
        "fraction" => Ratio::new(up_to(0) % 30 + 1, up_to(0) % 30 + 2).to_string(),
        _ => {
            let unit = (0..9)
                .map(|places| 10_i128.pow(places))
                .find(|unit| unit % bottom == 0);
            let unit = unit.unwrap();
            as_decimal(Ratio::new(up_to(top * unit / bottom), unit)).unwrap()
        }
    }
}

/// Answers that a child who nearly had it might give.
fn near_misses(question: &Value) -> Vec<String> {
    let right = solve(&question.text("expression"));
    let terms = numbers_in(&question.text("expression"));
    let terms = Vec::from_iter(terms.into_iter().map(i128::from));
    let (first, last) = (terms[0], terms[terms.len() - 1]);
    let mut values = vec![
        -right,
        right * 10,
        right / 10,
        right * 2,
        right - 10,
        right + 10,
    ];
    values.extend([
        right.trunc(),
        right / last.max(1),
        right * last,
        (first + last).into(),
    ]);
    values.extend((right != 0.into()).then(|| right.recip()));
    if let [a, b, c, d] = terms[..] {
        values.extend([Ratio::new(a + c, b + d), Ratio::new(a * c, b * d)]);
    }
    let typed = values
        .into_iter()
        .flat_map(|it| as_decimal(it).into_iter().chain([it.to_string()]));
    typed.chain([an_answer(question, false)]).collect()
}

#[test]
fn each_skill_has_named_mistakes_and_a_blind_guess_is_seldom_given_one() {
    let rng = &mut Table::new(0).rng;
    let (mut guesses, mut named) = (0, 0);
    for &skill in Skill::ALL {
        let mut codes = BTreeSet::new();
        for question in questions(skill, 30) {
            let problem = problem_in(&question);
            // With only two numbers to choose from, no guess is blind.
            let is_choice = ["max", "min"].contains(&&problem.expression()[..3]);
            let mistake_in = |typed: &str| match judge(&problem, typed) {
                Verdict::Wrong { given } => Some(diagnose(&problem, given)),
                _ => None,
            };
            for _ in 0..if is_choice { 0 } else { 20 } {
                let mistake = mistake_in(&blind_guess(&question, rng));
                guesses += u32::from(mistake.is_some());
                named += u32::from(mistake.flatten().is_some());
            }
            let mistakes = near_misses(&question)
                .into_iter()
                .filter_map(|it| mistake_in(&it)?);
            codes.extend(mistakes.map(|mistake| mistake.code));
        }
        assert!(!codes.is_empty(), "{skill:?} names no mistake");
    }
    println!("{named} of {guesses} blind guesses were named");
    assert!(named * 25 < guesses, "{named} of {guesses}");
}

#[test]
fn the_ladder_has_no_gaps() {
    assert!(Skill::ALL.len() >= 50);
    assert!(Skill::ALL.is_sorted_by_key(|skill| skill.rung()));
    for skill in Skill::ALL {
        for earlier in skill.prerequisites() {
            let is_before = earlier.rung() < skill.rung() && earlier.year() <= skill.year();
            assert!(is_before, "{earlier:?} should come before {skill:?}");
        }
    }
    let covered: HashSet<&str> = Skill::ALL
        .iter()
        .flat_map(|skill| skill.standards())
        .collect();
    let wanted = "3.OA.C.7 3.NBT.A.2 3.OA.A.4 3.OA.B.6 3.NBT.A.1 4.NBT.A.3 5.NBT.A.4 3.NBT.A.3 \
        5.NBT.A.2 3.NF.A.3 4.NF.A.1 4.NBT.B.4 4.NBT.B.5 5.NBT.B.5 4.NBT.B.6 5.NBT.B.6 6.NS.B.2 \
        4.NF.A.2 4.NF.C.7 5.NBT.A.3 4.NF.B.3 5.NF.A.1 4.NF.B.4 5.NF.B.4 5.NF.B.7 6.NS.A.1 4.NF.C.5 \
        4.NF.C.6 5.NF.B.3 5.OA.A.1 5.NBT.B.7 6.NS.B.3 6.NS.B.4 6.RP.A.3c 6.EE.A.1 7.NS.A.1 \
        7.NS.A.2 7.NS.A.3";
    for code in wanted.split(' ') {
        assert!(covered.contains(code), "{code}");
    }
}

#[test]
fn column_subtraction_has_as_many_exchanges_as_its_difficulty_says() {
    let table = &mut Table::new(3);
    let mut exchanges = |difficulty: Value| {
        table.learner = Default::default();
        let options = json!({ "skills": ["column_subtraction"], "difficulty": difficulty });
        let count = |question: Value| {
            let terms = numbers_in(&question.text("expression"));
            [10, 100]
                .iter()
                .filter(|&unit| terms[0] % unit < terms[1] % unit)
                .count()
        };
        Vec::from_iter(practise(table, options, 20).into_iter().map(count))
    };
    for (count, grade) in GRADES.into_iter().enumerate() {
        assert_eq!(exchanges(grade.into()), [count; 20]);
    }
    let left_to_us = exchanges(Value::Null);
    assert!(
        left_to_us.iter().filter(|count| **count > 0).count() >= 10,
        "{left_to_us:?}"
    );
}

#[test]
fn chosen_tables_give_only_their_own_facts_and_repeat_none_early() {
    let table = &mut Table::new(4);
    let mut asked = |options| {
        let expression = |question: &Value| question.text("expression");
        Vec::from_iter(practise(table, options, 20).iter().map(expression))
    };
    let products = asked(json!({ "tables": [6, 7, 8] }));
    assert_eq!(HashSet::<&String>::from_iter(&products).len(), 20);
    for product in &products {
        let is_in_tables = numbers_in(product).iter().any(|n| (6..=8).contains(n));
        assert!(product.contains('*') && is_in_tables, "{product}");
    }
    let skills = ["times_tables", "division_facts"];
    let mixed = asked(json!({ "tables": [2], "skills": skills, "difficulty": "hard" }));
    assert_eq!(mixed.iter().filter(|it| it.ends_with("/ 2")).count(), 10);
}

#[test]
fn explanations_of_each_skill_read_as_they_did_when_last_reviewed() {
    let mut page = String::new();
    for &skill in Skill::ALL {
        page += &format!("# {}\n", skill.name());
        for question in questions(skill, 3) {
            page += &format!("{}\n", question.text("prompt"));
            for step in explain(&problem_in(&question)) {
                page += &format!("  {}\n", step.text);
            }
        }
    }
    insta::assert_snapshot!(page);
}
