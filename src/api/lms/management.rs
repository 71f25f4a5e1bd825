//! The JSON side of LMS integration: registering platforms, launch codes, members and grades.

use actix_web::web::Path;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::api::http::body::{Body, Idempotent};
use crate::api::http::callers::{Admin, Manager, ResultsReader, Visitor};
use crate::api::http::query::{Paged, Query};
use crate::api::http::reply::{created, no_content, ok};
use crate::api::http::school_choice::InSchool;
use crate::api::http::{Api, Reply};
use crate::model::{AssignmentId, ClassId, PlatformId, Reach, UserId};
use crate::service::lms::RosterSync;
use crate::service::lms::deliveries::GradeDelivery;
use crate::service::lms::fresh_start::{FreshStart, NewFreshStart};
use crate::service::lms::launch::Launch;
use crate::service::lms::platforms::{LtiInvitation, LtiPlatform, NewLtiPlatform};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LaunchCode {
    code: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewLtiDeployment {
    deployment_id: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewLtiInvitation {
    /// The school's own client, to which launches go instead of `/play`.
    client_url: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Resend {
    assignment_id: Option<AssignmentId>,
    /// With a pupil, even grades that were sent go again.
    pupil_id: Option<UserId>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct DeliveryChoice {
    /// `pending`, `sent`, `refused` or `ungraded`.
    status: Option<String>,
    assignment_id: Option<AssignmentId>,
}

/// Swap an LMS launch's one-time code for tokens
///
/// A launch sends the browser to the client with `#code=…`. The code works once, within two
/// minutes. The tokens can start the activity for two hours, and play it for three.
#[utoipa::path(
    post,
    path = "/v1/auth/launch",
    security(()),
    request_body = LaunchCode,
    responses((status = 200, body = Launch), (status = 401)),
)]
pub async fn exchange_launch_code(api: Api, visitor: Visitor, body: Body<LaunchCode>) -> Reply {
    let launch = api.exchange_launch_code(&body.read()?.code).await;
    ok(visitor.counting_refusal(launch)?)
}

/// Make a URL that registers an LMS when pasted into it
#[utoipa::path(
    post,
    path = "/v1/lti/invitations",
    params(Idempotent, InSchool),
    request_body = NewLtiInvitation,
    responses((status = 201, body = LtiInvitation)),
)]
pub async fn create_lti_invitation(api: Api, caller: Admin, body: Body<NewLtiInvitation>) -> Reply {
    let (retry, form) = body.keyed()?;
    let decide = async || api.inviting_platform(caller.school()?, form.client_url.as_deref());
    created(api.once_sealed(&caller, retry, decide).await?)
}

/// Register an LMS by hand
#[utoipa::path(
    post,
    path = "/v1/lti/platforms",
    params(Idempotent, InSchool),
    request_body = NewLtiPlatform,
    responses((status = 201, body = LtiPlatform)),
)]
pub async fn create_lti_platform(api: Api, caller: Admin, body: Body<NewLtiPlatform>) -> Reply {
    let (retry, form) = body.keyed()?;
    let decide = async || api.adding_platform(caller.school()?, form.clone()).await;
    created(api.once_sealed(&caller, retry, decide).await?)
}

/// List the school's LMS registrations
#[utoipa::path(
    get,
    path = "/v1/lti/platforms",
    params(InSchool),
    responses((status = 200, body = [LtiPlatform])),
)]
pub async fn list_lti_platforms(api: Api, caller: Admin, query: Query) -> Reply {
    let paging = query.paging()?;
    let platforms = api.platforms(Reach::School(caller.school()?)).await?;
    ok(paging.slice(platforms, |platform| platform.id)?)
}

/// Accept launches from another deployment
#[utoipa::path(
    post,
    path = "/v1/lti/platforms/{id}/deployments",
    params(Idempotent),
    request_body = NewLtiDeployment,
    responses((status = 201, body = LtiPlatform)),
)]
pub async fn add_lti_deployment(
    api: Api,
    caller: Admin,
    id: Path<PlatformId>,
    body: Body<NewLtiDeployment>,
) -> Reply {
    let (retry, form) = body.keyed()?;
    let reach = Reach::School(caller.school()?);
    let decide = async || {
        api.adding_deployment(reach, *id, &form.deployment_id, None)
            .await
    };
    created(api.once_sealed(&caller, retry, decide).await?)
}

/// Remove an LMS registration
///
/// Its classes and accounts stay, but a new registration won't reach them.
#[utoipa::path(
    delete,
    path = "/v1/lti/platforms/{id}",
    responses((status = 204)),
)]
pub async fn delete_lti_platform(api: Api, caller: Admin, id: Path<PlatformId>) -> Reply {
    let reach = Reach::School(caller.school()?);
    api.delete_platform(reach, *id).await?;
    no_content()
}

/// Bring a class into line with its LMS course
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/roster/sync",
    responses((status = 200, body = RosterSync), (status = 502)),
)]
pub async fn sync_roster(api: Api, caller: Manager, id: Path<ClassId>) -> Reply {
    ok(api.sync_roster(&caller, *id).await?)
}

/// Start pupils afresh in a course's activities
///
/// For after a course reset. Each activity gets a new assignment with every try unused, and loses a
/// due time that has passed. The old ones keep their grades, which no longer go to the LMS.
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/fresh-start",
    params(Idempotent),
    request_body = NewFreshStart,
    responses((status = 201, body = FreshStart)),
)]
pub async fn start_afresh(
    api: Api,
    caller: Manager,
    id: Path<ClassId>,
    body: Body<NewFreshStart>,
) -> Reply {
    let (retry, form) = body.keyed()?;
    let decide = async || api.starting_afresh(&caller, *id, &form).await;
    created(api.once_sealed(&caller, retry, decide).await?)
}

/// Give an assignment a column in the LMS's gradebook
///
/// Its grades so far are then sent. Nothing is made if it has a column already. Delete one in the
/// LMS.
#[utoipa::path(
    put,
    path = "/v1/assignments/{id}/grade-column",
    responses((status = 204), (status = 502)),
)]
pub async fn add_grade_column(api: Api, caller: Manager, id: Path<AssignmentId>) -> Reply {
    api.add_grade_column(&caller, *id).await?;
    no_content()
}

/// List how a class's grades stand with the LMS
#[utoipa::path(
    get,
    path = "/v1/classes/{id}/grade-deliveries",
    params(DeliveryChoice),
    responses((status = 200, body = [GradeDelivery])),
)]
pub async fn list_grade_deliveries(
    api: Api,
    caller: ResultsReader,
    id: Path<ClassId>,
    query: Query,
) -> Reply {
    let Paged { choice, paging } = query.paged::<DeliveryChoice>()?;
    let status = choice.status.as_deref();
    let deliveries = api.grade_deliveries(&caller, *id, status, choice.assignment_id, &paging);
    ok(deliveries.await?)
}

/// Send pending and refused grades again now
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/grade-deliveries/resend",
    request_body = Resend,
    responses((status = 204)),
)]
pub async fn resend_grades(
    api: Api,
    caller: Manager,
    id: Path<ClassId>,
    body: Body<Resend>,
) -> Reply {
    let form = body.read()?;
    api.resend_grades(&caller, *id, form.assignment_id, form.pupil_id)
        .await?;
    no_content()
}
