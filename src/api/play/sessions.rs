//! `/v1/sessions`: starting, playing and looking back at games.

use actix_web::http::StatusCode;
use actix_web::web::Path;
use serde::Deserialize;
use serde_json::{Map, Value};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::games::Typed;
use super::shapes::{
    Answer, AnswerResult, HintResult, Move, MoveResult, NewSession, Question, Roll, RollResult,
    Session,
};
use crate::api::http::body::{Body, Idempotent};
use crate::api::http::callers::Player;
use crate::api::http::query::{Paged, Query};
use crate::api::http::reply::{CSV, TEXT, created, file, ok, once};
use crate::api::http::{Api, Reply};
use crate::games::battle::AttackType;
use crate::games::kit::TurnKind;
use crate::games::{Action, Status};
use crate::locales::t;
use crate::model::SessionId;
use crate::service::core::{Error, Result, fields};
use crate::service::play::dice::BattleOdds;
use crate::service::play::report::Report;
use crate::service::play::view::SessionSummary;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAnswer {
    /// As the player typed it. In a quiz, `A` or `B`.
    answer: Typed,
    /// If this is not the current question, nothing happens.
    question_id: Option<Uuid>,
    /// If this is not the session's version, nothing happens.
    version: Option<i64>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewMove {
    #[schema(minimum = 0, maximum = 4)]
    row: i64,
    #[schema(minimum = 0, maximum = 4)]
    col: i64,
    #[schema(minimum = 0, maximum = 9)]
    digit: i64,
    /// If this is not the session's version, nothing happens.
    version: Option<i64>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RubOut {
    #[schema(minimum = 0, maximum = 4)]
    row: i64,
    #[schema(minimum = 0, maximum = 4)]
    col: i64,
    /// If this is not the session's version, nothing happens.
    version: Option<i64>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRoll {
    /// From 1 to 1,000 of a d4, d6, d8, d10 or d20, such as `2d4`.
    dice: String,
    attack_type: AttackType,
    /// If this is not the session's version, nothing happens.
    version: Option<i64>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ExpectedVersion {
    /// If this is not the session's version, nothing happens.
    version: Option<i64>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct Filter {
    game: Option<String>,
    status: Option<Status>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ReportFormat {
    Json,
    Text,
    Csv,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ReportChoice {
    /// `text` and `csv` give a file to download.
    /// A generated client gets `text` from `report.txt`, and `csv` from `report.csv`.
    format: Option<ReportFormat>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct DiceChoice {
    /// As for a roll, such as `3d6`.
    dice: String,
}

fn take_text(fields: &mut Map<String, Value>, name: &str) -> Result<Option<String>> {
    match fields.remove(name) {
        None | Some(Value::Null) => Ok(None),
        Some(Value::String(text)) => Ok(Some(text)),
        Some(_) => Err(Error::field(name, t!(not_a_string))),
    }
}

/// Start a game
#[utoipa::path(
    post,
    path = "/v1/sessions",
    params(Idempotent),
    request_body = NewSession,
    responses((status = 201, body = Session), (status = 404)),
)]
pub async fn start_session(api: Api, caller: Player, body: Body<NewSession>) -> Reply {
    let retry = body.retry()?;
    let mut options = body.fields()?;
    let game = take_text(&mut options, "game")?.unwrap_or_default();
    let seed = take_text(&mut options, "seed")?;
    let start = fields::start(&game, options)?;
    let session = api.start(&caller, retry, start, seed).await?;
    created(session)
}

/// List your games, newest first
#[utoipa::path(
    get,
    path = "/v1/sessions",
    params(Filter),
    responses((status = 200, body = [SessionSummary])),
)]
pub async fn list_sessions(api: Api, caller: Player, query: Query) -> Reply {
    let Paged { choice, paging } = query.paged()?;
    let Filter { game, status } = choice;
    ok(api.sessions(&caller, game, status, &paging).await?)
}

/// Get a game, to resume it
#[utoipa::path(get, path = "/v1/sessions/{id}", responses((status = 200, body = Session)))]
pub async fn get_session(api: Api, caller: Player, id: Path<SessionId>) -> Reply {
    ok(api.session(&caller, *id).await?)
}

/// Get the current question
///
/// In the tables check's gap between questions, it replies when the gap ends.
#[utoipa::path(
    get,
    path = "/v1/sessions/{id}/question",
    responses((status = 200, body = Question), (status = 409)),
)]
pub async fn get_question(api: Api, caller: Player, id: Path<SessionId>) -> Reply {
    ok(api.question(&caller, *id).await?)
}

/// Answer the current question
///
/// An answer that can't be read is 422 `unreadable_answer`, and costs nothing.
#[utoipa::path(
    post,
    path = "/v1/sessions/{id}/answers",
    params(Idempotent),
    request_body = NewAnswer,
    responses((status = 201, body = AnswerResult)),
)]
pub async fn create_answer(
    api: Api,
    caller: Player,
    id: Path<SessionId>,
    body: Body<NewAnswer>,
) -> Reply {
    let retry = body.retry()?;
    let form = body.read()?;
    let action = Action::Answer {
        answer: form.answer.0,
        question_id: form.question_id,
    };
    let result = api.act(&caller, retry, *id, form.version, action).await?;
    created(result)
}

