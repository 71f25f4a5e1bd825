//! The small pages of a launch. `page.js` acts on the element with the id `step`.

use actix_web::{HttpResponse, ResponseError};
use maud::{Markup, html};

use crate::api::http::page;
use crate::locales::{Phrase, t};
use crate::service::core::Error;
use crate::service::lms::launch::Login;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    connect-src 'self'; img-src data:; base-uri 'none'";

pub(super) fn page(title: Phrase, content: Markup) -> HttpResponse {
    let head = html! {
        link rel="icon" href="data:,";
        link rel="stylesheet" href="style.css";
        script type="module" src="page.js" {}
    };
    let body = html! { main { h1 { (title) } (content) } };
    page::html(POLICY, page::document(title, head, body))
}

pub fn failure(error: &Error) -> HttpResponse {
    let content = html! {
        p.feedback { (error.detail) }
        p { (t!(failure_for_pupils)) }
        p { (t!(failure_for_teachers)) }
    };
    let mut response = page(t!(failure_title), content);
    *response.status_mut() = error.status_code();
    response
}

pub fn new_window(login_url: &str) -> HttpResponse {
    let content = html! {
        p { (t!(new_window_reason)) }
        p {
            a #new-window.button.primary href=(login_url) target="_blank" rel="opener" {
                (t!(new_window_link))
            }
        }
        p { small { (t!(new_window_for_teachers)) } }
    };
    page(t!(new_window_title), content)
}

pub fn put_binding(login: &Login, target: &str) -> HttpResponse {
    let origin = login.auth_url.origin().ascii_serialization();
    let content = html! {
        a #step href=(login.auth_url) data-step="put" data-target=(target) data-origin=(origin)
            data-key=(login.state) data-value=(login.binding) { (t!(page_continue)) }
    };
    page(t!(page_signing_in), content)
}

pub fn get_binding(state: &str, id_token: &str, target: &str, origin: &str) -> HttpResponse {
    let content = html! {
        form #step method="post" action="launch" data-step="get" data-target=(target)
            data-origin=(origin) data-key=(state)
        {
            input type="hidden" name="state" value=(state);
            input type="hidden" name="id_token" value=(id_token);
            input type="hidden" name="binding";
        }
    };
    page(t!(page_signing_in), content)
}

pub fn return_link(return_url: &str, jwt: &str) -> HttpResponse {
    let content = html! {
        form #step method="post" action=(return_url) data-step="submit" {
            input type="hidden" name="JWT" value=(jwt);
            button { (t!(page_continue)) }
        }
    };
    page(t!(picker_adding), content)
}

pub fn registered(has_deployment: bool) -> HttpResponse {
    let content = html! {
        p #step data-step="close" { (t!(registered_activate)) }
        @if !has_deployment {
            p { (t!(registered_add_deployment)) }
        }
    };
    page(t!(registered_title), content)
}
