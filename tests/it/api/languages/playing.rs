//! A game in each language, and in several.

use crate::support::{Client, Fields, Server, Value, cases, json};

fn worksheet(player: &Client, expressions: &[&str]) -> Value {
    let questions = expressions.iter().map(|it| json!({ "expression": it }));
    player.start(json!({ "game": "worksheet", "questions": Value::from_iter(questions) }))
}

#[test]
fn typed_answers_are_read_with_the_locale_in_mind() {
    let server = Server::start();
    let guest = server.guest();
    for case in cases(include_str!("../../../cases/local_answers.tsv")) {
        let form =
            json!({ "expression": case[1], "remainder": case[2] == "yes", "answer": case[3] });
        let reply = guest.asking_for(case[0]).post("/v1/explanations", form);
        assert_eq!(reply.is(200)["verdict"], case[4], "{case:?}");
    }
}

#[test]
fn each_locale_has_its_own_notation_and_programs_get_the_same() {
    let server = Server::start();
    let guest = server.guest();
    let expressions = [
        "12345.6 / 2",
        "15% of 4000",
        "17 / 5 with remainder",
        "max(0.5, 0.45, 0.405)",
    ];
    for (locale, prompts, answers) in [
        (
            "en-GB",
            ["12345.6 ÷ 2", "15% of 4000", "17 ÷ 5", "0.5, 0.45 or 0.405"],
            ["6172.8", "600", "3 R 2", "0.5"],
        ),
        (
            "en-US",
            [
                "12,345.6 ÷ 2",
                "15% of 4,000",
                "17 ÷ 5",
                "0.5, 0.45 or 0.405",
            ],
            ["6,172.8", "600", "3 R 2", "0.5"],
        ),
        (
            "es-419",
            [
                "12,345.6 ÷ 2",
                "15% de 4,000",
                "17 ÷ 5",
                "0.5, 0.45 o 0.405",
            ],
            ["6,172.8", "600", "3 residuo 2", "0.5"],
        ),
        (
            "es-ES",
            ["12.345,6 : 2", "15% de 4000", "17 : 5", "0,5; 0,45 o 0,405"],
            ["6172,8", "600", "3 resto 2", "0,5"],
        ),
    ] {
        let player = guest.asking_for(locale);
        let mut session = worksheet(&player, &expressions);
        for (at, for_programs) in ["6172.8", "600", "3 R 2", "0.5"].into_iter().enumerate() {
            let question = &session["question"];
            assert!(question.text("prompt").contains(prompts[at]), "{question}");
            assert!(expressions[at].starts_with(&question.text("expression")));
            let wrong = json!({ "answer": if at == 3 { "0.45" } else { "1" } });
            let result = player.post(&session.at("/answers"), wrong).is(201);
            assert_eq!(result["right_answer"], for_programs);
            assert_eq!(result["right_answer_text"], answers[at]);
            assert!(result.text("feedback").contains(answers[at]), "{result}");
            session = result["session"].clone();
        }
    }
}

#[test]
fn a_game_changes_language_half_way_and_a_retry_keeps_its_first_words() {
    let server = Server::start();
    let player = server.guest();
    let session = worksheet(&player, &["2.5 * 3", "47 + 38"]);
    let puzzle = player.start(json!({ "game": "puzzle" }));
    let answer = || {
        let keyed = player.with_key("first");
        keyed.post(&session.at("/answers"), json!({ "answer": "6.15" }))
    };
    let first = answer().is(201);
    player.post(&session.at("/hints"), json!({})).is(201);
    player.post(&puzzle.at("/hints"), json!({})).is(201);
    let before = player.get(&puzzle.at("")).is(200);

    player.choose("es-ES");
    let resumed = player.get(&session.at("")).is(200);
    assert_eq!(resumed["question"]["prompt"], "¿Cuánto es 47 + 38?");
    assert_eq!(
        resumed["question"]["id"],
        first["session"]["question"]["id"]
    );
    let logged = &player.all(&session.at("/answers"))[0];
    assert!(logged.text("feedback").contains("7,5"), "{logged}");
    assert_eq!(logged["expression_text"], "2,5 × 3");
    assert_eq!(logged["mistake"]["code"], first["mistake"]["code"]);
    assert_ne!(logged["mistake"]["text"], first["mistake"]["text"]);
    let after = player.get(&puzzle.at("")).is(200);
    for words in ["/clues/0/text", "/hint/text", "/hint/deductions/0/text"] {
        assert_ne!(after.pointer(words), before.pointer(words), "{words}");
    }
    assert_eq!(after["cells"], before["cells"]);
    let report = player.get(&session.at("/report.txt")).text;
    assert!(report.starts_with("Juego: Ficha\n"), "{report}");

    let again = answer();
    assert_eq!(again.header("content-language"), "en-GB");
    assert_eq!(again.is(201), first);
    player.choose("en-GB");
    assert_eq!(player.get(&puzzle.at("")).is(200)["hint"], before["hint"]);
}
