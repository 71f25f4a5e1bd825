//! `/lti`: the routes that an LMS sends a browser through. They answer with pages, errors too.

use actix_web::http::{Method, header};
use actix_web::{HttpRequest, Route, web};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{cookies, pages, picker};
use crate::api::http::address::address;
use crate::api::http::callers::Visitor;
use crate::api::http::page::{asset, redirect};
use crate::api::http::reply::ok;
use crate::api::http::resource::{Endpoint, resource};
use crate::api::http::{Api, Reply, body};
use crate::locales::t;
use crate::service::core::{Budget, Code, Error, Result};
use crate::service::lms::launch::{Launched, LoginRequest};
use crate::service::lms::picker::{Pick, Picked};
use crate::text;

/// Set and looked for before the login, since Moodle lets a login be tried only once.
const PROBE: &str = "probe";
const SCRIPT: &str = include_str!("../../client/lms/page.js");
const PICKER_SCRIPT: &str = include_str!("../../client/lms/picker.js");
const STYLE: &str = include_str!("../../client/style.css");

pub fn configure(routes: &mut web::ServiceConfig) {
    let mut add = |path, endpoints: Vec<Endpoint>| {
        routes.service(resource(path, endpoints));
    };
    add("/lti/login", get_or_post(login));
    add("/lti/launch", get_or_post(launch));
    add("/lti/pick", vec![page(Method::POST, Budget::Address, pick)]);
    add(
        "/lti/samples",
        vec![for_visitors(Method::POST, web::to(samples))],
    );
    add(
        "/lti/register",
        vec![page(Method::GET, Budget::Address, register)],
    );
    add("/lti/jwks", vec![for_visitors(Method::GET, web::to(jwks))]);
    add("/lti/page.js", vec![file("page.js", SCRIPT)]);
    add("/lti/picker.js", vec![file("picker.js", PICKER_SCRIPT)]);
    add("/lti/style.css", vec![file("style.css", STYLE)]);
}

/// For the steps that pupils go through.
fn get_or_post<T: DeserializeOwned + 'static>(
    step: impl AsyncFn(&Api, &HttpRequest, T) -> Reply + Copy + 'static,
) -> Vec<Endpoint> {
    let methods = [Method::GET, Method::POST];
    methods
        .map(|method| page(method, Budget::Refusals, step))
        .into()
}

fn for_visitors(method: Method, handler: Route) -> Endpoint {
    Endpoint {
        method,
        budget: Some(Budget::Address),
        handler,
    }
}

fn file(name: &'static str, text: &'static str) -> Endpoint {
    Endpoint::free_get(web::to(move || async move { asset(name, text) }))
}

/// Reads the form for a step, and shows any error as a page.
fn page<T: DeserializeOwned + 'static>(
    method: Method,
    budget: Budget,
    step: impl AsyncFn(&Api, &HttpRequest, T) -> Reply + Copy + 'static,
) -> Endpoint {
    let handler = move |api: Api, visitor: Result<Visitor>, request: HttpRequest, body| async move {
        let form = fields(&request, body).await;
        let reply = async {
            let visitor = visitor?;
            visitor.counting_refusal(async { step(&api, &request, form?).await }.await)
        };
        reply.await.unwrap_or_else(|error| {
            if !is_bare_visit(&request) {
                log_failure(&request, &error);
            }
            pages::failure(&error)
        })
    };
    Endpoint {
        method,
        budget: Some(budget),
        handler: web::to(handler),
    }
}

/// Moodle fetches the tool's URL like this whenever an activity is saved.
fn is_bare_visit(request: &HttpRequest) -> bool {
    request.method() != Method::POST && request.query_string().is_empty()
}

fn log_failure(request: &HttpRequest, error: &Error) {
    let cause: String = error.to_string().chars().take(500).collect();
    tracing::warn!(
        route = request.match_pattern(),
        code = text::word(error.code),
        cause,
        "an LMS request failed"
    );
}

