use crate::support::flood::{Socket, count_answered};
use crate::support::{Client, Fields, Reply, Server, Value, eventually, json};

const SCHOOL: &str = "198.51.100.1";
const ELSEWHERE: &str = "203.0.113.9";
const DEVICE: &str = "the teacher's own laptop";

fn log_in(client: &Client, password: &str, device: Option<&str>) -> Reply {
    let form = json!({ "username": "teacher", "password": password, "device_id": device });
    client.post("/v1/auth/login", form)
}

/// Keeps every wait running, however slow the machine is.
fn stop_the_clock(server: &Server) {
    let sql = "UPDATE login_failures SET failed_at = failed_at + 60000";
    server.db.sql(sql);
}

fn guess_until_slowed(server: &Server, guess: impl Fn() -> Reply) {
    for _ in 0..5 {
        guess().refused(401, "invalid_credentials");
    }
    stop_the_clock(server);
    guess().refused(429, "too_many_attempts");
}

#[test]
fn a_class_signs_in_ahead_of_a_flood_of_made_up_names() {
    let server = Server::behind_a_proxy();
    let mut class = server.class();
    let list = class.upload("Name\nAda Example\nBen Example\nCy Example\n");
    let cards = list.is(201);
    class.teacher = server.nobody().at(SCHOOL);
    let guesser = server.nobody().at(ELSEWHERE);
    let guess = |n| {
        let form = json!({
            "class_code": class.code, "username": format!("nobody{n}"), "password": "a-b-c",
        });
        server.socket(&guesser.raw("POST", "/v1/auth/login", form))
    };
    let flood: Vec<Socket> = (0..650).map(guess).collect();
    eventually(|| (count_answered(&flood) >= 50).then_some(()));
    for card in cards.list("pupils") {
        class.sign_in(card).is(200);
    }
    assert!(count_answered(&flood) < 600, "they waited for the flood");
}

#[test]
fn made_up_names_from_the_schools_own_address_leave_its_teachers_alone() {
    let server = Server::behind_a_proxy();
    server.class();
    let school = server.nobody().at(SCHOOL);
    let guess = |n| {
        let form = json!({ "username": format!("nobody{n}"), "password": "guess guess" });
        server.socket(&school.raw("POST", "/v1/auth/login", form))
    };
    let flood: Vec<Socket> = (0..650).map(guess).collect();
    log_in(&school, "correct horse", None).is(200);
    assert!(flood.into_iter().all(|mut one| one.status() == 401));
}

#[test]
fn a_guesser_is_slowed_and_the_owner_is_not() {
    let server = Server::behind_a_proxy();
    server.class();
    let school = server.nobody().at(SCHOOL);
    log_in(&school, "correct horse", Some(DEVICE)).is(200);

    // Neither a port nor a new device id makes the guesser someone else.
    let guess = || {
        let from = server
            .nobody()
            .at(&format!("{SCHOOL}:{}", rand::random::<u16>()));
        log_in(
            &from,
            "guess guess",
            Some(&uuid::Uuid::new_v4().to_string()),
        )
    };
    guess_until_slowed(&server, guess);
    log_in(&school, "correct horse", None).refused(429, "too_many_attempts");
    log_in(&school, "correct horse", Some(DEVICE)).is(200);
    let home = server.nobody().at("[2001:db8::1]:443");
    log_in(&home, "correct horse", None).is(200);
    guess().refused(429, "too_many_attempts");

    guess_until_slowed(&server, || log_in(&school, "guess guess", Some(DEVICE)));
    log_in(&school, "correct horse", Some("short")).blames("/device_id");
}

#[test]
fn many_addresses_guess_slowly_and_a_known_one_still_gets_in() {
    let server = Server::behind_a_proxy();
    server.class();
    let school = server.nobody().at(SCHOOL);
    let teacher = school.with_tokens(log_in(&school, "correct horse", None).is(200));
    let guess = |n| {
        let stranger = server.nobody().at(&format!("203.0.113.{n}"));
        log_in(&stranger, "guess guess", None)
    };
    for n in 0..30 {
        guess(n).refused(401, "invalid_credentials");
    }
    stop_the_clock(&server);
    guess(30).refused(429, "too_many_attempts");
    log_in(&school, "correct horse", None).is(200);

    let export = teacher.get("/v1/me/export").is(200);
    assert_eq!(export.list("signed_in_from").len(), 2);
    assert_eq!(server.db.tables_holding(SCHOOL), [""; 0]);
}

#[test]
fn a_burst_of_guesses_gets_five_checks_and_a_new_card_works_at_once() {
    let server = Server::behind_a_proxy();
    let mut class = server.class();
    let old_card = class.enrol("Name\nAda Example\n");
    let form = json!({
        "class_code": class.code, "username": old_card["username"], "password": "a-b-c",
    });
    let guess = server.nobody().at(ELSEWHERE);
    let guess = guess.raw("POST", "/v1/auth/login", form);
    let checked = || {
        let burst: Vec<Socket> = (0..100).map(|_| server.socket(&guess)).collect();
        let statuses = burst.into_iter().map(|mut one| one.status());
        statuses.filter(|status| *status == 401).count()
    };
    // One or two more get through if the burst outlasts the first waits.
    assert!((5..=7).contains(&checked()));

    class.teacher = class.teacher.at(SCHOOL);
    class.sign_in(&old_card).is(200);
    let cards = class.teacher.post(&class.at("/cards"), json!({})).is(201);
    assert!((5..=7).contains(&checked()));
    class.sign_in(&cards["cards"][0]).is(200);
}

#[test]
fn junk_from_the_schools_own_address_uses_up_nothing_that_pupils_need() {
    let server = Server::behind_a_proxy();
    let class = server.class();
    let pupil = class.pupil("Ada");
    let refresh = |token: &Value| json!({ "refresh_token": token });
    let junk = server.nobody();
    let junk = junk.raw("POST", "/v1/auth/refresh", refresh(&json!("junk")));
    let mut socket = server.socket(&junk);
    while socket.status() != 429 {
        socket.send(&junk);
    }
    let real = refresh(&pupil.tokens["refresh_token"]);
    server.nobody().post("/v1/auth/refresh", real).is(200);
    class.pupil("Ben");
    server.guest();
}

#[test]
fn a_flood_of_odds_holds_up_no_roster_or_assignment() {
    let server = Server::behind_a_proxy();
    let class = server.class();
    let odds = json!({ "notation": "1000d20" });
    let guests = [(); 3].map(|()| server.guest().raw("POST", "/v1/odds", &odds));
    let requests = guests.iter().cycle().take(300);
    let flood: Vec<Socket> = requests.map(|request| server.socket(request)).collect();
    eventually(|| (count_answered(&flood) >= 150).then_some(()));
    class.enrol("Name\nAda Example\n");
    class.assign(json!({ "game": "practice" }));
    let small = json!({ "notation": "2d6" });
    server.guest().post("/v1/odds", small).is(200);
    assert!(count_answered(&flood) < 300, "they waited for the flood");
}