/// List a game's answers, oldest first
#[utoipa::path(get, path = "/v1/sessions/{id}/answers", responses((status = 200, body = [Answer])))]
pub async fn list_answers(api: Api, caller: Player, id: Path<SessionId>, query: Query) -> Reply {
    let paging = query.paging()?;
    ok(api.turns(&caller, *id, TurnKind::Answer, &paging).await?)
}

/// Put a digit in a puzzle cell
#[utoipa::path(
    post,
    path = "/v1/sessions/{id}/moves",
    params(Idempotent),
    request_body = NewMove,
    responses((status = 201, body = MoveResult)),
)]
pub async fn create_move(
    api: Api,
    caller: Player,
    id: Path<SessionId>,
    body: Body<NewMove>,
) -> Reply {
    let retry = body.retry()?;
    let form = body.read()?;
    let action = Action::Move {
        row: form.row,
        col: form.col,
        digit: form.digit,
    };
    let result = api.act(&caller, retry, *id, form.version, action).await?;
    created(result)
}

/// Rub a wrong digit out of a puzzle cell
///
/// The try still counts. A cell that is already empty stays so.
#[utoipa::path(
    post,
    path = "/v1/sessions/{id}/rub-out",
    params(Idempotent),
    request_body = RubOut,
    responses((status = 200, body = Session)),
)]
pub async fn rub_out(api: Api, caller: Player, id: Path<SessionId>, body: Body<RubOut>) -> Reply {
    let retry = body.retry()?;
    let RubOut { row, col, version } = body.read()?;
    let action = Action::RubOut { row, col };
    let session = api.act(&caller, retry, *id, version, action).await?;
    once(StatusCode::OK, session)
}

/// List a puzzle's moves, oldest first
#[utoipa::path(get, path = "/v1/sessions/{id}/moves", responses((status = 200, body = [Move])))]
pub async fn list_moves(api: Api, caller: Player, id: Path<SessionId>, query: Query) -> Reply {
    let paging = query.paging()?;
    ok(api.turns(&caller, *id, TurnKind::Move, &paging).await?)
}

/// Attack in a battle
#[utoipa::path(
    post,
    path = "/v1/sessions/{id}/rolls",
    params(Idempotent),
    request_body = NewRoll,
    responses((status = 201, body = RollResult)),
)]
pub async fn create_roll(
    api: Api,
    caller: Player,
    id: Path<SessionId>,
    body: Body<NewRoll>,
) -> Reply {
    let retry = body.retry()?;
    let form = body.read()?;
    let action = Action::Roll {
        dice: form.dice,
        attack_type: form.attack_type,
    };
    let result = api.act(&caller, retry, *id, form.version, action).await?;
    created(result)
}

/// List a battle's attacks, oldest first
#[utoipa::path(get, path = "/v1/sessions/{id}/rolls", responses((status = 200, body = [Roll])))]
pub async fn list_rolls(api: Api, caller: Player, id: Path<SessionId>, query: Query) -> Reply {
    let paging = query.paging()?;
    ok(api.turns(&caller, *id, TurnKind::Roll, &paging).await?)
}

/// Get the odds of each attack type in a battle
#[utoipa::path(
    get,
    path = "/v1/sessions/{id}/odds",
    params(DiceChoice),
    responses((status = 200, body = BattleOdds), (status = 409)),
)]
pub async fn get_battle_odds(api: Api, caller: Player, id: Path<SessionId>, query: Query) -> Reply {
    let DiceChoice { dice } = query.read()?;
    ok(api.battle_odds(&caller, *id, dice).await?)
}

