//! Cuts pasted text into lines and cells, without what a document or a spreadsheet adds to them.

use std::sync::LazyLock;

use regex::Regex;

use crate::locales::{Locale, Phrase, t};
use crate::text;

/// A list's number, letter or bullet. A number in brackets could be part of a sum, and a capital
/// could be someone's initial, so those count only in their own place.
static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    let question = Locale::any_cue(|cues| &cues.question);
    let pattern = concat!(
        r"[0-9]+[.):]?( |$)|([0-9]{1,3}|[a-z])\.( |$)|[0-9]{1,3}\.- |",
        r"(?<capital>[A-Z])\.( |$)|([0-9]{1,3}|\(?[A-Za-z])\)|\((?<place>[0-9]{1,3})\)( |$)|",
        r"[•◦▪●\x{F0B7}]|[*·o]( |$)|=",
    );
    Regex::new(&format!("^(([Qq]|{question} ){pattern})")).expect("a test tries each cue")
});
static MARKS: LazyLock<Regex> = LazyLock::new(|| {
    let marks = Locale::any_cue(|cues| &cues.marks);
    Regex::new(&format!(r" *[(\[][0-9]+([.,][0-9]+)? {marks}[)\]]$"))
        .expect("a test tries each cue")
});
static MARKS_HEADING: LazyLock<Regex> = LazyLock::new(|| {
    let marks = Locale::any_cue(|cues| &cues.marks);
    Regex::new(&format!(r"\b{marks}")).expect("a test tries each cue")
});
/// Digits that could continue a number, as in `1,250`, `1 250` or `2 3/4`.
static CONTINUES: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[ ,]([0-9]{3}([^0-9]|$)|[0-9]+/)").expect("the pattern is fixed")
});

/// A line's text, and its number as an editor shows it.
type Line<'a> = (usize, &'a str);

/// The lines that hold questions.
pub fn numbered(typed: &str) -> Result<Vec<Line<'_>>, Phrase> {
    // A word processor has line breaks of its own.
    let breaks = ['\r', '\u{B}', '\u{C}', '\u{2028}', '\u{2029}'];
    let lines = typed.lines().flat_map(|line| line.split(breaks));
    let mut lines: Vec<Line> = (1..)
        .zip(lines)
        .filter(|(_, line)| !text::is_blank(line))
        .collect();
    let is_heading =
        |line: &str| line.contains('\t') && !line.contains(|c: char| c.is_numeric() || c == '?');
    if lines.first().is_some_and(|(_, line)| is_heading(line)) {
        let (_, heading) = lines.remove(0);
        if MARKS_HEADING.is_match(heading) {
            return Err(t!(worksheet_marks_column));
        }
    }
    without_bare_numbering(lines)
}

/// Numbering with no dot or bracket shows only in the list as a whole.
fn without_bare_numbering(lines: Vec<Line>) -> Result<Vec<Line>, Phrase> {
    let unnumbered = (1_usize..).zip(&lines).map(|(place, &(number, line))| {
        let start = line.trim_start_matches(|c| c == ' ' || text::is_invisible(c));
        let rest = start.strip_prefix(&place.to_string())?;
        let first = rest.strip_prefix([' ', ','])?.trim_start().chars().next()?;
        let is_question = first.is_ascii_digit() || first.is_uppercase() && first != 'X';
        is_question.then_some((number, rest))
    });
    let Some(rests) = unnumbered
        .collect::<Option<Vec<_>>>()
        .filter(|it| it.len() > 1)
    else {
        return Ok(lines);
    };
    let has_commas = rests.iter().any(|(_, rest)| rest.starts_with(','));
    let all_continue = rests.iter().all(|(_, rest)| CONTINUES.is_match(rest));
    match (has_commas, all_continue) {
        (true, true) => Ok(lines),
        (true, false) => Err(t!(worksheet_commas)),
        (false, true) => Err(t!(worksheet_bare_numbering)),
        (false, false) => Ok(rests),
    }
}

/// Without the list's label, or the quotes that a spreadsheet puts round a cell.
pub fn cells(line: &str, place: usize) -> Vec<String> {
    let parts: Vec<&str> = line.split(['|', '\t']).collect();
    let unquoted = |part: &&str| {
        let cell = text::tidy(part.trim_matches(text::is_invisible));
        let inside = cell
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'));
        inside.map_or(cell.clone(), |inside| inside.replace("\"\"", "\""))
    };
    let mut cells: Vec<String> = parts.iter().map(unquoted).collect();
    cells.retain(|cell| !cell.is_empty());
    let is_label =
        |cell: &str| cell.bytes().all(|byte| byte.is_ascii_digit()) || ["-", "–"].contains(&cell);
    if cells.len() > 1 && is_label(&cells[0]) {
        cells.remove(0);
    } else if let Some(first) = cells.first_mut()
        && let Some(label) = LABEL.captures(first)
        && label
            .name("place")
            .is_none_or(|number| number.as_str() == place.to_string())
        && label
            .name("capital")
            .is_none_or(|letter| usize::from(letter.as_str().as_bytes()[0] - b'A') + 1 == place)
    {
        *first = first[label[0].len()..].trim().into();
    }
    for cell in &mut cells {
        *cell = MARKS
            .replace(cell, "")
            .trim_start_matches(['=', ' '])
            .into();
    }
    cells.retain(|cell| !cell.is_empty());
    cells
}
