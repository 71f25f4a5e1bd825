//! Builds the OpenAPI document from the handlers' annotations, in the form that client generators
//! cope with.

mod games;
mod json;
mod operations;
mod schemas;

use serde_json::{Value, json};
use utoipa::OpenApi;

use super::http::body::MAX_JSON;
use super::http::problem::Problem;
use super::play::sessions::ReportFormat;
use super::routes::Operations;
use super::school::pupils::CardsFormat;
use super::school::reports::GradebookFormat;
use crate::games::MAX_TURNS;
use crate::games::worksheet::{MAX_QUESTIONS, MAX_WORDING};
use crate::roster::oneroster;
use crate::service::core::rates::Allowance;
use crate::service::core::{Budget, Code};
use crate::service::events::webhooks::MAX_WEBHOOKS;
use crate::service::play::dice::KEPT_ROLL_BYTES;
use crate::service::play::leaderboards::LeaderboardView;
use crate::service::play::question_sets::MAX_QUESTION_SETS;
use crate::service::play::sessions::MAX_OPEN_SESSIONS;
use crate::service::races::joining::MAX_RACERS;
use crate::service::races::live::listeners::{
    MAX_STREAMS, MAX_STREAMS_OF_ACCOUNT, MAX_STREAMS_OF_ONE_RACE,
};
use crate::{dice, maths, roster, text};

const TAGS: [(&str, &str); 18] = [
    ("auth", "Getting and giving up tokens."),
    (
        "games",
        "Rules, skills, locales, worked examples and leaderboards.",
    ),
    ("sessions", "Starting, playing and looking back at games."),
    ("dice", "A free roller, and exact odds."),
    ("me", "The caller's own account and record."),
    ("classes", "Classes, their teachers, and asking to join."),
    ("pupils", "Rosters, sign-in cards and pupils' data."),
    ("assignments", "Set work, and attempts at it."),
    (
        "worksheets",
        "A teacher's own questions, and sheets to print.",
    ),
    ("races", "Live races for a whole class."),
    ("reports", "How a class is doing."),
    ("admin", "A school's staff, API keys and audit log."),
    ("launches", "Links that open the client, signed in."),
    ("parents", "Read-only tokens for one child's progress."),
    ("events", "The event feed, and webhooks."),
    ("district", "A district's schools, and importing them."),
    ("lms", "LTI 1.3 registration, launches, members and grades."),
    ("system", "Health checks."),
];

/// Schemas that no body mentions.
#[derive(OpenApi)]
#[openapi(components(schemas(
    Problem,
    ReportFormat,
    GradebookFormat,
    CardsFormat,
    LeaderboardView
)))]
struct Unmentioned;

pub fn document() -> Value {
    let mut generated = Operations::openapi().merge_from(Unmentioned::openapi());
    let components = generated.components.get_or_insert_default();
    components.schemas.extend(games::schemas());
    let Value::Object(mut generated) = json!(generated) else {
        unreachable!("a document is an object")
    };
    let mut document = json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Arithmus",
            "version": env!("CARGO_PKG_VERSION"),
            "description": description(),
            "license": { "name": "MIT", "identifier": "MIT" },
        },
        "servers": [{ "url": "/" }],
        "security": [{ "bearer": [] }],
        "tags": TAGS.map(|(name, description)| json!({ "name": name, "description": description })),
        "paths": generated.remove("paths"),
        "components": generated.remove("components"),
    });
    document["components"]["securitySchemes"] = json!({
        "bearer": {
            "type": "http",
            "scheme": "bearer",
            "description": "An access token (a JWT), an API key, or a parent token.",
        },
    });
    games::add_assignment_options(&mut document);
    schemas::simplify(&mut document);
    games::add_unions(&mut document);
    operations::complete(&mut document);
    schemas::drop_unused(&mut document);
    document.sort_all_objects();
    document
}

