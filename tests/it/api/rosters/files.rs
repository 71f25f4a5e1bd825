//! Which pupils a file is read as.

use std::path::Path;

use rust_xlsxwriter::Workbook;

use super::{column, names, preview};
use crate::support::{Fields, Server, cases};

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

fn saved(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/rosters");
    std::fs::read(folder.join(name)).unwrap()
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
        let import = preview(&class, "", file.clone()).json;
        assert_eq!(names(&import), NAMES, "{}", String::from_utf8_lossy(&file));
    }
    assert!(
        class.teacher.all(&class.at("/pupils")).is_empty(),
        "a dry run saves nothing"
    );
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

    let tall: Vec<_> = (0..5001)
        .map(|row| Cell {
            row,
            col: 0,
            text: "Name",
        })
        .collect();
    let files: [(Vec<u8>, &str); 6] = [
        ("".into(), "no pupils"),
        (PLAIN.replace('\n', "").into(), "--data-binary"),
        (
            b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0\0>\0\x03".into(),
            "Save it as xlsx",
        ),
        (b"PK\x03\x04 torn".into(), "can't be read"),
        (
            format!("Name\n{}", "Pupil Alpha\n".repeat(501)).into(),
            "more than 500",
        ),
        (workbook(&tall), "more than 5000"),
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

/// Each file that may or must be refused, with part of the refusal and the parameters that mend it.
const REFUSALS: [(&str, &str, Option<&str>); 8] = [
    ("no-heading-role.csv", "column A, in column B", None),
    ("oneroster-enrollments.csv", "F (“userSourcedId”)", None),
    ("oneroster-orgs.csv", "G (“parentSourcedId”)", None),
    ("one-line.txt", "end the line", None),
    ("mixed-encoding.csv", "wrong encoding", None),
    ("macroman.csv", "wrong encoding", Some("encoding=macintosh")),
    (
        "cp1250.csv",
        "wrong encoding",
        Some("encoding=windows-1250"),
    ),
    (
        "merged-name.xlsx",
        "column B may have them",
        Some("columns=A:given_name,B:family_name"),
    ),
];

#[test]
fn files_that_invite_a_wrong_guess_are_read_rightly_or_refused_with_the_cause() {
    let server = Server::start();
    let class = server.class();
    for case in cases(include_str!("../../../cases/rosters/expected.tsv")) {
        let [file, pupils, refusal] = case[..] else {
            panic!("{case:?}")
        };
        let mut reply = preview(&class, "", saved(file));
        if let Some((_, cause, remedy)) = REFUSALS.iter().find(|(name, ..)| *name == file) {
            assert_ne!(refusal, "no", "{file}");
            let detail = reply.refused(422, "invalid_roster").text("detail");
            assert!(detail.contains(cause), "{file}: {detail}");
            let Some(remedy) = remedy else { continue };
            reply = preview(&class, remedy, saved(file));
        }
        assert_eq!(names(&reply.is(200)).join("; "), pupils, "{file}");
    }
}

#[test]
fn awkward_sheets_neither_lose_nor_invent_a_child() {
    let server = Server::start();
    let class = server.class();
    let mut faults = vec![];
    for case in cases(include_str!("../../../cases/rosters.tsv")) {
        let [file, query, expected] = case[..] else {
            panic!("{case:?}")
        };
        let reply = preview(&class, query, file.replace("\\n", "\n"));
        let is_right = match expected.strip_prefix('!') {
            Some(cause) => reply.status == 422 && reply.json.text("detail").contains(cause),
            None => reply.status == 200 && names(&reply.json).join("; ") == expected,
        };
        if !is_right {
            faults.push(format!("{file} ?{query}\n  {}", reply.text));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_second_upload_finds_a_pupil_by_an_id_in_any_dress() {
    let server = Server::start();
    let class = server.class();
    for (stem, outcome) in [("apple", "renamed"), ("excel-id", "unchanged")] {
        let first = class.upload(saved(&format!("{stem}-1.csv"))).is(201);
        let second = class.upload(saved(&format!("{stem}-2.csv"))).is(201);
        assert_eq!(column(&second, "id"), column(&first, "id"));
        assert_eq!(column(&second, "outcome"), [outcome]);
    }
}

#[test]
fn usernames_are_transliterated() {
    let server = Server::start();
    let class = server.class();
    let usernames = |file| column(&preview(&class, "", saved(file)).is(200), "username");
    assert_eq!(
        usernames("latin-usernames.csv"),
        ["lucjaw", "jorna", "isiki"]
    );
    assert_eq!(usernames("cp1251.csv"), ["ivanp"]);
}

#[test]
fn even_one_western_name_in_windows_1252_is_read_rightly() {
    let server = Server::start();
    let class = server.class();
    let given_names = "Zoë José Renée Chloé Søren Åsa Jürgen François João Núria Iñaki Þóra Siân \
        Noël Éabha Ömer Anaïs Bjørn Inês Mª Ærø Päivi Märta Óscar Œdipe Šimon \
        O’Neil MacÉinrí ÉLOÏSE";
    for given in given_names.split(' ') {
        let file = format!("First name,Last name\r\n{given},Alpha\r\n");
        let (bytes, ..) = encoding_rs::WINDOWS_1252.encode(&file);
        let import = preview(&class, "", bytes).is(200);
        assert_eq!(names(&import), [format!("{given}|Alpha")]);
    }
}
