//! `/lti`: the routes that an LMS sends a browser through. They answer with pages, errors too.

use actix_web::http::{Method, header};
use actix_web::{HttpRequest, HttpResponse, Route, web};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::pages;
use crate::api::http::callers::Visitor;
use crate::api::http::page::{asset, redirect};
use crate::api::http::reply::ok;
use crate::api::http::resource::{Endpoint, resource};
use crate::api::http::{Api, Reply, body};
use crate::locales::t;
use crate::service::core::{Budget, Code, Error, Result};
use crate::service::lms::launch::{Launched, LoginRequest};
use crate::service::lms::picker::Pick;

/// Set and looked for before the login, since Moodle lets a login be tried only once.
const PROBE: &str = "probe";

pub fn configure(routes: &mut web::ServiceConfig) {
    let mut add = |path, endpoints: Vec<Endpoint>| {
        routes.service(resource(path, endpoints));
    };
    add(
        "/lti/login",
        vec![page(Method::GET, login), page(Method::POST, login)],
    );
    add(
        "/lti/launch",
        vec![page(Method::GET, launch), page(Method::POST, launch)],
    );
    add("/lti/pick", vec![page(Method::POST, pick)]);
    add("/lti/register", vec![page(Method::GET, register)]);
    add("/lti/jwks", vec![for_visitors(Method::GET, web::to(jwks))]);
    add(
        "/lti/page.js",
        vec![file("page.js", include_str!("../../client/lms/page.js"))],
    );
    add(
        "/lti/style.css",
        vec![file("style.css", include_str!("../../client/style.css"))],
    );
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
    step: impl AsyncFn(&Api, &HttpRequest, T) -> Reply + Copy + 'static,
) -> Endpoint {
    let handler = move |api: Api, visitor: Result<Visitor>, request: HttpRequest, body| async move {
        let reply = match visitor.and(fields(&request, body).await) {
            Ok(form) => step(&api, &request, form).await,
            Err(error) => Err(error),
        };
        reply.unwrap_or_else(pages::failure)
    };
    for_visitors(method, web::to(handler))
}

async fn jwks(api: Api, _: Visitor) -> Reply {
    ok(api.tool_jwks().await?)
}

async fn fields<T: DeserializeOwned>(request: &HttpRequest, payload: web::Payload) -> Result<T> {
    let form = if request.method() == Method::POST {
        body::bytes(request, payload, 256 * 1024).await?
    } else {
        request.query_string().into()
    };
    serde_urlencoded::from_bytes(&form).map_err(|error| {
        Code::LaunchRefused.because(t!(launch_not_from_lms, error = error.to_string()))
    })
}

/// Each launch has a cookie of its own, so that two tabs don't spoil each other.
fn cookie_name(state: &str, secure: bool) -> String {
    format!(
        "{}lti-{}",
        if secure { "__Host-" } else { "" },
        state
            .chars()
            .filter(char::is_ascii_alphanumeric)
            .take(12)
            .collect::<String>()
    )
}

/// Without HTTPS most browsers drop the cookie that works in a frame, so a plain one goes with it.
fn cookie_kinds(api: &Api) -> impl Iterator<Item = bool> {
    [true]
        .into_iter()
        .chain(api.config.base_url().starts_with("http:").then_some(false))
}

fn cookie(api: &Api, request: &HttpRequest, state: &str) -> Option<String> {
    cookie_kinds(api)
        .find_map(|secure| request.cookie(&cookie_name(state, secure)))
        .map(|cookie| cookie.value().into())
}

fn with_cookie(
    api: &Api,
    mut response: HttpResponse,
    state: &str,
    value: &str,
    seconds: u32,
) -> Reply {
    for secure in cookie_kinds(api) {
        let attributes = if secure {
            "; Secure; SameSite=None; Partitioned"
        } else {
            ""
        };
        let cookie = format!(
            "{}={value}; Path=/; Max-Age={seconds}; HttpOnly{attributes}",
            cookie_name(state, secure)
        );
        response
            .headers_mut()
            .append(header::SET_COOKIE, cookie.parse().map_err(Error::internal)?);
    }
    Ok(response)
}

async fn login(api: &Api, request: &HttpRequest, form: LoginRequest) -> Reply {
    let target = form
        .lti_storage_target
        .as_deref()
        .filter(|target| !target.is_empty());
    let in_frame = request
        .headers()
        .get("sec-fetch-dest")
        .is_some_and(|destination| destination == "iframe");
    if target.is_none() && in_frame && cookie(api, request, PROBE).is_none() {
        let again = format!(
            "login?{}",
            serde_urlencoded::to_string(&form).unwrap_or_default()
        );
        return match request.query_string().ends_with("&probed=1") {
            true => Ok(pages::new_window(&again)),
            false => with_cookie(api, redirect(&format!("{again}&probed=1")), PROBE, "1", 60),
        };
    }
    let login = api.lti_login(&form).await?;
    let response = target.map_or_else(
        || redirect(login.auth_url.as_str()),
        |target| pages::put_binding(&login, target),
    );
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
        Code::LaunchRefused.because(t!(
            launch_sign_in_failed,
            error = form.error.unwrap_or_default()
        ))
    })?;
    // Another site could post a binding of its own, and so sign this browser in as someone else.
    let own_origin =
        url::Url::parse(&api.config.base_url()).map(|url| url.origin().ascii_serialization());
    let from_own_page = own_origin.is_ok_and(|own| {
        request
            .headers()
            .get(header::ORIGIN)
            .is_some_and(|origin| *origin == own)
    });
    let binding = cookie(api, request, &form.state).or(form.binding.map(|binding| {
        if from_own_page {
            binding
        } else {
            String::new()
        }
    }));
    let response = match api
        .lti_launch(&form.state, &id_token, binding.as_deref())
        .await?
    {
        Launched::AskStorage { target, origin } => {
            pages::get_binding(&form.state, &id_token, &target, &origin)
        }
        Launched::Play { url } => redirect(&url),
        Launched::Pick { ticket } => pages::picker(&ticket),
    };
    with_cookie(api, response, &form.state, "", 0)
}

async fn pick(api: &Api, _: &HttpRequest, form: Pick) -> Reply {
    Ok(pages::return_link(&api.pick_link(form).await?))
}

#[derive(Deserialize)]
struct RegistrationRequest {
    invitation: String,
    openid_configuration: String,
    registration_token: Option<String>,
}

async fn register(api: &Api, _: &HttpRequest, form: RegistrationRequest) -> Reply {
    Ok(pages::registered(
        api.accept_invitation(
            &form.invitation,
            &form.openid_configuration,
            form.registration_token.as_deref(),
        )
        .await?,
    ))
}
