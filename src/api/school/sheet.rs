//! A sheet of questions for the printer, followed by its answer key.

use actix_web::HttpResponse;
use maud::{Markup, html};

use crate::api::http::page;
use crate::games::kit::Asked;
use crate::locales::{Text, t};
use crate::maths::skills::fact;
use crate::service::school::work::sheets::Sheet;

pub const STYLE: &str = "\
    body{font:13pt sans-serif;max-width:48em;margin:1em auto;overflow-wrap:anywhere}\
    h1{font-size:18pt;margin-bottom:0}\
    ol{display:grid;grid-template-columns:1fr 1fr;column-gap:3.5em;padding-left:3em}\
    li{break-inside:avoid;padding:.5em 0}\
    li::marker{content:'(' counter(list-item) ')\\2003';font-size:9pt;color:#555}\
    .room{padding-bottom:6em}\
    .worded{grid-column:1/-1}\
    .gap{display:inline-block;width:6em;height:1.5em;margin:0 .5em;border-bottom:1px solid}\
    .wide{width:13em}\
    .key{break-before:page;font-size:11pt}\
    .key li{padding:.15em 0}";

pub fn page(sheet: &Sheet) -> HttpResponse {
    sheet.locale.adopt();
    // It is typed back to get the same sheet again, so it has no thousands mark.
    let version = sheet.version.map(|number| number.to_string());
    let version = html! {
        @if let Some(version) = version { small { (t!(sheet_version, version)) } }
    };
    let body = html! {
        section {
            h1 { (sheet.title) }
            (version)
            p {
                (t!(sheet_name)) span.gap.wide {}
                (t!(sheet_date)) span.gap {}
                (t!(sheet_score)) span.gap {} "/ " (sheet.questions.len())
            }
            ol {
                @for asked in &sheet.questions {
                    li.worded[asked.wording.is_some()].room[needs_room(asked)] {
                        (question(asked)) span.gap {}
                    }
                }
            }
        }
        section.key {
            h1 { (t!(sheet_key, title = sheet.title)) }
            (version)
            ol { @for asked in &sheet.questions { li { (answer(asked)) } } }
        }
    };
    let title = Text::verbatim(&sheet.title);
    let document = page::document(title, html! { style { (STYLE) } }, body);
    page::html(
        "default-src 'none'; style-src 'unsafe-inline'",
        document.into_string(),
    )
}

/// On paper a plain calculation needs only its equals sign.
fn question(asked: &Asked) -> String {
    let problem = &asked.problem;
    match problem.calculation() {
        Some(_) if asked.wording.is_none() && !problem.wants_remainder() => format!("{problem} ="),
        _ => asked.prompt(),
    }
}

/// Anything but a bare fact to know by heart may need working.
fn needs_room(asked: &Asked) -> bool {
    asked.wording.is_some() || fact(&asked.problem).is_none()
}

fn answer(asked: &Asked) -> Markup {
    html! {
        b { (asked.answer_to_show()) }
        @if let Some(problem) = asked.calculation() { " " small { "(" (problem) ")" } }
    }
}
