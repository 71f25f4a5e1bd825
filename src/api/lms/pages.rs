//! The small pages of a launch. `page.js` acts on the element with the id `step`.

use actix_web::{HttpResponse, ResponseError};
use maud::{DOCTYPE, Markup, html};

use crate::games::guides;
use crate::service::Error;
use crate::service::lms::launch::Login;

fn page(title: &str, content: Markup) -> HttpResponse {
    let page = html! {
        (DOCTYPE) html lang="en" {
            meta charset="utf-8"; meta name="viewport" content="width=device-width, initial-scale=1"; title { (title) }
            link rel="icon" href="data:,"; link rel="stylesheet" href="style.css"; script type="module" src="page.js" {}
            main { h1 { (title) } (content) }
        }
    };
    crate::api::pages::html(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; base-uri 'none'",
        page,
    )
}

pub fn failure(error: Error) -> HttpResponse {
    let mut response = page(
        "Arithmus couldn't open this",
        html! {
            p.feedback { (error.detail) }
            p { "Go back to your course and open the activity again. If this page comes back, show it to your teacher." }
            p { "Teachers: send the sentence above to whoever added Arithmus to your LMS. It names the setting to check." }
        },
    );
    *response.status_mut() = error.status_code();
    tracing::warn!(code = crate::text::word(error.code), cause = error.cause.as_deref(), "an LMS request failed");
    response
}

pub fn new_window(login_url: &str) -> HttpResponse {
    page(
        "One more click",
        html! {
            p { "Your browser doesn't let Arithmus sign you in inside this page." }
            p { a.button.primary href=(login_url) target="_blank" rel="opener" { "Open Arithmus in a new window" } }
        },
    )
}

pub fn put_binding(login: &Login, target: &str) -> HttpResponse {
    page(
        "Signing you in…",
        html! {
            a #step href=(login.auth_url) data-step="put" data-target=(target) data-origin=(login.auth_url.origin().ascii_serialization())
                data-key=(login.state) data-value=(login.binding) { "Continue" }
        },
    )
}

pub fn get_binding(state: &str, id_token: &str, target: &str, origin: &str) -> HttpResponse {
    page(
        "Signing you in…",
        html! {
            form #step method="post" action="launch" data-step="get" data-target=(target) data-origin=(origin) data-key=(state) {
                input type="hidden" name="state" value=(state); input type="hidden" name="id_token" value=(id_token); input type="hidden" name="binding";
            }
        },
    )
}

pub fn picker(ticket: &str) -> HttpResponse {
    page(
        "Add a maths game",
        html! {
            form.card method="post" action="pick" {
                input type="hidden" name="ticket" value=(ticket);
                label { span { "Game" } select name="game" {
                    option value="game=quiz" { "Quiz: ten two-choice questions, ages 8 to 13" }
                    option value="game=practice" { "Practice: chosen for each pupil" }
                    @for (game, option) in [("drill", "level"), ("puzzle", "difficulty"), ("practice", "skills")] {
                        @for guide in guides().iter().filter(|guide| guide.game == game) {
                            @for level in &guide.levels { option value={ "game=" (game) "&" (option) "=" (level.id) } { (guide.title) ": " (level.name) } }
                        }
                    }
                } }
                label { span { "Title (optional)" } input name="title" maxlength="100"; }
                label { span { "Tries allowed" } input name="max_attempts" type="number" min="1" max="100" value="1" required; }
                label { span { "Which try counts" } select name="grading" { @for rule in ["best", "first", "latest"] { option value=(rule) { "The " (rule) } } } }
                button.primary { "Add to the course" }
            }
        },
    )
}

pub fn return_link(url: &str, jwt: &str) -> HttpResponse {
    page(
        "Adding it to your course…",
        html! {
            form #step method="post" action=(url) data-step="submit" { input type="hidden" name="JWT" value=(jwt); button { "Continue" } }
        },
    )
}

pub fn registered(has_deployment: bool) -> HttpResponse {
    page(
        "Arithmus is registered",
        html! {
            p #step data-step="close" { "Now activate it in your LMS." }
            @if !has_deployment { p { "Then add the deployment id that the LMS shows, with `arithmus lti add-deployment`." } }
        },
    )
}
