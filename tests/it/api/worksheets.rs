//! A teacher's own questions: saved, set, answered and corrected.

use crate::support::{Client, Fields, Server, Value, json};

const WORDED: &str = "A baker has 37 trays of 14 <b>buns</b>. How many buns?";

fn save(teacher: &Client, text: &str) -> Value {
    teacher
        .post(
            "/v1/question-sets",
            json!({ "title": "Week 1", "text": text }),
        )
        .is(201)
}

fn answers_of(set: &Value) -> Vec<String> {
    set.list("answer_key")
        .iter()
        .map(|keyed| keyed.text("answer"))
        .collect()
}

fn answer(pupil: &Client, session: &Value, answer: &str) -> Value {
    pupil
        .post(&session.at("/answers"), json!({ "answer": answer }))
        .is(201)
}

#[test]
fn questions_are_read_however_they_were_pasted() {
    let server = Server::start();
    let teacher = server.class().teacher;
    let pastes = [
        "15% of 40\n2.5 × 4\nHalf of it? | 1/2 of 9",
        "\u{FEFF}1. 15% of 40 =\r\n\r\n2. 2.5 x 4 = ____\r\n3. Half of it? | ½ of 9\r\n",
        "1)15%\u{A0}of 40\r(2) 2,5 * 4\u{B}Q3: Half of it?|1/2 of 9",
        "•\t15% of 40\n•\t2.5 × 4\n•\tHalf of it?\t1/2 of 9",
        "a.\t15% of 40\t6\n2\t2.5 × 4\t10\t\n3\t1/2 of 9\t\"Half of it?\"\t4.5\n\t\t\n",
    ];
    for paste in pastes {
        let set = save(&teacher, paste);
        assert_eq!(answers_of(&set), ["6", "10", "9/2"], "{paste:?}");
        assert_eq!(set["questions"][2]["prompt"], "Half of it?", "{paste:?}");
        assert_eq!(
            save(&teacher, &set.text("text"))["questions"],
            set["questions"]
        );
    }
    assert_eq!(
        answers_of(&save(&teacher, "(2) × 4\n1.5 + 3\n12 : 4")),
        ["8", "4.5", "3"]
    );
    let divisions = "17 ÷ 5\t3 r 2\n47 ÷ 10\t4 remainder 7\n47 ÷ 100\nWhat fraction? | 3 ÷ 10";
    assert_eq!(
        answers_of(&save(&teacher, divisions)),
        ["3 R 2", "4 R 7", "0.47", "3/10"]
    );
}

#[test]
fn every_line_that_cannot_be_set_is_named_with_its_cause_and_nothing_is_saved() {
    let server = Server::start();
    let teacher = server.class().teacher;
    let lines = [
        ("7 × 8 = 56", "Leave the answer out"),
        ("6 ÷ 2(1 + 2)", "two ways"),
        ("Share 12 pens among three children.", "put a |"),
        ("- 3 + 4", "bullet or a minus"),
        ("7 × 8\t54", "comes to 56"),
        ("3 + 4\t5 + 6", "one question on each line"),
        ("12", "nothing to work out"),
        ("5 ÷ 0", "divides by zero"),
        ("6 × 2\t12 cm", "can't tell what “12 cm” is"),
        ("Fractions\t1/2 + 1/4", "can't tell what “Fractions” is"),
    ];
    let text = format!("1 + 1\n\n{}", lines.map(|(line, _)| line).join("\n"));
    let refusal = teacher.post("/v1/question-sets", json!({ "title": "Bad", "text": text }));
    let detail = refusal.json.text("detail");
    refusal.blames("/text");
    let faults: Vec<&str> = detail.split("Line ").skip(1).collect();
    assert_eq!(faults.len(), lines.len(), "{detail}");
    for ((fault, (_, cause)), number) in faults.iter().zip(lines).zip(3..) {
        assert!(
            fault.starts_with(&format!("{number} ")) && fault.contains(cause),
            "{fault}"
        );
    }
    for form in [
        json!({ "text": "1 + 1\n".repeat(101) }),
        json!({ "text": " \n" }),
    ] {
        let form = json!({ "title": "Bad", "text": form["text"] });
        teacher.post("/v1/question-sets", form).blames("/text");
    }
    assert_eq!(teacher.all("/v1/question-sets").len(), 0);
}