fn description() -> String {
    let limits = limit_rows();
    let errors = error_rows();
    format!(
        "Maths games for any client. Get a token from `POST /v1/auth/guest`, start a game with \
         `POST /v1/sessions`, and play.\n\n\
         Times are RFC 3339 in UTC, rows and columns count from 0, and absent values \
         are left out. Replies may gain fields.\n\n\
         Texts for people are in the locale that the user chose, or else that of their LMS launch \
         or class, or else the one in `Accept-Language`. `Content-Language` names it. Send that \
         header with a body to say which locale it was typed in. Codes, \
         `expression` and `right_answer` are the same in every locale.\n\n\
         ## Limits\n\n| What | Limit |\n|---|---|\n{limits}\n\
         ## Errors\n\n| Code | Status | Remedy |\n|---|---|---|\n{errors}"
    )
}

fn limit_rows() -> String {
    let rate = |budget: Budget| {
        let Allowance { a_minute, at_once } = budget.allowance();
        format!("{a_minute} a minute, {at_once} at once")
    };
    let nested = |length, depth| format!("{length} characters, {depth} deep");
    let notation = format!(
        "{}, {} dice, {} sides",
        nested(dice::MAX_LENGTH, dice::MAX_DEPTH),
        dice::MAX_DICE,
        dice::MAX_SIDES
    );
    let roster_kib = roster::MAX_BYTES / 1024;
    let roster = format!("{roster_kib} KiB, {} pupils", roster::MAX_PUPILS);
    let export = format!(
        "{} MiB, {} MiB unpacked, {} schools, {} rows in a file",
        oneroster::MAX_BYTES >> 20,
        oneroster::MAX_UNPACKED >> 20,
        oneroster::MAX_SCHOOLS,
        oneroster::MAX_ROWS
    );
    let worksheet =
        format!("{MAX_QUESTIONS} questions, each with {MAX_WORDING} characters of wording");
    let streams = format!(
        "{MAX_STREAMS_OF_ONE_RACE} of one race and {MAX_STREAMS_OF_ACCOUNT} in all for each \
         account, and {MAX_STREAMS} for everyone"
    );
    let limits = [
        ("JSON body", format!("{} KiB", MAX_JSON / 1024)),
        ("Name", format!("{} characters", text::MAX_NAME)),
        (
            "Open sessions, besides assigned ones",
            MAX_OPEN_SESSIONS.to_string(),
        ),
        ("Turns in a session", MAX_TURNS.to_string()),
        ("Expression", nested(maths::MAX_LENGTH, maths::MAX_DEPTH)),
        ("Worksheet", worksheet),
        (
            "Saved question sets, for each account",
            MAX_QUESTION_SETS.to_string(),
        ),
        ("Racers in a race", MAX_RACERS.to_string()),
        ("Open streams of races, on each replica", streams),
        ("Dice notation", notation),
        (
            "Rolls kept, for each account",
            format!("the latest {} MiB", KEPT_ROLL_BYTES >> 20),
        ),
        ("Roster", roster),
        ("OneRoster zip", export),
        (
            "Webhooks, for each school or district",
            MAX_WEBHOOKS.to_string(),
        ),
        (
            "Sessions, rolls and following races, for each account",
            rate(Budget::Play),
        ),
        (
            "Odds, large rolls, rosters, cards and exports, for each account or key",
            rate(Budget::Heavy),
        ),
        ("Other requests, for each account", rate(Budget::General)),
        (
            "Password checks, for each username at each address or device",
            rate(Budget::Password),
        ),
        (
            "Codes to join a class or a race, for each account",
            rate(Budget::Password),
        ),
        (
            "New guests, registrations and each class's sign-ins, each for each address",
            rate(Budget::Address),
        ),
        (
            "Refused refreshes and launches, for each address",
            rate(Budget::Refusals),
        ),
        (
            "Sign-ons and launch links, for each key",
            rate(Budget::SignOn),
        ),
        (
            "Other requests, for each key in each school",
            rate(Budget::Key),
        ),
        (
            "Keys that aren't real, for each address",
            rate(Budget::BadKeys),
        ),
    ];
    let rows = limits.map(|(what, limit)| format!("| {what} | {limit} |\n"));
    rows.concat()
}

fn error_rows() -> String {
    let row = |&code: &Code| {
        let name = text::word(code);
        format!("| `{name}` | {} | {} |\n", code.status(), code.remedy())
    };
    Code::ALL.iter().map(row).collect()
}
