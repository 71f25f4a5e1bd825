use crate::support::oracle::numbers_in;
use crate::support::{Fields, Server, cases, json};

#[test]
fn explanations_work_a_problem_and_judge_every_typed_form() {
    let server = Server::start();
    let explain = {
        let child = server.guest();
        move |body| child.post("/v1/explanations", body)
    };
    for case in cases(include_str!("../../cases/answers.tsv")) {
        let body =
            json!({ "expression": case[0], "remainder": case[1] == "yes", "answer": case[2] });
        assert_eq!(explain(body).is(200)["verdict"], case[3], "{case:?}");
    }
    let worked = explain(json!({ "expression": "47 − 19", "answer": 32 })).is(200);
    assert_eq!(worked["result"], "28");
    assert_eq!(worked["mistake"]["code"], "smaller_from_larger");
    assert_eq!(
        worked["steps"][1]["columns"]["exchanges"],
        json!([{ "column": 1, "value": 3 }, { "column": 0, "value": 17 }])
    );
    explain(json!({ "expression": "1 ÷ (2 - 2)" })).refused(422, "division_by_zero");
    explain(json!({ "expression": "1+".repeat(101) })).refused(422, "too_complex");
    explain(json!({ "expression": "(".repeat(20) })).refused(422, "too_complex");
    assert_eq!(
        explain(json!({ "expression": "2 + a" })).refused(422, "invalid_expression")["position"],
        4
    );
    explain(json!({ "expression": "2 + 2", "remainder": true })).blames("/remainder");
}

#[test]
fn hints_come_one_step_at_a_time_and_the_problem_then_counts_for_nothing() {
    let server = Server::start();
    let child = server.guest();
    let mut drill = child.drill(5);
    for rightly in [true, false] {
        for shown in 1.. {
            let hint = child.post(&drill.at("/hints"), json!({})).is(201);
            assert_eq!(hint.list("steps").len(), shown);
            assert_eq!(hint["session"]["question"].int("points"), 0);
            if hint["more"] == false {
                assert_eq!(hint["steps"][shown - 1]["kind"], "answer");
                break;
            }
        }
        assert_eq!(child.answer(&mut drill, rightly).int("points"), 0);
        assert_eq!(drill["question"].int("step"), 1);
    }
    assert!(
        child
            .get("/v1/me/mastery")
            .is(200)
            .list("skills")
            .iter()
            .all(|skill| skill["level"] == "new")
    );
}

#[test]
fn first_tries_feed_mastery_and_mistakes_are_kept() {
    let server = Server::start();
    let child = server.guest();
    let mut drill = child.drill(2);
    let [a, b] = numbers_in(&drill["question"].text("expression"))[..] else {
        panic!()
    };
    let wrong = child
        .post(&drill.at("/answers"), json!({ "answer": a * b + a }))
        .is(201);
    assert!(!wrong.list("steps").is_empty());
    assert_eq!(
        child.all(&drill.at("/answers"))[0]["mistake"]["code"],
        "neighbouring_fact"
    );
    drill = wrong["session"].clone();
    child.finish(drill, 0);
    child.finish(child.quiz(), 2);
    let practice = child.finish(
        child.start(json!({ "game": "practice", "skills": ["add_fractions"], "length": 3 })),
        1,
    );
    assert_eq!(practice.int("score"), 20);
    assert_eq!(practice.text("status"), "completed");

    let mastery = child.get("/v1/me/mastery").is(200);
    let tables = mastery
        .list("skills")
        .iter()
        .find(|skill| skill["skill"] == "times_tables")
        .unwrap();
    assert_eq!(tables.int("tries"), 10);
    assert_eq!(tables["accuracy"].as_f64(), Some(0.9));
    assert_eq!(
        mastery
            .list("skills")
            .iter()
            .map(|skill| skill.int("tries"))
            .sum::<i64>(),
        23,
        "a quiz's second tries don't count"
    );
    let fact = mastery
        .list("facts")
        .iter()
        .find(|fact| fact["operator"] == "*" && fact["left"] == a && fact["right"] == b)
        .unwrap();
    assert_eq!(fact.int("tries"), 1);
    assert_eq!(fact.int("correct"), 0);
    child
        .post(
            "/v1/sessions",
            json!({ "game": "practice", "skills": ["calculus"] }),
        )
        .blames("/skills");
}