#[test]
fn a_worded_questions_expression_is_shown_nowhere_until_it_is_answered() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Pupil");
    let questions =
        json!([{ "expression": "37 × 14", "prompt": WORDED }, { "expression": "17 ÷ 5" }]);
    let work = class.assign(json!({ "game": "worksheet", "options": { "questions": questions } }));
    assert_eq!(
        class.teacher.get(&work).is(200)["options"]["questions"],
        questions
    );

    let session = pupil.attempt(&work).is(201);
    assert_eq!(session["question"]["prompt"], WORDED);
    let mut seen = vec![session.to_string()];
    seen.push(
        pupil
            .post(&session.at("/hints"), json!({}))
            .is(201)
            .to_string(),
    );
    let own = ["", "/question", "/report", "/answers"].map(|part| session.at(part));
    for path in own.iter().chain(&[
        work.clone(),
        "/v1/me/assignments".into(),
        "/v1/me/export".into(),
    ]) {
        seen.push(pupil.get(path).is(200).to_string());
    }
    for text in seen {
        assert!(
            !["37 * 14", "37 × 14", "17 ÷ 5"]
                .iter()
                .any(|it| text.contains(it)),
            "{text}"
        );
    }
    pupil
        .get(&format!("{work}/sheet"))
        .refused(403, "forbidden");
    let refusals = ["37 × 14", "37 + 14"].map(|guess| {
        pupil
            .post(&session.at("/answers"), json!({ "answer": guess }))
            .json["detail"]
            .take()
    });
    assert_eq!(refusals[0], refusals[1]);

    let first = answer(&pupil, &session, "14 x 37 = 518");
    assert_eq!(
        (first.text("expression"), first.int("points")),
        ("37 * 14".into(), 10)
    );
    assert_eq!(answer(&pupil, &session, "3 r 2")["correct"], true);
    assert_eq!(class.result(&work, &pupil)["grade"], 100.0);
    let report = class.teacher.all(&format!("{work}/questions"));
    assert_eq!(report[0]["answers"][0]["prompt"], WORDED);
    let sheet = class.teacher.get(&format!("{work}/sheet")).text;
    assert!(
        sheet.contains("&lt;b&gt;buns") && sheet.contains("<b>518</b>"),
        "{sheet}"
    );
}

#[test]
fn a_saved_set_is_set_again_and_corrected_without_changing_work_under_way() {
    let server = Server::start();
    let class = server.class();
    let (teacher, pupil) = (&class.teacher, class.pupil("Pupil"));
    let set = save(teacher, "0.1 + 0.2\n4²");
    let path = format!("/v1/question-sets/{}", set.text("id"));
    let from_set = json!({ "game": "worksheet", "options": { "set_id": set["id"] } });
    let monday = class.assign(from_set.clone());
    assert_eq!(pupil.get(&monday).is(200)["title"], "Week 1");
    let session = pupil.attempt(&monday).is(201);
    answer(&pupil, &session, ".3");

    teacher
        .patch(&path, json!({ "text": "5 ÷" }))
        .blames("/text");
    let corrected = teacher.patch(&path, json!({ "text": "√49" })).is(200);
    assert_eq!(
        (answers_of(&corrected), &corrected["title"]),
        (vec!["7".into()], &set["title"])
    );
    let tuesday = class.assign(from_set.clone());
    assert_eq!(
        pupil.attempt(&tuesday).is(201)["question"]["expression"],
        "sqrt(49)"
    );
    let free = json!({ "game": "worksheet", "set_id": set["id"] });
    assert_eq!(teacher.start(free.clone())["length"], 1);
    pupil.post("/v1/sessions", free).refused(404, "not_found");
    let export = teacher.get("/v1/me/export").is(200);
    assert_eq!(export["question_sets"], json!([corrected]));

    teacher.delete(&path).is(204);
    teacher
        .post(&class.at("/assignments"), from_set)
        .refused(404, "not_found");
    assert_eq!(
        answer(&pupil, &session, "16")["session"]["status"],
        "completed"
    );
    assert_eq!(class.result(&monday, &pupil)["grade"], 100.0);
}
