use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use regex::Regex;

use super::{as_typed_locally, in_english};
use crate::locales::Locale;
use crate::maths::skills::{Grade, graded_problem};
use crate::maths::{Problem, Skill, Step, Verdict, explain, judge};

fn problems() -> Vec<Problem> {
    let rng = &mut ChaCha8Rng::seed_from_u64(20);
    let grades = [Grade::Easy, Grade::Medium, Grade::Hard].repeat(8);
    let each = Skill::ALL.iter().flat_map(|skill| {
        let drawn = grades.iter().map(|it| graded_problem(*skill, *it, rng));
        drawn.collect::<Vec<_>>()
    });
    each.collect()
}

fn is_right(problem: &Problem, typed: &str) -> bool {
    matches!(judge(problem, typed), Verdict::Right { .. })
}

#[test]
fn the_answer_that_a_locale_shows_is_right_there_and_so_is_the_british_one() {
    for problem in problems() {
        for locale in Locale::offered() {
            locale.scope(|| {
                for typed in [
                    problem.answer_to_show().to_string(),
                    problem.answer_as_typed(),
                ] {
                    assert!(is_right(&problem, &typed), "{problem}: {typed}");
                }
            });
        }
    }
}

#[test]
fn whatever_is_right_in_britain_is_right_everywhere() {
    let cases = include_str!("../../../tests/cases/answers.tsv").lines();
    let cases = cases.map(|line| Vec::from_iter(line.split('\t')));
    for case in cases.filter(|case| case[3] == "right") {
        let problem = Problem::parse(case[0], case[1] == "yes").unwrap();
        for locale in Locale::all() {
            assert!(locale.scope(|| is_right(&problem, case[2])), "{case:?}");
        }
    }
}

#[test]
fn a_calculation_written_out_for_a_teacher_reads_back_as_the_same_one() {
    let as_teachers_write = [
        "1,250 + 2,5",
        "max(1,2,3)",
        "£3.50 × 4",
        "€1.50 ÷ 3",
        "gcd(1,200, 18)",
        "12 : 4",
        "1 000 ÷ 8",
    ];
    let generated = problems().into_iter().map(|problem| problem.expression());
    for expression in generated.chain(as_teachers_write.map(Into::into)) {
        let problem = Problem::parse(&expression, false).unwrap();
        for locale in Locale::offered() {
            let typed = locale.scope(|| as_typed_locally(&expression));
            let read = Problem::parse(&locale.scope(|| in_english(&typed)), false);
            assert_eq!(read.map(|it| it.task), Ok(problem.task.clone()), "{typed}");
        }
    }
}

#[test]
fn working_in_spain_has_its_notation_and_the_same_fields_for_programs() {
    let spain = Locale::nearest("es-ES").unwrap();
    let british = Regex::new(r"÷|\d\.(\d\d?\b|\d{4})|\b0\.\d|\d{5}\b|\b(of|R|the|and)\b").unwrap();
    let places = Regex::new(r",\d+").unwrap();
    let for_programs = |mut step: Step| {
        step.text.clear();
        step.group.iter_mut().for_each(|group| group.title.clear());
        step
    };
    for problem in problems() {
        let (question, steps) = spain.scope(|| (problem.question(), explain(&problem)));
        for text in steps.iter().map(|step| &step.text).chain([&question]) {
            assert!(!british.is_match(&places.replace_all(text, "")), "{text}");
        }
        let [own, usual] = [steps, explain(&problem)]
            .map(|steps| Vec::from_iter(steps.into_iter().map(for_programs)));
        assert_eq!(own, usual);
    }
}
