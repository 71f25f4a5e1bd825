//! OneRoster files as systems and spreadsheets save them.

use super::{changes, class_known_as, external_ids, imported};
use crate::support::district::Export;
use crate::support::{Fields, Server, json};

fn each_file(export: Export, save: impl Fn(&str, &str) -> (String, Vec<u8>)) -> Export {
    let files = export.0.iter();
    Export(
        files
            .map(|(name, bytes)| save(name, str::from_utf8(bytes).unwrap()))
            .collect(),
    )
}

fn resaved(save: impl Fn(&str) -> Vec<u8>) -> Export {
    each_file(Export::small(), |name, text| (name.into(), save(text)))
}

/// The small export, with its roles in a file of their own.
fn version_1_2() -> Export {
    let mut export = Export::small();
    export.0.remove("users.csv");
    export
        .with(
            "users.csv",
            "sourcedId,enabledUser,givenName,familyName,preferredGivenName,primaryOrgSourcedId\n\
             t1,true,Teacher,One,,s1\nt2,true,Teacher,Two,,s1\np1,true,Legal,Pupilone,Zoë,s1\n\
             p2,true,Second,Pupiltwo,,s1\np3,true,Third,Pupilthree,,s1\n\
             p4,true,Fourth,Pupilfour,,s2\ng1,true,Guardian,Pupilone,,s1",
        )
        .with(
            "roles.csv",
            "userSourcedId,roleType,role,endDate,orgSourcedId\n\
             t1,primary,teacher,,s1\nt1,secondary,parent,,s2\nt2,primary,teacher,,s1\n\
             t2,secondary,teacher,,s2\np1,primary,student,,s1\np2,primary,student,,s1\n\
             p3,primary,student,,s1\np4,primary,student,2001-01-01,s1\np4,primary,student,,s2\n\
             g1,primary,guardian,,s1",
        )
}

