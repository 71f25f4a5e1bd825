//! Checks a teacher's questions, and names each one that can't be set.

use super::written::WrittenQuestion;
use super::{doubts, lines, paste};
use crate::games::kit::{Asked, Refusal};
use crate::locales::{Text, t};
use crate::maths::homework::LoneNumber;
use crate::text;

pub const MAX_QUESTIONS: usize = 100;
pub const MAX_WORDING: usize = 500;
const FAULTS_SHOWN: usize = 10;
/// How much of a faulty line is quoted.
const QUOTED: usize = 40;

/// The questions from whichever of the two was given, tidied.
pub fn checked(
    list: Option<Vec<WrittenQuestion>>,
    typed: Option<&str>,
) -> Result<Vec<WrittenQuestion>, Refusal> {
    let field = if typed.is_some() { "text" } else { "questions" };
    let within_limit = |count| match count {
        0 => Err(Refusal::invalid(field, t!(worksheet_empty))),
        1..=MAX_QUESTIONS => Ok(()),
        _ => Err(Refusal::invalid(
            field,
            t!(worksheet_too_long, count, most = MAX_QUESTIONS),
        )),
    };
    let results: Vec<Result<WrittenQuestion, Text>> = match (list, typed) {
        (Some(list), None) => {
            within_limit(list.len())?;
            let check = |(question, number): (WrittenQuestion, usize)| {
                let quoted = quoted(&question.expression);
                tidied(question).map_err(|why| t!(worksheet_bad_question, number, quoted, why))
            };
            list.into_iter().zip(1..).map(check).collect()
        }
        (None, Some(typed)) => {
            let lines = paste::numbered(typed).map_err(|why| Refusal::invalid(field, why))?;
            within_limit(lines.len())?;
            let check = |((number, line), place): ((usize, &str), usize)| {
                let question = lines::read(line, place).and_then(tidied);
                question.map_err(|why| t!(worksheet_bad_line, number, quoted = quoted(line), why))
            };
            lines.into_iter().zip(1..).map(check).collect()
        }
        (None, None) => return Err(Refusal::invalid(field, t!(worksheet_empty))),
        _ => return Err(Refusal::invalid(field, t!(worksheet_one_source))),
    };
    let faults: Vec<Text> = results.iter().filter_map(|one| one.clone().err()).collect();
    if faults.is_empty() {
        return Ok(results.into_iter().flatten().collect());
    }
    let more = faults.len().saturating_sub(FAULTS_SHOWN);
    let on_its_own_line = |fault: Text| Text::verbatim("\n").then(fault);
    let shown = faults.into_iter().take(FAULTS_SHOWN).map(on_its_own_line);
    let reason = Text::default().then_all(shown);
    let rest = (more > 0).then(|| t!(worksheet_more_faults, more));
    Err(Refusal::invalid(field, reason.then_all(rest)))
}

/// For a question that has been checked.
pub fn asked(question: &WrittenQuestion) -> Asked {
    question.asked().expect("it was checked when it was saved")
}

fn quoted(line: &str) -> String {
    let line = text::tidy(line);
    match line.char_indices().nth(QUOTED) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

fn tidied(question: WrittenQuestion) -> Result<WrittenQuestion, Text> {
    let prompt = question.prompt.as_deref().map(text::tidy);
    let tidy = WrittenQuestion {
        expression: text::tidy(&question.expression),
        prompt: prompt.filter(|prompt| !text::is_blank(prompt)),
        remainder: question.remainder.filter(|wanted| *wanted),
    };
    if let Some(doubt) = doubts::about(&tidy) {
        return Err(doubt.into());
    }
    let asked = tidy.asked().map_err(|error| error.text())?;
    // A fraction alone asks for its simplest form.
    let is_a_number =
        LoneNumber::read(&tidy.expression).is_some() && asked.problem.as_whole_pair().is_none();
    match &tidy.prompt {
        Some(prompt) if prompt.chars().count() > MAX_WORDING => {
            Err(t!(worksheet_wording_too_long, most = MAX_WORDING))
        }
        None if is_a_number => Err(t!(worksheet_only_a_number).into()),
        _ => Ok(tidy),
    }
}
