//! Which locale a reply is in.

use super::spanish;
use crate::support::school::Class;
use crate::support::{Fields, Server, at_once, json};

#[test]
fn accept_language_gives_the_nearest_locale_and_every_reply_names_it() {
    let server = Server::start();
    for (asked, given) in [
        ("", "en-GB"),
        ("*", "en-GB"),
        ("en", "en-GB"),
        ("en-AU,en-US;q=0.9", "en-GB"),
        ("en-US,en;q=0.9", "en-US"),
        ("es", "es-419"),
        ("ES-mx", "es-419"),
        ("es-ES,es;q=0.9", "es-ES"),
        ("ca-ES, es-ES;q=0.8, en;q=0.5", "es-ES"),
        ("ca-ES,ca;q=0.9,es;q=0.8", "es-ES"),
        ("en,en-US;q=0.9", "en-US"),
        ("es,en-GB;q=0.9,es-MX;q=0.8,es-ES;q=0.7", "es-419"),
        ("en;q=0.3, es-US;q=0.7", "es-419"),
        ("es;q=0, fr", "en-GB"),
        (";;=,q", "en-GB"),
    ] {
        let client = server.nobody().asking_for(asked);
        for path in ["/v1/games/quiz", "/v1/me", "/no/such/route", "/play"] {
            let reply = client.get(path);
            assert_eq!(reply.header("content-language"), given, "{asked} {path}");
            assert!(reply.header("vary").contains("Accept-Language"));
        }
    }
    let spain = server.nobody().asking_for("es-ES");
    assert!(spain.get("/play").text.contains(r#"<html lang="es-ES">"#));
    let refusal = spain.get("/v1/me").refused(401, "unauthenticated");
    assert!(refusal.text("detail").starts_with("Envía"), "{refusal}");
    let document = spain.get("/openapi.json");
    assert_eq!(document.header("content-language"), "en-GB");
    assert!(document.text.contains("Send one valid JSON object"));

    let listed = spain.all("/v1/locales");
    let tags = Vec::from_iter(listed.iter().map(|one| one.text("locale")));
    assert_eq!(tags, ["en-GB", "en-US", "es-419", "es-ES"]);
    assert_eq!(listed[3]["notation"]["long_division"], "divisor_right");
}

#[test]
fn a_users_choice_wins_then_their_classs_then_their_browsers() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Ana").asking_for("en-US");
    let set_class = |locale| {
        class
            .teacher
            .patch(&class.path, json!({ "locale": locale }))
    };
    assert_eq!(pupil.reads(), "en-US");
    assert_eq!(set_class("es-MX").is(200)["locale"], "es-419");
    assert_eq!(pupil.reads(), "es-419");
    assert_eq!(class.teacher.reads(), "en-GB");

    assert_eq!(pupil.choose("es-ES")["locale"], "es-ES");
    assert_eq!(pupil.via(&server.replica()).reads(), "es-ES");
    assert_eq!(pupil.get("/v1/games/quiz").is(200)["title"], "Concurso");
    assert_eq!(
        pupil.get("/v1/me/export").is(200)["user"]["locale"],
        "es-ES"
    );
    let renaming = json!({ "name": "Boss", "locale": "en-GB" });
    pupil.patch("/v1/me", renaming).refused(403, "forbidden");
    pupil
        .patch("/v1/me", json!({ "locale": "fr" }))
        .blames("/locale");
    set_class("klingon").blames("/locale");
    assert_eq!(pupil.reads(), "es-ES");

    assert!(pupil.choose("").get("locale").is_none());
    assert_eq!(pupil.reads(), "es-419");
    let next_year = class
        .teacher
        .post(&class.at("/rollover"), json!({ "name": "5" }));
    let next_year = next_year.is(201);
    assert_eq!(
        (pupil.reads(), next_year.text("locale")),
        ("es-419".into(), "es-419".into())
    );
    let path = format!("/v1/classes/{}", next_year.text("id"));
    class.teacher.patch(&path, json!({ "locale": "" })).is(200);
    assert_eq!(pupil.reads(), "en-US", "last year's class is archived");
}

#[test]
fn only_a_teacher_who_keeps_an_account_sets_its_language() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Ana");
    let spanish = json!({ "locale": "es-419" });
    let saved = class
        .teacher
        .patch(&class.place_of(&pupil), spanish.clone());
    assert_eq!(saved.is(200)["locale"], "es-419");
    assert_eq!(pupil.reads(), "es-419");

    let other = Class::new(&class.teacher);
    let code = other
        .teacher
        .post(&other.at("/join-code"), json!({}))
        .is(201);
    let own = server.register("bea");
    own.post(
        "/v1/join-requests",
        json!({ "join_code": code["join_code"] }),
    );
    let request = other.at(&format!("/join-requests/{}/approve", own.id()));
    other.teacher.post(&request, json!({})).is(200);
    let refusal = other.teacher.patch(&other.place_of(&own), spanish);
    refusal.refused(403, "forbidden");
    assert_eq!(own.reads(), "en-GB");
}

#[test]
fn a_guest_has_a_nickname_in_their_language_and_keeps_their_choice_on_registering() {
    let server = Server::start();
    let visitor = server.nobody().asking_for("es-MX");
    let guest = visitor.with_tokens(visitor.post("/v1/auth/guest", json!({})).is(201));
    let nickname = guest.tokens["user"].text("nickname");
    let words = Vec::from_iter(nickname.split(' '));
    assert!(
        spanish("nickname_animals").contains(&words[0]),
        "{nickname}"
    );
    assert!(spanish("nickname_adjectives").contains(&words[1]));
    guest.choose("es-ES");
    let form = json!({ "username": "ana", "password": "correct horse", "keep_history": true });
    let tokens = guest.post("/v1/auth/register", form).is(201);
    assert_eq!(tokens["user"]["locale"], "es-ES");
    assert_eq!(server.nobody().with_tokens(tokens).reads(), "es-ES");
}

#[test]
fn requests_that_share_a_thread_keep_their_own_languages() {
    let server = Server::start();
    let readers = [
        ("en-GB", "How many|Which|What|Counting|At how"),
        ("es-419", "¿"),
    ];
    let guests = readers.map(|_| server.guest());
    for (guest, (locale, _)) in guests.iter().zip(readers) {
        guest.choose(locale);
    }
    let puzzle = json!({ "game": "puzzle" });
    let replies = at_once(40, |at| guests[at % 2].post("/v1/sessions", puzzle.clone()));
    for (at, reply) in replies.into_iter().enumerate() {
        let (locale, words) = readers[at % 2];
        assert_eq!(reply.header("content-language"), locale);
        for clue in reply.is(201).list("clues") {
            let clue = clue.text("text");
            assert!(words.split('|').any(|it| clue.contains(it)), "{clue}");
        }
    }
    let sheet = json!({ "game": "worksheet", "text": "1 +" });
    let refusal = guests[1].post("/v1/sessions", sheet).is(422);
    assert!(refusal.text("detail").contains("Línea 1"), "{refusal}");
}