#[test]
fn however_it_was_saved_it_says_the_same() {
    let server = Server::start();
    let district = imported(&server);
    let in_a_folder =
        |name: &str, text: &str| (format!("Export/{}", name.to_uppercase()), text.into());
    let exports = [
        version_1_2(),
        resaved(|text| format!("\u{FEFF}{}\r\n,,,\r\n", text.replace('\n', "\r\n")).into()),
        resaved(|text| text.replace('\n', "\r").into()),
        resaved(|text| text.replace(',', ";").replace("s1;s2", "s1,s2").into()),
        resaved(|text| {
            text.replace(",student", ", Student ")
                .replace("true", "TRUE")
                .into()
        }),
        resaved(|text| encoding_rs::WINDOWS_1252.encode(text).0.into()),
        resaved(|text| {
            format!("\u{FEFF}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        }),
        each_file(Export::small(), in_a_folder).with("__MACOSX/Export/._users.csv", "junk"),
        Export::small()
            .with("users.csv", "t2,,true,s2,teacher,Teacher,Two")
            .with("enrollments.csv", "c1,p1,student,,"),
    ];
    for (at, export) in exports.iter().enumerate() {
        let import = district.import("dry_run=true", export);
        assert!(changes(&import).is_empty(), "{at}: {import}");
        assert_eq!(import["remarks"], json!([]), "{at}");
    }
}

#[test]
fn a_parent_is_never_a_pupil_and_a_pupil_never_teaches() {
    let server = Server::start();
    let district = server.district("District");
    let export = version_1_2()
        .with(
            "users.csv",
            "a1,true,Aide,One,,s1\na2,true,Office,Two,,s1\nb1,true,Both,Roles,,s1",
        )
        .with(
            "roles.csv",
            "a1,primary,aide,,s1\na2,primary,siteAdministrator,,s1",
        )
        .with(
            "roles.csv",
            "b1,primary,student,,s1\nb1,secondary,parent,,s1",
        )
        .with(
            "enrollments.csv",
            "c1,g1,student,,\nc1,g1,teacher,,\nc1,b1,student,,",
        )
        .with(
            "enrollments.csv",
            "c1,p3,teacher,,\nc1,a1,teacher,,\nc1,nobody,student,,",
        );
    let import = district.import("", &export);
    assert_eq!(
        import["left_out"],
        json!({ "guardian": 1, "parent": 1, "siteadministrator": 1 })
    );
    assert_eq!(import.int("remark_count"), 6);
    let class = class_known_as(&district, "c1");
    assert_eq!(external_ids(&class.pupils()), ["p1", "p2"]);
    assert_eq!(
        external_ids(&district.all(&class.at("/teachers"))),
        ["a1", "t1"]
    );
    assert_eq!(
        external_ids(&district.all("/v1/pupils")),
        ["p1", "p2", "p3", "p4"]
    );
    assert!(district.all("/v1/users?role=admin").is_empty());
}

#[test]
fn an_enrolment_counts_between_its_dates_but_a_class_out_of_term_keeps_its_pupils() {
    let server = Server::start();
    let district = server.district("District");
    let export = Export::small()
        .replacing(
            "enrollments.csv",
            "c1,p1,student,,",
            "c1,p1,student,,2001-01-01",
        )
        .replacing(
            "enrollments.csv",
            "c2,p3,student,,",
            "c2,p3,student,2001-01-01,2001-07-01",
        )
        .replacing(
            "enrollments.csv",
            "c3,p4,student,,",
            "c3,p4,student,2090-09-01,",
        )
        .with(
            "enrollments.csv",
            "c1,p3,student,2090-01-01,\nc2,p1,student,2001-01-01,2001-03-01",
        );
    district.import("", &export);
    let pupils = ["c1", "c2", "c3"].map(|id| external_ids(&class_known_as(&district, id).pupils()));
    assert_eq!(pupils, [["p2"], ["p3"], ["p4"]]);
}

#[test]
fn one_enrolment_without_dates_empties_no_class_that_is_out_of_term() {
    let server = Server::start();
    let district = server.district("District");
    for dates in ["2001-01-01,2001-07-01", "2090-01-01,2090-07-01"] {
        let export = Export::large(1, 25)
            .replacing("enrollments.csv", ",,", &format!(",{dates}"))
            .with("enrollments.csv", "c0,p0,student,,");
        district.import("", &export);
        let class = class_known_as(&district.sign_on("teacher", "t0"), "c0");
        assert_eq!(class.pupils().len(), 25, "{dates}");
    }
}

#[test]
fn a_role_that_has_ended_ends_its_enrolments() {
    let server = Server::start();
    let district = imported(&server);
    let export = version_1_2()
        .replacing(
            "roles.csv",
            "p1,primary,student,,",
            "p1,primary,student,2001-01-01,",
        )
        .replacing(
            "roles.csv",
            "t2,primary,teacher,,",
            "t2,primary,teacher,2001-01-01,",
        );
    let expected = [
        "teachers removed 1",
        "pupils removed 1",
        "enrolments removed 2",
    ];
    assert_eq!(changes(&district.import("", &export)), expected);
    district.sign_on("teacher", "t2");
}

#[test]
fn an_option_that_is_sent_in_the_form_is_refused_rather_than_ignored() {
    let server = Server::start();
    let district = server.district("District");
    let field =
        |name: &str| format!("\r\n--b\r\nContent-Disposition: form-data; name={name}\r\n\r\n");
    let form = [
        field("file").into(),
        Export::small().zip(),
        (field("dry_run") + "true\r\n--b--").into(),
    ];
    district
        .send(
            "POST",
            "/v1/imports",
            "multipart/form-data; boundary=b",
            form.concat(),
        )
        .blames("/dry_run");
}

#[test]
fn a_row_with_no_usable_name_makes_no_leaver() {
    let server = Server::start();
    let district = imported(&server);
    let export = Export::small()
        .replacing("users.csv", "Zoë,Pupilone", ",")
        .with("users.csv", "p5,,true,s1,student,,");
    let import = district.import("", &export);
    assert!(changes(&import).is_empty());
    assert_eq!(import.int("remark_count"), 2);
}

#[test]
fn a_file_that_could_be_misread_is_refused_with_its_cause() {
    let server = Server::start();
    let district = server.district("District");
    let users = |from, to| Export::small().replacing("users.csv", from, to);
    let mut lacking = Export::small();
    lacking.0.remove("classes.csv");
    let mut garbled = users("Zoë", "Pa#ek");
    garbled
        .0
        .values_mut()
        .flatten()
        .filter(|byte| **byte == b'#')
        .for_each(|byte| *byte = 0xA4);
    let cases = [
        (lacking, "no classes.csv"),
        (Export::empty(), "type `school`"),
        (
            Export::small().replacing("manifest.csv", "bulk", "delta"),
            "only changes",
        ),
        (
            Export::small().with("old/users.csv", ""),
            "more than one users.csv",
        ),
        (users("givenName", "first"), "`givenName`"),
        (users("Second,", "\"Second,"), "Row 5 of users.csv"),
        (users("Second,", "Second, Jr,"), "Row 5 of users.csv"),
        (
            Export::small().with("users.csv", "p5,,tr"),
            "Row 9 of users.csv",
        ),
        (users("p2,", "p1,"), "Rows 4 and 5"),
        (users("p2,", "1.23457E+11,"), "rounded"),
        (users("p2,", ","), "`sourcedId` in row 5"),
        (garbled, "`?encoding=`"),
        (
            Export::small().with("enrollments.csv", "c1,p3,student,01/02/2027,"),
            "`beginDate`",
        ),
        (
            Export::small().with("users.csv", &"\n".repeat(1_000_001)),
            "rows",
        ),
    ];
    for (export, cause) in cases {
        let problem = district
            .upload_export("", &export)
            .refused(422, "invalid_roster");
        assert!(problem.text("detail").contains(cause), "{cause}: {problem}");
    }
    let whole = Export::small().zip();
    for file in [&whole[..whole.len() / 2], b"sourcedId,name", b""] {
        let problem = district
            .post_file("/v1/imports", file)
            .refused(422, "invalid_roster");
        assert!(problem.text("detail").contains("not a zip"));
    }
    assert!(district.all("/v1/imports").is_empty());
}

#[test]
fn the_limit_on_size_holds_unpacked_even_if_the_zip_lies() {
    let server = Server::start();
    let district = server.district("District");
    const SIZE: u32 = (128 << 20) + 1;
    let mut export = Export::small();
    export
        .0
        .insert("users.csv".into(), vec![b' '; SIZE as usize]);
    let honest = export.zip();
    let mut lying = honest.clone();
    for at in 0..honest.len() - 4 {
        if honest[at..at + 4] == SIZE.to_le_bytes() {
            lying[at..at + 4].copy_from_slice(&100_u32.to_le_bytes());
        }
    }
    assert!(honest.len() < 1 << 20 && lying != honest);
    for zip in [honest, lying] {
        district
            .post_file("/v1/imports", &zip)
            .refused(422, "invalid_roster");
    }
}