/// Ask for a hint
///
/// In a drill or practice, each hint shows one more step, and the problem then earns and loses
/// nothing. In a puzzle, a hint names a cell with all its reasoning, and the next gives its digit;
/// any hint makes the game unranked. To read a hint again, use the session's `hint`.
#[utoipa::path(
    post,
    path = "/v1/sessions/{id}/hints",
    params(Idempotent),
    request_body = ExpectedVersion,
    responses((status = 201, body = HintResult)),
)]
pub async fn create_hint(
    api: Api,
    caller: Player,
    id: Path<SessionId>,
    body: Body<ExpectedVersion>,
) -> Reply {
    let retry = body.retry()?;
    let ExpectedVersion { version } = body.read()?;
    let result = api.act(&caller, retry, *id, version, Action::Hint).await?;
    created(result)
}

/// Ask for one step of a hint
///
/// In a puzzle, it gives one more of `deductions`, and never the digit, however often it is sent.
/// In the other games it is the same as asking for a hint.
#[utoipa::path(
    post,
    path = "/v1/sessions/{id}/hint-steps",
    params(Idempotent),
    request_body = ExpectedVersion,
    responses((status = 201, body = HintResult)),
)]
pub async fn create_hint_step(
    api: Api,
    caller: Player,
    id: Path<SessionId>,
    body: Body<ExpectedVersion>,
) -> Reply {
    let retry = body.retry()?;
    let ExpectedVersion { version } = body.read()?;
    let action = Action::HintStep;
    created(api.act(&caller, retry, *id, version, action).await?)
}

/// Press the tables check's Next button
///
/// Shows the next question and starts its clock. Pressing it again changes nothing.
#[utoipa::path(
    post,
    path = "/v1/sessions/{id}/next",
    params(Idempotent),
    request_body = ExpectedVersion,
    responses((status = 200, body = Session)),
)]
pub async fn show_next_question(
    api: Api,
    caller: Player,
    id: Path<SessionId>,
    body: Body<ExpectedVersion>,
) -> Reply {
    let retry = body.retry()?;
    let ExpectedVersion { version } = body.read()?;
    let session = api.act(&caller, retry, *id, version, Action::Next).await?;
    once(StatusCode::OK, session)
}

/// Give a game up for good
///
/// Its points are kept. A quiz can't be quit.
#[utoipa::path(
    post,
    path = "/v1/sessions/{id}/quit",
    params(Idempotent),
    request_body = ExpectedVersion,
    responses((status = 200, body = Session)),
)]
pub async fn quit_session(
    api: Api,
    caller: Player,
    id: Path<SessionId>,
    body: Body<ExpectedVersion>,
) -> Reply {
    let retry = body.retry()?;
    let ExpectedVersion { version } = body.read()?;
    let session = api.act(&caller, retry, *id, version, Action::Quit).await?;
    once(StatusCode::OK, session)
}

/// Get a game's report
#[utoipa::path(
    get,
    path = "/v1/sessions/{id}/report",
    params(ReportChoice),
    responses(
        (status = 200, content(
            (Report = "application/json"), (String = "text/plain"), (String = "text/csv")
        ))
    ),
)]
pub async fn get_report(api: Api, caller: Player, id: Path<SessionId>, query: Query) -> Reply {
    let ReportChoice { format } = query.read()?;
    match format {
        None | Some(ReportFormat::Json) => ok(api.report(&caller, *id).await?),
        Some(ReportFormat::Text) => get_report_text(api, caller, id).await,
        Some(ReportFormat::Csv) => get_report_csv(api, caller, id).await,
    }
}

/// Get a game's report as text
#[utoipa::path(
    get,
    path = "/v1/sessions/{id}/report.txt",
    responses((status = 200, body = String, content_type = "text/plain")),
)]
pub async fn get_report_text(api: Api, caller: Player, id: Path<SessionId>) -> Reply {
    let report = api.report(&caller, *id).await?;
    file(
        &format!("arithmus-{}-{id}.txt", report.game),
        TEXT,
        report.as_text(),
    )
}

/// Get a game's report as a spreadsheet
#[utoipa::path(
    get,
    path = "/v1/sessions/{id}/report.csv",
    responses((status = 200, body = String, content_type = "text/csv")),
)]
pub async fn get_report_csv(api: Api, caller: Player, id: Path<SessionId>) -> Reply {
    let report = api.report(&caller, *id).await?;
    file(
        &format!("arithmus-{}-{id}.csv", report.game),
        CSV,
        report.as_csv(),
    )
}