async fn jwks(api: Api, _: Visitor) -> Reply {
    ok(api.tool_jwks().await?)
}

async fn fields<T: DeserializeOwned>(request: &HttpRequest, payload: web::Payload) -> Result<T> {
    let form = if request.method() == Method::POST {
        body::bytes(request, payload, body::LARGEST_FORM).await?
    } else {
        request.query_string().into()
    };
    serde_urlencoded::from_bytes(&form).map_err(|error| {
        Code::LaunchRefused.because(t!(launch_not_from_lms, error = error.to_string()))
    })
}

async fn login(api: &Api, request: &HttpRequest, form: LoginRequest) -> Reply {
    let target = form
        .lti_storage_target
        .as_deref()
        .filter(|target| !target.is_empty());
    let destination = request.headers().get("sec-fetch-dest");
    let in_frame = destination.is_some_and(|destination| destination == "iframe");
    if target.is_none() && in_frame && cookies::get(api, request, PROBE).is_none() {
        return probe_cookies(api, request, &form);
    }
    let login = api.lti_login(&form, address(request)).await?;
    let response = match target {
        Some(target) => pages::put_binding(&login, target),
        None => redirect(login.auth_url.as_str()),
    };
    cookies::set(api, response, &login.state, &login.binding, 600)
}

/// Sets a cookie and starts the login again. If that has been tried, offers a new window.
fn probe_cookies(api: &Api, request: &HttpRequest, form: &LoginRequest) -> Reply {
    let query = serde_urlencoded::to_string(form).unwrap_or_default();
    if request.query_string().ends_with("&probed=1") {
        return Ok(pages::new_window(&format!("login?{query}")));
    }
    let response = redirect(&format!("login?{query}&probed=1"));
    cookies::set(api, response, PROBE, "1", 60)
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
    let Some(id_token) = form.id_token else {
        let error = form.error.unwrap_or_default();
        return Err(Code::LaunchRefused.because(t!(launch_sign_in_failed, error)));
    };
    let state = &form.state;
    let posted = match form.binding {
        // Another site could post a binding of its own, and so sign this browser in as someone
        // else. An empty one matches no launch.
        Some(_) if !is_from_own_page(api, request) => Some(String::new()),
        posted => posted,
    };
    let binding = cookies::get(api, request, state).or(posted);
    let launched = api.lti_launch(state, &id_token, binding.as_deref()).await?;
    let response = match launched {
        Launched::AskStorage { target, origin } => {
            pages::get_binding(state, &id_token, &target, &origin)
        }
        Launched::Play { url } => redirect(&url),
        Launched::Pick(shown) => picker::page(&shown),
    };
    cookies::set(api, response, state, "", 0)
}

fn is_from_own_page(api: &Api, request: &HttpRequest) -> bool {
    let Ok(own_url) = url::Url::parse(&api.config.base_url()) else {
        return false;
    };
    let origin = request.headers().get(header::ORIGIN);
    origin.is_some_and(|origin| *origin == own_url.origin().ascii_serialization())
}

async fn pick(api: &Api, _: &HttpRequest, form: Pick) -> Reply {
    Ok(match api.pick_link(&form).await? {
        Picked::Link { return_url, jwt } => pages::return_link(&return_url, &jwt),
        Picked::TryAgain(shown) => picker::page(&shown),
    })
}

/// For the picker's script, so it answers with JSON.
async fn samples(api: Api, _: Visitor, request: HttpRequest, body: web::Payload) -> Reply {
    ok(api.pick_samples(&fields(&request, body).await?).await?)
}

#[derive(Deserialize)]
struct RegistrationRequest {
    invitation: String,
    openid_configuration: String,
    registration_token: Option<String>,
}

async fn register(api: &Api, _: &HttpRequest, form: RegistrationRequest) -> Reply {
    let token = form.registration_token.as_deref();
    let has_deployment = api
        .accept_invitation(&form.invitation, &form.openid_configuration, token)
        .await?;
    Ok(pages::registered(has_deployment))
}
