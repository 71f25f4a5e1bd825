use std::io::Write;

use rust_xlsxwriter::Workbook;

use crate::support::school::Class;
use crate::support::{Fields, Reply, Server, Value};

const PLAIN: &str = "First name,Last name\nZoë,Alpha\nPupil,van Beta\nPupil,van Beta\n";
const NAMES: [&str; 3] = ["Zoë|Alpha", "Pupil|van Beta", "Pupil|van Beta"];

/// The same class as school systems export it.
const EXPORTS: [&str; 6] = [
    "sourcedId,status,enabledUser,role,username,givenName,familyName,grades\n\
     1,active,true,student,za,Zoë,Alpha,04\n\
     9,active,true,teacher,t,A,Teacher,\n\
     2,,TRUE,student,pb1,Pupil,van Beta,04\n\
     8,tobedeleted,true,student,x,Has,Left,04\n\
     7,active,false,student,y,Not,Enabled,04\n\
     3,,,student,pb2,Pupil,van Beta,\n",
    "sourcedId,givenName,preferredGivenName,familyName\n\
     1,Zoe-Legal,Zoë,Alpha\n\
     2,Pupil,,van Beta\n\
     3,Pupil,,van Beta\n",
    "username,firstname,lastname,email\n\
     za1,Zoë,Alpha,home@example.org\n\
     pb1,Pupil,van Beta,home@example.org\n\
     pb2,Pupil,van Beta,home@example.org\n",
    "\"First name\",Surname,\"Email address\",Groups\n\
     Zoë,Alpha,a@example.org,\n\
     Pupil,van Beta,b@example.org,\"A, B\"\n\
     Pupil,van Beta,c@example.org,\n",
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1)\n\
     ,,,,,Manual Posting\n\
     \x20   Points Possible,,,,,10\n\
     \"Alpha, Zoë\",1,,za1,4B,\n\
     \"van Beta, Pupil\",2,,pb1,4B,9\n\
     \"van Beta, Pupil\",3,,pb2,4B,\n\
     \"Student, Test\",4,,abc,4B,\n",
    "Student_id,Last_name,First_name,Grade\n\
     1,Alpha,Zoë,4\n\
     2,van Beta,Pupil,4\n\
     3,van Beta,Pupil,4\n",
];

fn preview(class: &Class, file: impl Into<Vec<u8>>) -> Reply {
    class.teacher.send(
        "POST",
        &class.at("/roster?dry_run=true"),
        "application/octet-stream",
        file,
    )
}

fn column(import: &Value, name: &str) -> Vec<Value> {
    import
        .list("pupils")
        .iter()
        .map(|pupil| pupil[name].clone())
        .collect()
}

/// Each pupil as `given|family`.
fn names(import: &Value) -> Vec<String> {
    let name =
        |pupil: &Value| format!("{}|{}", pupil.text("given_name"), pupil.text("family_name"));
    import.list("pupils").iter().map(name).collect()
}

#[derive(Clone, Copy)]
struct Cell {
    row: u32,
    col: u16,
    text: &'static str,
}

