//! `/v1/question-sets` and `/v1/sheets`: a teacher's own questions, and work on paper.

use actix_web::web::Path;
use serde::Deserialize;
use utoipa::IntoParams;

use super::sheet;
use crate::api::http::body::{Body, Idempotent};
use crate::api::http::callers::{Manager, Member, Staff};
use crate::api::http::query::Query;
use crate::api::http::reply::{created, no_content, ok};
use crate::api::http::{Api, Reply};
use crate::model::{AssignmentId, QuestionSetId};
use crate::service::play::question_sets::{NewQuestionSet, QuestionSet, QuestionSetUpdate};
use crate::service::school::work::sheets::NewSheet;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct SheetChoice {
    /// 1 by default. Another number gives other problems of the same kind.
    #[param(minimum = 1, maximum = 999_999)]
    version: Option<u32>,
    /// The language to print it in. By default the class's, or else yours.
    locale: Option<String>,
}

/// Save a set of your own questions
///
/// Nothing is saved unless every question can be worked out. The error names each that can't.
#[utoipa::path(
    post,
    path = "/v1/question-sets",
    params(Idempotent),
    request_body = NewQuestionSet,
    responses((status = 201, body = QuestionSet)),
)]
pub async fn create_question_set(api: Api, caller: Manager, body: Body<NewQuestionSet>) -> Reply {
    let (retry, form) = body.keyed()?;
    let decide = async || api.adding_question_set(&caller, form.clone()).await;
    created(api.once_sealed(&caller, retry, decide).await?)
}

/// List your question sets, newest first
#[utoipa::path(get, path = "/v1/question-sets", responses((status = 200, body = [QuestionSet])))]
pub async fn list_question_sets(api: Api, caller: Staff, query: Query) -> Reply {
    ok(api.question_sets(&caller, &query.paging()?).await?)
}

/// Get a question set
#[utoipa::path(
    get,
    path = "/v1/question-sets/{id}",
    responses((status = 200, body = QuestionSet)),
)]
pub async fn get_question_set(api: Api, caller: Staff, id: Path<QuestionSetId>) -> Reply {
    ok(api.question_set(&caller, *id).await?)
}

/// Correct a question set
#[utoipa::path(
    patch,
    path = "/v1/question-sets/{id}",
    request_body = QuestionSetUpdate,
    responses((status = 200, body = QuestionSet)),
)]
pub async fn update_question_set(
    api: Api,
    caller: Manager,
    id: Path<QuestionSetId>,
    body: Body<QuestionSetUpdate>,
) -> Reply {
    ok(api.update_question_set(&caller, *id, body.read()?).await?)
}

/// Delete a question set
///
/// Work that was set from it keeps its questions.
#[utoipa::path(delete, path = "/v1/question-sets/{id}", responses((status = 204)))]
pub async fn delete_question_set(api: Api, caller: Manager, id: Path<QuestionSetId>) -> Reply {
    api.delete_question_set(&caller, *id).await?;
    no_content()
}

/// Make a sheet to print
///
/// The answer key is on a page of its own. Nothing is saved.
#[utoipa::path(
    post,
    path = "/v1/sheets",
    request_body = NewSheet,
    responses(
        (status = 200, body = String, content_type = "text/html"),
        (status = 404),
        (status = 409),
    ),
)]
pub async fn print_sheet(api: Api, caller: Member, body: Body<NewSheet>) -> Reply {
    Ok(sheet::page(&api.sheet(&caller, body.read()?).await?))
}

/// Get an assignment as a sheet to print
///
/// For practice, a worksheet or the tables check. The answer key is on a page of its own.
#[utoipa::path(
    get,
    path = "/v1/assignments/{id}/sheet",
    params(SheetChoice),
    responses((status = 200, body = String, content_type = "text/html"), (status = 409)),
)]
pub async fn print_assignment(
    api: Api,
    caller: Staff,
    id: Path<AssignmentId>,
    query: Query,
) -> Reply {
    let SheetChoice { version, locale } = query.read()?;
    Ok(sheet::page(
        &api.assignment_sheet(&caller, *id, version, locale.as_deref())
            .await?,
    ))
}
