//! The page on which a teacher chooses an activity's game. `picker.js` shows only the chosen game's
//! fields, keeps the samples in step, and turns the due time to and from the browser's zone.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use maud::{Markup, html};

use super::pages;
use crate::locales::{Phrase, t};
use crate::service::lms::offers::{Field, FieldKind, Offer, offers};
use crate::service::lms::picker::{Choice, Origin, Picker};

pub fn page(picker: &Picker) -> HttpResponse {
    let choice = &picker.choice;
    let offers = offers(&picker.saved_sets);
    let notice = match picker.origin {
        Origin::New => None,
        Origin::Present => Some(t!(picker_reopened)),
        Origin::UnknownName => Some(t!(picker_unknown_name)),
        Origin::SharedName => Some(t!(picker_shared_name)),
    };
    let submit = match picker.origin {
        Origin::Present => t!(picker_save),
        _ => t!(picker_add),
    };
    let content = html! {
        @if let Some(fault) = &picker.fault {
            p.feedback.wrong role="alert" { (fault) }
        }
        @if let Some(notice) = notice { p.feedback { (notice) } }
        form #picker method="post" action="pick" {
            input type="hidden" name="ticket" value=(picker.ticket);
            div.cards {
                div.card { (games(&offers, choice)) }
                (samples(&picker.samples))
            }
            div.card { div.cards { (rules(picker)) } }
            button.primary { (submit) }
        }
        script type="module" src="picker.js" {}
    };
    let mut response = pages::page(t!(picker_title), content);
    if picker.fault.is_some() {
        *response.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
    }
    response
}

fn parameter<'a>(choice: &'a Choice, name: &str) -> &'a str {
    choice.custom.get(name).map_or("", String::as_str)
}

fn games(offers: &[Offer], choice: &Choice) -> Markup {
    let is_chosen = |offer: &Offer| offer.game == parameter(choice, "game");
    html! {
        label {
            span { (t!(picker_game)) }
            select name="game" {
                @for offer in offers {
                    option value={ "game=" (offer.game) } selected[is_chosen(offer)] {
                        (offer.title)
                    }
                }
            }
        }
        @for offer in offers {
            fieldset.stack data-game=(offer.game) hidden[!is_chosen(offer)] {
                @for one in &offer.fields {
                    @let value = if is_chosen(offer) { parameter(choice, &one.name) } else { "" };
                    (field(&format!("{}.{}", offer.game, one.name), one, value))
                }
            }
        }
    }
}

fn field(name: &str, field: &Field, chosen: &str) -> Markup {
    let label = html! { span { (field.label) } };
    match &field.kind {
        FieldKind::OneOf(values) => html! {
            label {
                (label)
                select name=(name) {
                    @if !field.is_required { option value="" { (t!(picker_not_chosen)) } }
                    @for one in values {
                        option value=(one.value) selected[one.value == chosen] { (one.label) }
                    }
                }
            }
        },
        FieldKind::SomeOf(values) => html! {
            fieldset {
                legend { (field.label) }
                div.stack.ticks {
                    @for one in values {
                        @let is_ticked = chosen.split(',').any(|value| value.trim() == one.value);
                        label.tick {
                            span { (one.label) }
                            input type="checkbox" name=(name) value=(one.value) checked[is_ticked];
                        }
                    }
                }
            }
        },
        FieldKind::Number { min, max } => html! {
            label { (label) input type="number" name=(name) min=[min] max=[max] value=(chosen); }
        },
        FieldKind::YesOrNo => html! {
            label.tick {
                (label)
                input type="checkbox" name=(name) value="true" checked[chosen == "true"];
            }
        },
        FieldKind::Text => html! { label { (label) textarea name=(name) rows="10" { (chosen) } } },
    }
}

fn samples(questions: &[String]) -> Markup {
    html! {
        section.card {
            h2 { (t!(picker_samples)) }
            ul #samples aria-live="polite" {
                @for question in questions { li { (question) } }
            }
            small { (t!(picker_samples_note)) }
        }
    }
}

fn rules(picker: &Picker) -> Markup {
    let choice = &picker.choice;
    let gradings = [
        ("best", t!(picker_best)),
        ("first", t!(picker_first)),
        ("latest", t!(picker_latest)),
    ];
    let graded = if choice.is_graded { "yes" } else { "no" };
    let columns = [("yes", t!(picker_graded)), ("no", t!(picker_ungraded))];
    html! {
        label {
            span { (t!(picker_own_title)) }
            input name="title" maxlength="100" value=[&choice.title];
        }
        label {
            span { (t!(picker_due)) }
            input #local-due type="datetime-local" min="2000-01-01T00:00" max="2999-12-30T00:00";
            input type="hidden" name="due_at" value=(parameter(choice, "due_at"));
            small #past-due hidden { (t!(picker_due_in_past)) }
        }
        label {
            span { (t!(picker_attempts)) }
            input name="max_attempts" type="number" min="1" max="100" required
                value=(parameter(choice, "max_attempts"));
        }
        (list(t!(picker_grading), "grading", &gradings, parameter(choice, "grading")))
        @if picker.takes_column {
            (list(t!(picker_column), "graded", &columns, graded))
        } @else {
            p { (t!(picker_no_column)) }
        }
    }
}

fn list(label: Phrase, name: &str, options: &[(&str, Phrase)], chosen: &str) -> Markup {
    html! {
        label {
            span { (label) }
            select name=(name) {
                @for (value, words) in options {
                    option value=(value) selected[*value == chosen] { (words) }
                }
            }
        }
    }
}
