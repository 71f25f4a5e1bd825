//! The list of operations. Each is routed by the path and method in its OpenAPI annotation, so the two can't differ.

use actix_web::{ResponseError, Route, guard, web};
use actix_web::http::{Method, header};
use utoipa::openapi::path::HttpMethod;

use crate::service::{Code, Error};
use super::identity::{admin, auth, me};
use super::lms::management as lms;
use super::play::{dice, games, sessions};
use super::school::{assignments, classes, pupils, reports};
use super::system;

macro_rules! operations {
    ($($module:ident: $($handler:ident),*;)*) => {
        #[derive(utoipa::OpenApi)]
        #[openapi(paths($($($module::$handler,)*)*))]
        pub struct Operations;

        fn routes() -> Vec<(String, Method, Route)> {
            vec![$($(route::<pastey::paste!($module::[<__path_ $handler>])>(web::to($module::$handler)),)*)*]
        }
    };
}

// Paths are tried in this order, so the busiest come first.
operations! {
    sessions: create_roll, create_answer, create_move, start_session, get_session, list_sessions, list_answers, list_moves,
        list_rolls, get_question, create_hint, quit_session, get_report, get_battle_odds;
    auth: create_guest, register, log_in, refresh_tokens, log_out, create_external_tokens;
    me: get_me, update_me, delete_me, change_password, get_stats, get_mastery, export_me;
    games: list_games, get_game, create_explanation, get_leaderboard;
    dice: roll_dice, get_dice_roll, get_odds;
    classes: create_class, list_classes, get_class, update_class, delete_class, list_teachers, add_teacher, remove_teacher,
        create_join_code, delete_join_code, join_class, list_join_requests, approve_join_request, decline_join_request;
    pupils: import_roster, add_pupil, list_pupils, update_pupil, remove_pupil, create_cards, export_user, erase_user;
    assignments: create_assignment, list_assignments, list_my_assignments, get_assignment, update_assignment,
        delete_assignment, start_attempt;
    reports: get_gradebook, get_class_facts, list_class_mistakes, list_stuck_pupils, list_pupil_answers,
        list_class_leaderboard;
    admin: create_user, list_users, reset_password, create_api_key, list_api_keys, revoke_api_key;
    lms: exchange_launch_code, create_lti_invitation, create_lti_platform, list_lti_platforms, add_lti_deployment,
        delete_lti_platform, sync_roster, list_grade_deliveries, resend_grades;
    system: get_index, get_health, get_readiness;
}

fn route<P: utoipa::Path>(handler: Route) -> (String, Method, Route) {
    let method = match P::methods()[0] {
        HttpMethod::Post => Method::POST,
        HttpMethod::Put => Method::PUT,
        HttpMethod::Patch => Method::PATCH,
        HttpMethod::Delete => Method::DELETE,
        _ => Method::GET,
    };
    (P::path(), method, handler)
}

pub fn configure(config: &mut web::ServiceConfig) {
    let mut routes = routes();
    while let Some((path, ..)) = routes.first() {
        let path = path.clone();
        let same_path = routes.extract_if(.., |(other, ..)| *other == path);
        config.service(resource(&path, same_path.map(|(_, method, handler)| (method, handler))));
    }
}

/// A path with its handlers. HEAD works wherever GET does, and any other method gets a 405 that lists these.
pub fn resource(path: &str, handlers: impl IntoIterator<Item = (Method, Route)>) -> actix_web::Resource {
    let (mut resource, mut allowed) = (web::resource(path), Vec::new());
    for (method, handler) in handlers {
        allowed.push(method.to_string());
        resource = resource.route(if method == Method::GET {
            handler.guard(guard::Any(guard::Get()).or(guard::Head()))
        } else {
            handler.method(method)
        });
    }
    let allow = header::HeaderValue::from_str(&allowed.join(", ")).expect("method names are header text");
    resource.default_service(web::to(move || {
        let mut response = Error::from(Code::MethodNotAllowed).error_response();
        response.headers_mut().insert(header::ALLOW, allow.clone());
        std::future::ready(response)
    }))
}
