//! A teacher and pupils who don't share a language.

use super::spanish;
use crate::support::{Fields, Server, Value, json};

fn has_spanish_words(card: &Value) -> bool {
    let words = card.text("secret_words");
    words
        .split('-')
        .all(|it| spanish("easy_words").contains(&it))
}

#[test]
fn a_teacher_reads_a_pupils_work_in_the_teachers_language() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Ana");
    pupil.choose("es-ES");
    let questions = json!([{ "expression": "1.5 + 0.25" }]);
    let work = class.assign(json!({ "game": "worksheet", "options": { "questions": questions } }));
    let session = pupil.attempt(&work).is(201);
    let told = pupil.post(&session.at("/answers"), json!({ "answer": "0,40" }));
    assert!(told.is(201).text("feedback").contains("1,75"));

    for (locale, expression, right_answer, feedback) in [
        (
            "en-GB",
            "1.5 + 0.25",
            "1.75",
            "Not quite. The answer is 1.75.",
        ),
        ("es-ES", "1,5 + 0,25", "1,75", "1,75"),
    ] {
        let teacher = class.teacher.asking_for(locale);
        let answer = &teacher.all(&format!("{}/answers", class.place_of(&pupil)))[0];
        let question = &teacher.all(&format!("{work}/questions"))[0]["answers"][0];
        let example = &teacher.all(&class.at("/mistakes"))[0]["examples"][0];
        assert!(answer.text("feedback").contains(feedback), "{answer}");
        for shown in [answer, question, example] {
            assert_eq!(shown["expression"], "1.5 + 0.25");
            assert_eq!(shown["expression_text"], expression);
            assert_eq!(shown["right_answer_text"], right_answer);
            assert_eq!(shown["answer"], "0,40", "it is what the child typed");
        }
    }
}

#[test]
fn a_title_that_we_wrote_follows_the_reader_and_a_teachers_own_does_not() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Ana").asking_for("es");
    let tables = json!({ "skills": ["times_tables"] });
    let usual = class.assign(json!({ "game": "practice", "options": tables }));
    let own = class.assign(json!({ "game": "practice", "title": "Practice: Friday" }));
    let title = "Práctica: Tablas de multiplicar";
    assert_eq!(pupil.get(&usual).is(200)["title"], title);
    assert_eq!(pupil.get(&own).is(200)["title"], "Practice: Friday");
    let colleague = class.teacher.asking_for("es");
    let gradebook = colleague.get(&class.at("/gradebook.csv")).text;
    assert!(
        gradebook.contains(&format!("Nombre,Usuario,{title}")),
        "{gradebook}"
    );

    colleague.patch(&usual, json!({ "title": title })).is(200);
    assert_eq!(
        class.teacher.get(&usual).is(200)["title"],
        "Practice: Times tables"
    );
    assert_eq!(
        class.edit(&usual, json!({ "game": "quiz" }))["title"],
        "Quiz"
    );
}

#[test]
fn cards_and_sheets_are_in_the_language_of_the_children_who_get_them() {
    let server = Server::start();
    let class = server.class();
    class
        .teacher
        .patch(&class.path, json!({ "locale": "es-419" }))
        .is(200);
    let enrolled = class
        .upload("Nombre,Apellidos\nAna,Ruiz\nTom,Hill\n")
        .is(201);
    let [ana, tom] = [0, 1].map(|at| &enrolled["pupils"][at]);
    assert!(has_spanish_words(ana), "{ana}");
    class.sign_in(ana).is(200);
    let nickname = class.pupils()[0].text("nickname");
    assert!(
        spanish("nickname_animals")
            .iter()
            .any(|it| nickname.starts_with(it))
    );

    class
        .teacher
        .patch(&class.member(tom), json!({ "locale": "en-US" }))
        .is(200);
    let made = class.teacher.post(&class.at("/cards"), json!({})).is(201);
    let cards = made.list("cards");
    assert_eq!(
        [&cards[0]["locale"], &cards[1]["locale"]],
        ["es-419", "en-US"]
    );
    assert!(has_spanish_words(&cards[0]) && !has_spanish_words(&cards[1]));
    let page = class.teacher.post(&class.at("/cards.html"), json!({})).text;
    assert!(page.contains("Palabras secretas:") && page.contains("Secret words:"));

    let options = json!({ "text": "15% of 12000" });
    let work = class.assign(json!({ "game": "worksheet", "options": options }));
    let sheet = class.teacher.get(&format!("{work}/sheet"));
    assert_eq!(sheet.header("content-language"), "es-419");
    assert!(sheet.text.contains("15% de 12,000 =") && sheet.text.contains("Fecha:"));
    let for_tom = class
        .teacher
        .get(&format!("{work}/sheet?locale=en-US"))
        .text;
    assert!(for_tom.contains("15% of 12,000 =") && for_tom.contains("<b>1,800</b>"));
}

