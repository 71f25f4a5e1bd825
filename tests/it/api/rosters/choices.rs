//! What the reply says about how a file was read, and what the caller can state instead.

use rust_xlsxwriter::Workbook;

use super::{column, names, preview};
use crate::support::{Server, json};

#[test]
fn the_reply_and_a_refusal_both_say_how_the_file_was_read() {
    let server = Server::start();
    let class = server.class();
    let file = b"Class 4B\nStudent ID;Surname;Forename;House\nS1001;Alpha;Zo\xEB;Red\n;Average;;\n";
    let import = preview(&class, "", file).is(200);
    let read = |column, heading, used_as, examples: &[&str]| {
        json!({
            "column": column,
            "heading": heading,
            "used_as": used_as,
            "examples": examples,
        })
    };
    let reading = json!({
        "format": "text",
        "encoding": "windows-1252",
        "separator": "semicolon",
        "heading_row": 2,
        "columns": [
            read("A", "Student ID", "id", &["S1001"]),
            read("B", "Surname", "family_name", &["Alpha", "Average"]),
            read("C", "Forename", "given_name", &["Zoë"]),
            read("D", "House", "ignored", &["Red"]),
        ],
    });
    assert_eq!(import["reading"], reading);
    assert_eq!(import["skipped"][1]["name"], "Average");

    let problem = preview(&class, "encoding=utf8", file).refused(422, "invalid_roster");
    assert_eq!(problem["reading"]["encoding"], "UTF-8");
    assert_eq!(problem["errors"][0]["parameter"], "encoding");
    assert_eq!(problem["errors"][0]["row"], 3);
    let marked = preview(&class, "encoding=latin2", "\u{FEFF}Name\nZoë Alpha\n").is(200);
    assert_eq!(marked["reading"]["encoding"], "UTF-8");
}

#[test]
fn a_parameter_that_makes_no_sense_is_named() {
    let server = Server::start();
    let class = server.class();
    let queries = [
        "encoding=klingon",
        "separator=dash",
        "columns=A",
        "columns=1:name",
        "columns=A:forename",
        "columns=A:name,A:id",
        "skip_rows=two",
        "keep_rows=2&skip_rows=2",
        "matches=2:someone",
        "matches=9:new",
    ];
    for query in queries {
        let problem = preview(&class, query, "Name\nOne Alpha\n").refused(422, "invalid_field");
        assert_eq!(
            problem["errors"][0]["parameter"].as_str(),
            query.split('=').next()
        );
    }
}

#[test]
fn a_workbook_with_a_sheet_for_each_class_asks_which() {
    let book = |sheets: [(&str, &str); 2]| {
        let mut workbook = Workbook::new();
        for (name, pupil) in sheets {
            let sheet = workbook.add_worksheet().set_name(name).unwrap();
            sheet.write_row(0, 0, ["Name", "Student ID"]).unwrap();
            sheet.write(1, 0, pupil).unwrap().write(1, 1, 1001).unwrap();
            sheet
                .write(2, 0, "Hidden & Gamma")
                .unwrap()
                .set_row_hidden(2)
                .unwrap();
        }
        workbook.save_to_buffer().unwrap()
    };
    let server = Server::start();
    let class = server.class();
    let classes = book([("4A", "One Alpha"), ("4B", "Two Beta")]);
    let problem = preview(&class, "", classes.clone()).refused(422, "invalid_roster");
    assert_eq!(problem["reading"]["sheets"], json!(["4A", "4B"]));
    assert_eq!(problem["errors"][0]["parameter"], "sheet");
    preview(&class, "sheet=4C", classes.clone()).refused(422, "invalid_roster");
    let chosen = preview(&class, "sheet=4b&keep_rows=3", classes).is(200);
    assert_eq!(names(&chosen), ["Two|Beta", "Hidden &|Gamma"]);
    assert_eq!(chosen["reading"]["sheet"], "4B");
    assert_eq!(chosen["reading"]["columns"][1]["examples"], json!(["1001"]));

    let leavers = book([("Leavers", "One Alpha"), ("4B", "Two Beta")]);
    assert_eq!(names(&preview(&class, "", leavers).is(200)), ["Two|Beta"]);
    let terms = book([("Autumn", "One Alpha"), ("Spring", "One Alpha")]);
    assert_eq!(names(&preview(&class, "", terms).is(200)), ["One|Alpha"]);
}

#[test]
fn a_json_list_has_a_typed_route_of_its_own() {
    let server = Server::start();
    let class = server.class();
    let send = |list| class.teacher.post(&class.at("/roster/list"), list);
    let one = |given| {
        let pupil = json!({ "given_name": given, "family_name": "Alpha", "external_id": "S1001" });
        json!({ "pupils": [pupil] })
    };
    let first = send(one("One")).is(201);
    assert_eq!(first["reading"]["format"], "json");
    class.sign_in(&first["pupils"][0]).is(200);
    assert_eq!(
        column(&send(one("Uno")).is(201), "previous_name"),
        ["One Alpha"]
    );
    send(json!("Name\nOne Alpha\n")).refused(422, "invalid_roster");
    send(json!({ "pupils": vec!["One Alpha"; 501] })).refused(422, "invalid_roster");
}
