//! The language of an LMS's launch.

use crate::support::lms::{ALLOW_LOOPBACK, Lms};
use crate::support::{Fields, Server, eventually, json};

#[test]
fn a_launch_sets_the_language_unless_its_user_has_chosen_one() {
    let (server, lms) = (Server::with(&ALLOW_LOOPBACK), Lms::start());
    lms.register(&server, "");
    let arrive = |locale: &str| {
        let launch = json!({ "launch_presentation": { "locale": locale } });
        lms.arrive(&server, "Ana", launch).asking_for("en-US")
    };
    assert_eq!(arrive("fr").reads(), "en-US");
    let pupil = arrive("es_mx");
    assert_eq!(pupil.reads(), "es-419");
    let export = pupil.get("/v1/me/export").is(200);
    assert_eq!(export["launches"][1]["locale"], "es-419");
    let mut quiz = pupil.attempt(&pupil.linked_assignment()).is(201);
    pupil.answer(&mut quiz, true);
    let comment = || lms.report("InProgress").body.text("comment");
    eventually(|| comment().contains("de 100").then_some(()));

    pupil.choose("es-ES");
    assert_eq!(arrive("en").reads(), "es-ES");
}

#[test]
fn a_launch_that_names_no_region_takes_the_browsers() {
    let (server, lms) = (Server::with(&ALLOW_LOOPBACK), Lms::start());
    lms.register(&server, "");
    for (browser, launched, given) in [
        ("es-ES", "es", "es-ES"),
        ("en-US", "es", "es-419"),
        ("en-US", "en", "en-US"),
        ("es-ES", "en", "en-GB"),
    ] {
        let mut halfway = lms.login(&server, "");
        halfway.browser = halfway.browser.asking_for(browser);
        let launch = json!({ "launch_presentation": { "locale": launched } });
        let code = halfway.post(&lms.token(&halfway, "Ana", &launch)).code();
        let tokens = server
            .nobody()
            .post("/v1/auth/launch", json!({ "code": code }));
        assert_eq!(server.nobody().with_tokens(tokens.json).reads(), given);
    }
}