#[test]
fn a_worksheet_is_read_as_its_teacher_writes_and_means_the_same_to_everyone() {
    let server = Server::start();
    let teacher = server.class().teacher;
    let spain = teacher.asking_for("es-ES");
    let lines = [
        ("1. 1,250 + 2'5", "3,75"),
        ("2.- 1.250 + 2,5 (2 puntos)", "1252,5"),
        ("Ejercicio 3: 17 : 5 con resto", "3 resto 2"),
        ("¿Cuánto es el 15% de 40?", "6"),
        ("Redondea 3,146 a las centésimas", "3,15"),
        ("0,75 como fraccion", "3/4"),
        (
            "¿Cuánto es 44.897 redondeado a las decenas de millar?",
            "40.000",
        ),
        ("Calcula: 17 : 5 (con resto) (0,5 puntos)", "3 resto 2"),
        ("¿Cuál es mayor: 0,5 o 0,45?", "0,5"),
        ("mcm(4,6)", "12"),
        ("10 : 3 con dos decimales", "3,33"),
        ("m.c.d. de 12 y 18", "6"),
        ("El mayor de 0,5; 0,45 y 0,405", "0,5"),
        (
            "Ana y Luis reparten 12 lápices. ¿Cuántos tiene cada uno? | 12 : 2",
            "6",
        ),
        ("¿Cuánto cuestan tres? | 3 × 1,50 €", "4,50"),
        ("Escribe 3,4 como fracción. | 17/5", "17/5"),
    ];
    let text = lines.map(|(line, _)| line).join("\n");
    let form = json!({ "title": "Repaso", "text": text });
    let set = spain.post("/v1/question-sets", form).is(201);
    let key =
        |set: &Value| Vec::from_iter(set.list("answer_key").iter().map(|it| it.text("answer")));
    assert_eq!(key(&set), lines.map(|(_, answer)| answer));
    assert!(
        set["questions"][13]
            .text("prompt")
            .starts_with("Ana y Luis")
    );

    let path = format!("/v1/question-sets/{}", set.text("id"));
    assert_eq!(key(&teacher.get(&path).is(200))[..2], ["3.75", "1252.5"]);
    for locale in ["en-GB", "es-419", "es-ES"] {
        let editor = teacher.asking_for(locale);
        let shown = editor.get(&path).is(200);
        editor
            .patch(&path, json!({ "text": shown["text"] }))
            .is(200);
        assert_eq!(
            key(&spain.get(&path).is(200)),
            key(&set),
            "{}",
            shown["text"]
        );
    }

    let time = json!({ "title": "Horas", "text": "¿A qué hora llega? | 10:30" });
    spain.post("/v1/question-sets", time).blames("/text");
    let vans = "Van 25 niños y caben 4 en cada coche. ¿Cuántos coches se necesitan? | 25 : 4";
    let doubt = spain.post(
        "/v1/question-sets",
        json!({ "title": "Coches", "text": vans }),
    );
    assert!(doubt.is(422).text("detail").contains("con resto"));
}

#[test]
fn a_division_answered_to_three_places_is_a_decimal_and_not_thousands() {
    let server = Server::start();
    for (locale, answer) in [("en-GB", "2.125"), ("es-ES", "2,125")] {
        let player = server.guest().asking_for(locale);
        let session = player.start(json!({ "game": "worksheet", "text": "17 ÷ 8" }));
        let result = player.post(&session.at("/answers"), json!({ "answer": answer }));
        assert_eq!(result.is(201)["correct"], true, "{answer}");
    }
}

#[test]
fn questions_keep_their_meaning_through_an_edit_a_print_and_a_change_of_language() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Ana");
    class.teacher.choose("es-ES");
    let typed = |text: &str| json!({ "game": "worksheet", "options": { "text": text } });
    let work = class.assign(typed("1,125 + 1.200"));
    let shown = class.teacher.get(&work).is(200).text("questions_text");
    assert_eq!(shown, "1,125 + 1200\n");
    assert_eq!(pupil.get(&work).is(200).get("questions_text"), None);

    let mut for_mexico = typed(&shown);
    for_mexico["locale"] = "es-419".into();
    let sheet = class.teacher.post("/v1/sheets", for_mexico).text;
    assert!(sheet.contains("1.125 + 1,200 ="), "{sheet}");

    // They switch on another device, while this screen is still in Spanish.
    class.teacher.choose("en-GB");
    let screen = class.teacher.with_header("content-language", "es-ES");
    let edited = screen.patch(&work, typed(&format!("{shown}2.500 : 5")));
    assert_eq!(
        edited.is(200)["options"]["questions"],
        json!([{ "expression": "1.125 + 1200" }, { "expression": "2500 ÷ 5" }])
    );
}
