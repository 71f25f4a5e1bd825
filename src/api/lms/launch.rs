//! `/lti`: the routes that an LMS sends a browser through. They answer with pages, errors too.

use actix_web::{HttpRequest, HttpResponse, web};
use actix_web::http::{Method, header};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::api::{Api, Reply};
use crate::api::http::body;
use crate::api::http::callers::Visitor;
use crate::api::http::reply::ok;
use crate::api::pages::{asset, redirect};
use crate::api::routes::resource;
use crate::service::{Code, Result};
use crate::service::lms::launch::{Launched, LoginRequest};
use super::pages;

/// Set and looked for before the login, since Moodle lets a login be tried only once.
const PROBE: &str = "probe";

pub fn configure(routes: &mut web::ServiceConfig) {
    macro_rules! page {
        ($handler:ident) => {
            web::to(async |api: Api, visitor: Result<Visitor>, request: HttpRequest, payload: web::Payload| {
                let reply = async { $handler(&api, &request, visitor.and(fields(&request, payload).await)?).await };
                reply.await.unwrap_or_else(pages::failure)
            })
        };
    }
    routes
        .service(resource("/lti/login", [(Method::GET, page!(login)), (Method::POST, page!(login))]))
        .service(resource("/lti/launch", [(Method::GET, page!(launch)), (Method::POST, page!(launch))]))
        .service(resource("/lti/pick", [(Method::POST, page!(pick))]))
        .service(resource("/lti/register", [(Method::GET, page!(register))]))
        .service(resource(
            "/lti/jwks",
            [(Method::GET, web::to(async |api: Api, _: Visitor| ok(api.tool_jwks().await?)))],
        ))
        .service(resource("/lti/page.js", [(Method::GET, web::to(async || asset("page.js", include_str!("../../client/lms/page.js"))))]))
        .service(resource(
            "/lti/style.css",
            [(Method::GET, web::to(async || asset("style.css", include_str!("../../client/style.css"))))],
        ));
}

async fn fields<T: DeserializeOwned>(request: &HttpRequest, payload: web::Payload) -> Result<T> {
    let form = if request.method() == Method::POST {
        body::bytes(request, payload, 256 * 1024).await?
    } else {
        request.query_string().into()
    };
    serde_urlencoded::from_bytes(&form)
        .map_err(|error| Code::LaunchRefused.because(format!("This page must be opened by an LMS ({error}).")))
}

/// Each launch has a cookie of its own, so that two tabs don't spoil each other.
fn cookie_name(state: &str, secure: bool) -> String {
    format!(
        "{}lti-{}",
        if secure { "__Host-" } else { "" },
        state.chars().filter(char::is_ascii_alphanumeric).take(12).collect::<String>()
    )
}

/// Without HTTPS most browsers drop the cookie that works in a frame, so a plain one goes with it.
fn cookie_kinds(api: &Api) -> impl Iterator<Item = bool> {
    [true].into_iter().chain(api.config.base_url().starts_with("http:").then_some(false))
}

fn cookie(api: &Api, request: &HttpRequest, state: &str) -> Option<String> {
    cookie_kinds(api).find_map(|secure| request.cookie(&cookie_name(state, secure))).map(|cookie| cookie.value().into())
}

fn with_cookie(api: &Api, mut response: HttpResponse, state: &str, value: &str, seconds: u32) -> Reply {
    for secure in cookie_kinds(api) {
        let attributes = if secure { "; Secure; SameSite=None; Partitioned" } else { "" };
        let cookie = format!("{}={value}; Path=/; Max-Age={seconds}; HttpOnly{attributes}", cookie_name(state, secure));
        response.headers_mut().append(header::SET_COOKIE, cookie.parse().map_err(crate::service::Error::internal)?);
    }
    Ok(response)
}

async fn login(api: &Api, request: &HttpRequest, form: LoginRequest) -> Reply {
    let target = form.lti_storage_target.as_deref().filter(|target| !target.is_empty());
    let in_frame = request.headers().get("sec-fetch-dest").is_some_and(|destination| destination == "iframe");
    if target.is_none() && in_frame && cookie(api, request, PROBE).is_none() {
        let again = format!("login?{}", serde_urlencoded::to_string(&form).unwrap_or_default());
        return match request.query_string().ends_with("&probed=1") {
            true => Ok(pages::new_window(&again)),
            false => with_cookie(api, redirect(&format!("{again}&probed=1")), PROBE, "1", 60),
        };
    }
    let login = api.lti_login(&form).await?;
    let response =
        target.map_or_else(|| redirect(login.auth_url.as_str()), |target| pages::put_binding(&login, target));
    with_cookie(api, response, &login.state, &login.binding, 600)
}

#[derive(Deserialize)]
struct LaunchForm {
    state: String,
    id_token: Option<String>,
    error: Option<String>,
    /// From our own page, which fetched it from the LMS's storage.
    binding: Option<String>,
}

async fn launch(api: &Api, request: &HttpRequest, form: LaunchForm) -> Reply {
    let id_token = form.id_token.ok_or_else(|| {
        Code::LaunchRefused.because(format!("The LMS didn't sign the user in ({}).", form.error.unwrap_or_default()))
    })?;
    // Another site could post a binding of its own, and so sign this browser in as someone else.
    let own_origin = url::Url::parse(&api.config.base_url()).map(|url| url.origin().ascii_serialization());
    let from_own_page =
        own_origin.is_ok_and(|own| request.headers().get(header::ORIGIN).is_some_and(|origin| *origin == own));
    let binding = cookie(api, request, &form.state)
        .or(form.binding.map(|binding| if from_own_page { binding } else { String::new() }));
    let response = match api.lti_launch(&form.state, &id_token, binding.as_deref()).await? {
        Launched::AskStorage { target, origin } => pages::get_binding(&form.state, &id_token, &target, &origin),
        Launched::Play { url } => redirect(&url),
        Launched::Pick { ticket } => pages::picker(&ticket),
    };
    with_cookie(api, response, &form.state, "", 0)
}

async fn pick(api: &Api, _: &HttpRequest, form: crate::service::lms::picker::Pick) -> Reply {
    let (url, jwt) = api.pick_link(form).await?;
    Ok(pages::return_link(&url, &jwt))
}

#[derive(Deserialize)]
struct RegistrationRequest {
    invitation: String,
    openid_configuration: String,
    registration_token: Option<String>,
}

async fn register(api: &Api, _: &HttpRequest, form: RegistrationRequest) -> Reply {
    Ok(pages::registered(
        api.accept_invitation(&form.invitation, &form.openid_configuration, form.registration_token.as_deref()).await?,
    ))
}