fn workbook(cells: &[Cell]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    workbook
        .add_worksheet()
        .write(0, 0, "Notes for the office")
        .unwrap();
    let sheet = workbook.add_worksheet();
    for &Cell { row, col, text } in cells {
        sheet.write(row, col, text).unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn every_usual_form_of_a_class_list_gives_the_same_pupils() {
    let utf16 = |mark: &str| {
        (mark.to_owned() + &PLAIN.replace(',', "\t"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    };
    let cells: Vec<_> = PLAIN
        .lines()
        .zip(2..)
        .flat_map(|(line, row)| {
            line.split(',')
                .zip(1..)
                .map(move |(text, col)| Cell { row, col, text })
        })
        .collect();
    let texts = [
        PLAIN.into(),
        format!("\u{FEFF}{}", PLAIN.replace('\n', "\r\n")),
        PLAIN.replace('\n', "\r"),
        format!("sep=;\n{}", PLAIN.replace(',', ";")),
        format!(
            "Class 4B, autumn\n\n{};\nTotal: 3\n",
            PLAIN.replace(',', ";").replace('\n', "\n\n")
        ),
        "SURNAME , Pupil's Forename\nAlpha,Zoë\nvan Beta,Pupil\nvan Beta , Pupil".into(),
        "Name\nZoë Alpha\nPupil van Beta\nvan Beta, Pupil\n".into(),
        "Zoë Alpha\nPupil van Beta\nPupil van Beta".into(),
        "Year 4 register\n1. Zoë Alpha\n2. Pupil van Beta\n3. Pupil van Beta\n".into(),
    ];
    let stray = Cell {
        row: 1_048_575,
        col: 16_383,
        text: "stray",
    };
    let others = [
        utf16("\u{FEFF}"),
        utf16(""),
        PLAIN.chars().map(|c| c as u8).collect(),
        workbook(&[&cells[..], &[stray]].concat()),
    ];
    let server = Server::start();
    let class = server.class();
    let texts = texts.into_iter().chain(EXPORTS.map(String::from));
    for file in texts.map(String::into_bytes).chain(others) {
        let import = preview(&class, file.clone()).json;
        assert_eq!(names(&import), NAMES, "{}", String::from_utf8_lossy(&file));
    }
    assert!(
        class.teacher.all(&class.at("/pupils")).is_empty(),
        "a dry run saves nothing"
    );
}

#[test]
fn a_second_upload_duplicates_nobody_and_namesakes_stay_two() {
    let server = Server::start();
    let class = server.class();
    let first = class.upload(PLAIN).is(201);
    assert_eq!(column(&first, "username"), ["zoea", "pupilv", "pupilv2"]);
    first
        .list("pupils")
        .iter()
        .for_each(|card| assert_eq!(class.sign_in(card).is(200)["user"]["id"], card["id"]));
    let with_ids = "Student ID,Name\n1,ZOË ALPHA\n2,Pupil van Beta\n3,Pupil van Beta\n";
    for file in [PLAIN, with_ids, with_ids, PLAIN] {
        let again = class.upload(file).is(201);
        assert_eq!(column(&again, "id"), column(&first, "id"));
        assert_eq!(column(&again, "secret_words"), vec![Value::Null; 3]);
    }
    let changed = class
        .upload("Student ID,Name\n1,Zoë Gamma\n4,Pupil van Beta\n1,Zoë Gamma\n")
        .is(201);
    assert_eq!(column(&changed, "outcome"), ["renamed", "created"]);
    assert_eq!(changed["skipped"][0]["reason"], "It repeats row 2.");
    assert_eq!(class.teacher.all(&class.at("/pupils")).len(), 4);
}

#[test]
fn ids_match_within_a_school_and_only_when_the_name_agrees() {
    let server = Server::start();
    let class = server.class();
    let file = "Student ID,Name\n1,Pupil Alpha\n";
    let id = column(&class.upload(file).is(201), "id");
    let colleague = Class::new(&server.staff("teacher", "colleague", "Default"));
    assert_eq!(
        colleague
            .upload("Student ID,Name\n1,Pupil Beta\n")
            .refused(422, "invalid_roster")["errors"][0]["row"],
        2
    );
    assert_eq!(column(&colleague.upload(file).is(201), "id"), id);
    let shared = format!("/v1/users/{}", id[0].as_str().unwrap());
    colleague
        .teacher
        .get(&format!("{shared}/export"))
        .refused(403, "forbidden");
    colleague.teacher.delete(&shared).refused(403, "forbidden");
    server.db.cli(&["school", "add", "Other"], "");
    let elsewhere = Class::new(&server.staff("teacher", "stranger", "other"));
    assert_ne!(column(&elsewhere.upload(file).is(201), "id"), id);
}

#[test]
fn a_bad_file_imports_nobody_and_names_each_row_and_cause() {
    let server = Server::start();
    let class = server.class();
    let problem = class
        .upload(
            "Username,First name,Last name\na1,Pupil,Alpha\n\nb1,,Beta\na1,Other,Gamma\nc1,12,34\n",
        )
        .refused(422, "invalid_roster");
    assert_eq!(
        problem
            .list("errors")
            .iter()
            .map(|error| error.int("row"))
            .collect::<Vec<_>>(),
        [4, 5, 6]
    );

    let mut bomb = zip::ZipWriter::new(std::io::Cursor::new(vec![]));
    bomb.start_file(
        "xl/sharedStrings.xml",
        zip::write::SimpleFileOptions::default().compression_level(Some(1)),
    )
    .unwrap();
    bomb.write_all(&vec![b' '; 17 << 20]).unwrap();
    let tall: Vec<_> = (0..5001)
        .map(|row| Cell {
            row,
            col: 0,
            text: "Name",
        })
        .collect();
    let files: [(Vec<u8>, &str); 10] = [
        ("".into(), "no pupils"),
        ("One,Alpha\nTwo,Beta\n".into(), "no headings"),
        (
            "Otter group\n\nPupil Alpha\nPupil Beta\n".into(),
            "may be a title",
        ),
        (
            "First name,Last name\n\"Pupil,Alpha\nPupil,Beta\n".into(),
            "never closed",
        ),
        (PLAIN.replace('\n', "").into(), "--data-binary"),
        (b"\xD0\xCF\x11\xE0 old workbook".into(), "Save it as xlsx"),
        (b"PK\x03\x04 torn".into(), "can't be read"),
        (
            format!("Name\n{}", "Pupil Alpha\n".repeat(501)).into(),
            "more than 500",
        ),
        (workbook(&tall), "more than 5000"),
        (bomb.finish().unwrap().into_inner(), "too large"),
    ];
    for (file, cause) in files {
        let detail = class
            .upload(file)
            .refused(422, "invalid_roster")
            .text("detail");
        assert!(detail.contains(cause), "{cause}: {detail}");
    }
    assert!(class.teacher.all(&class.at("/pupils")).is_empty());
}

#[test]
fn awkward_sheets_neither_lose_nor_invent_a_child() {
    let server = Server::start();
    let class = server.class();
    let reads = |file: &str, pupils: &str, skipped: usize| {
        let import = preview(&class, file).is(200);
        assert_eq!(names(&import).join(" "), pupils, "{file}");
        assert_eq!(import.list("skipped").len(), skipped, "{file}");
    };
    reads(
        "Name\nOne Alpha,8\n2. Two Beta\nThree Gamma, Jr.\n",
        "One|Alpha Two|Beta Three|Gamma Jr.",
        0,
    );
    reads(
        "First name,Second name,Surname\nOne,Middle,Alpha\n",
        "One|Alpha",
        0,
    );
    reads("First name,Last initial\nOne,A\nOne,B\n", "One|A One|B", 0);
    reads(
        "Name\nOne Alpha\nTeacher: Someone\n28 pupils\nPage 1 of 1\n",
        "One|Alpha",
        3,
    );
    reads(
        "Maths class\nOne Alpha\nTwo Beta\n",
        "One|Alpha Two|Beta",
        1,
    );
    reads("Child A1\nChild A2\n", "Child|A1 Child|A2", 0);
    reads(
        "Name,Student ID\nOne Alpha,-\nOne Alpha,-\n",
        "One|Alpha One|Alpha",
        0,
    );
    assert!(
        class
            .upload("Name,,Name\nOne Alpha,,Two Beta\n")
            .refused(422, "invalid_roster")
            .text("detail")
            .contains("twice")
    );

    let first = class
        .upload("Student ID,Name\n007,One O'Alpha\n8,Two Beta\n")
        .is(201);
    let retyped = class
        .upload("Student ID,Name\n7,One O’Alpha\n8,Two Beta\n")
        .is(201);
    assert_eq!(column(&retyped, "id"), column(&first, "id"));
    class
        .upload("Student ID,Name\n8,Sibling Beta\n9,Two Beta\n")
        .refused(422, "invalid_roster");
}
