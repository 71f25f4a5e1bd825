//! The small pages of a launch. `page.js` acts on the element with the id `step`.

use actix_web::{HttpResponse, ResponseError};
use maud::{Markup, html};

use crate::api::http::page;
use crate::locales::{Phrase, t};
use crate::service::core::Error;
use crate::service::lms::launch::Login;
use crate::service::lms::picker::{Picked, choices};

const POLICY: &str =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; base-uri 'none'";

fn page(title: Phrase, content: Markup) -> HttpResponse {
    let head = html! {
        link rel="icon" href="data:,";
        link rel="stylesheet" href="style.css";
        script type="module" src="page.js" {}
    };
    let body = html! { main { h1 { (title) } (content) } };
    page::html(POLICY, page::document(title, head, body))
}

pub fn failure(error: Error) -> HttpResponse {
    let content = html! {
        p.feedback { (error.detail) }
        p { (t!(failure_for_pupils)) }
        p { (t!(failure_for_teachers)) }
    };
    let mut response = page(t!(failure_title), content);
    *response.status_mut() = error.status_code();
    let code = crate::text::word(error.code);
    tracing::warn!(
        code,
        cause = error.cause.as_deref(),
        "an LMS request failed"
    );
    response
}

pub fn new_window(login_url: &str) -> HttpResponse {
    let content = html! {
        p { (t!(new_window_reason)) }
        p {
            a.button.primary href=(login_url) target="_blank" rel="opener" {
                (t!(new_window_link))
            }
        }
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

pub fn picker(ticket: &str) -> HttpResponse {
    let content = html! {
        form.card method="post" action="pick" {
            input type="hidden" name="ticket" value=(ticket);
            label {
                span { (t!(picker_game)) }
                select name="game" {
                    @for choice in choices() {
                        option value=(choice.value) { (choice.label) }
                    }
                }
            }
            label {
                span { (t!(picker_own_title)) }
                input name="title" maxlength="100";
            }
            label {
                span { (t!(picker_attempts)) }
                input name="max_attempts" type="number" min="1" max="100" value="1" required;
            }
            label {
                span { (t!(picker_grading)) }
                select name="grading" {
                    option value="best" { (t!(picker_best)) }
                    option value="first" { (t!(picker_first)) }
                    option value="latest" { (t!(picker_latest)) }
                }
            }
            button.primary { (t!(picker_add)) }
        }
    };
    page(t!(picker_title), content)
}

pub fn return_link(picked: &Picked) -> HttpResponse {
    let content = html! {
        form #step method="post" action=(picked.return_url) data-step="submit" {
            input type="hidden" name="JWT" value=(picked.jwt);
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
