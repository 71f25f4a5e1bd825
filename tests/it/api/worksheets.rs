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
        "Question\tAnswer\n=15% of 40\t6\n= 2.5 × 4\t10\nHalf of it?\thalf of 9\t4 1/2",
        "1 15% of 40 (2 marks)\n2 2.5 × 4 [1 mark]\n3 Half of it? | 1/2 of 9",
        "-\t15% of 40\n2 | 2.5 × 4 | 10\nHalf of it? (2 marks) | 1/2 of 9 | 4.5",
        "o\t15% of 40\no 2.5 × 4\nC. Half of it? | 1/2 of 9",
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
    let thousands = save(&teacher, "1,250 + 300\n2,400 + 150");
    assert_eq!(answers_of(&thousands), ["1550", "2550"]);
    let initial = save(&teacher, "J. Pupil has 3 bags of 4. How many? | 3 × 4");
    assert!(initial["answer_key"][0].text("prompt").starts_with("J. "));
    assert_eq!(initial["answer_key"][0]["read_as"], "3 × 4");
    let with_answers = "12/18\t2/3\n17 ÷ 5 =\t3.4\n17 ÷ 5\t3 2/5\n£10 ÷ 4\t£2.50";
    assert_eq!(
        answers_of(&save(&teacher, with_answers)),
        ["2/3", "3.4", "3 2/5", "2.50"]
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
fn a_paste_that_could_mean_two_things_is_refused_with_its_cause() {
    let server = Server::start();
    let teacher = server.class().teacher;
    let pastes = [
        ("3·5 + 1·2", "raised dot"),
        ("36 + 47 [2]", "could be the marks"),
        ("12 × 5 (2)", "could be the marks"),
        ("1 / 2 ÷ 1 / 4", "Close up each fraction"),
        ("1 120 + 35\n2 245 + 18", "could be their numbering"),
        ("1,7 × 8,56\n2,6 × 9,54", "commas between them"),
        ("Simplify 12:18", "ratio or a time"),
        ("When does it end? | 3:45", "ratio or a time"),
        ("80 - 25%", "what the percentage is of"),
        ("£3.50 + 75p", "takes no units"),
        ("How many, and how many over? | 3 r 2", "Give the division"),
        ("12 pens, 5 go. How many now? | 12 - 5 | 8", "comes to 7"),
        (
            "29 go in cars of 4. How many are needed? | 29 ÷ 4",
            "leaves a remainder",
        ),
        (
            "Share 29 by 4. How many are left over? | 29/4",
            "leaves a remainder",
        ),
        ("Cars for 29 in 4s?\t29 ÷ 4\t8", "leaves a remainder"),
        ("Share £10 by 3. | 10 ÷ 3", "to 2 dp"),
        ("10 ÷ 3\t3.33", "to 2 dp"),
        ("Where is it? | (3,4)", "one number"),
        ("Is 7 prime? | yes", "one number"),
        ("What is the ratio? | 2 : 3", "ratio or a time"),
        (
            "Question\tMarks\nHow many legs on 3 dogs?\t2",
            "column of marks",
        ),
        ("25%", "nothing to work out"),
    ];
    for (text, cause) in pastes {
        let refusal = teacher.post("/v1/question-sets", json!({ "title": "Bad", "text": text }));
        assert!(refusal.text.contains(cause), "{text}: {}", refusal.text);
        refusal.blames("/text");
    }
}

#[test]
fn an_answer_is_marked_in_the_forms_that_its_teacher_would_take() {
    let server = Server::start();
    let player = server.class().teacher;
    // The line, its key, then answers that are right, wrong and asked for again.
    let cases = [
        (
            "347 ÷ 6",
            "57 R 5",
            "57r5,57 5/6",
            "57,57 r 4",
            "347/6,57.8",
        ),
        ("17 ÷ 5", "3 R 2", "3 r 2,3.4,3 2/5", "3.2", "17/5"),
        ("3 ÷ 4", "3/4", "3/4,0.75", "4/3", "0r3"),
        ("10.00 ÷ 4", "2.5", "2.50", "2", "2r2"),
        (
            "Share £10 by 4. | 10 ÷ 4",
            "2.50",
            "2.5,2.50",
            "2.2",
            "2r2,£2.50",
        ),
        (
            "How long? | 345 ÷ 10",
            "34.5",
            "34.5,34 r 5,69/2",
            "3.45",
            "34.5 cm",
        ),
        (
            "How many pies? | 7 ÷ 3",
            "2 1/3",
            "2 1/3,7/3,2r1",
            "2",
            "2.3",
        ),
        ("How many each? | 56 ÷ 7", "8", "8", "7", "56/7,9/2"),
        ("What percentage? | 25%", "25%", "25,25%", "0.25", "1/4"),
        (
            "As a fraction? | 3/8",
            "3/8",
            "3/8",
            "3/5",
            "0r3,0.375,6/16",
        ),
        ("Share £17 by 5. | 17/5", "3.40", "3.40", "3.2", "3r2"),
        (
            "Share £10 by 3. | 10 ÷ 3 to 2 dp",
            "3.33",
            "3.33",
            "3.34",
            "3r1",
        ),
        (
            "3 as a fraction in quarters? | 12/4",
            "12/4",
            "12/4",
            "3/4",
            "3.5",
        ),
        ("In eighths? | 6/8", "6/8", "6/8", "5/8", "0.75"),
        (
            "As a mixed number? | 1 3/4",
            "1 3/4",
            "1 3/4",
            "1 1/4",
            "7/4",
        ),
        ("As one fraction? | 7/4", "7/4", "7/4", "5/4", "1 3/4"),
        ("As a decimal? | 0.75", "0.75", ".75", "0.34", "3/4"),
        ("How much, in £? | 3.5", "3.50", "3.5,3.50", "350", "£3.50"),
    ];
    for (line, key, right, wrong, unmarked) in cases {
        assert_eq!(answers_of(&save(&player, line)), [key], "{line}");
        for (answers, correct) in [(right, Some(true)), (wrong, Some(false)), (unmarked, None)] {
            for typed in answers.split(',') {
                let session = player.start(json!({ "game": "worksheet", "text": line }));
                let reply = player.post(&session.at("/answers"), json!({ "answer": typed }));
                assert_eq!(reply.json["correct"].as_bool(), correct, "{line}: {typed}");
            }
        }
    }
}

#[test]
fn only_new_questions_with_a_calculation_count_towards_a_skill() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Pupil");
    let options = json!({ "text": "How many buses? | 4\n7 × 8" });
    let work = class.assign(json!({ "game": "worksheet", "options": options, "max_attempts": 2 }));
    for _ in 0..2 {
        let session = pupil.attempt(&work).is(201);
        let buses = answer(&pupil, &session, "3");
        assert_eq!(buses["feedback"], "Not quite. The answer is 4.");
        assert_eq!((buses.get("steps"), buses.get("mistake")), (None, None));
        assert_eq!(buses["skill"], "other");
        answer(&pupil, &session, "56");
    }
    let mastery = pupil.get("/v1/me/mastery").is(200);
    let tried = mastery.list("skills").iter().filter(|it| it["tries"] != 0);
    let tried = Vec::from_iter(tried.map(|it| (it.text("skill"), it.int("tries"))));
    assert_eq!(tried, [("times_tables".into(), 1)]);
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
