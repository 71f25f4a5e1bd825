//! Where an import meets what a school made or changed by hand.

use super::{NOTHING, changes, class_known_as, external_ids, imported};
use crate::support::district::Export;
use crate::support::school::Class;
use crate::support::{Fields, Server, json};

#[test]
fn what_teachers_do_by_hand_stands_until_the_export_itself_changes() {
    let server = Server::start();
    let district = imported(&server);
    let class = class_known_as(&district.sign_on("teacher", "t1"), "c1");
    class.pupil("Visitor");
    class
        .teacher
        .post(&class.at("/teachers"), json!({ "external_id": "t2" }))
        .is(201);
    class.edit(&class.path, json!({ "name": "Mine" }));
    class.edit(
        &class.member(&district.find("pupils", "p1")),
        json!({ "given_name": "Zo" }),
    );
    for path in [
        class.path.clone(),
        class.member(&district.find("pupils", "p1")),
    ] {
        class
            .teacher
            .patch(&path, json!({ "external_id": "17" }))
            .refused(403, "forbidden");
    }
    class
        .teacher
        .post(&class.at("/rollover"), json!({ "name": "Next" }))
        .is(409);
    let other = class_known_as(&district, "c2");
    other.edit(&other.path, json!({ "archived": true }));
    assert_eq!(changes(&district.import("", &Export::small())), NOTHING);
    assert_eq!(external_ids(&class.pupils()), ["-", "p1", "p2"]);
    assert_eq!(class.teacher.all(&class.at("/teachers")).len(), 2);
    assert_eq!(district.find("pupils", "p1")["name"], "Zo Pupilone");

    let renamed = Export::small()
        .replacing("users.csv", "Zoë,Pupilone", "Zoë,Newname")
        .replacing("classes.csv", "Otters", "Seals")
        .replacing("orgs.csv", "North", "South");
    let expected = ["schools updated 1", "classes updated 1", "pupils updated 1"];
    assert_eq!(changes(&district.import("", &renamed)), expected);
    assert_eq!(district.find("pupils", "p1")["name"], "Zoë Newname");
    assert_eq!(class.report("")["name"], "Seals");
}

#[test]
fn a_school_that_was_run_by_hand_keeps_its_accounts_and_no_two_children_or_classes_are_merged() {
    let server = Server::start();
    server.db.cli(&["school", "add", "North"], "");
    let class = Class::new(&server.staff("teacher", "teacher", "North"));
    let pupils = class
        .upload("Student ID,Name\np1,Zoë Pupilone\np2,Someone Else\n")
        .is(201);
    let admins = Class::new(&server.staff("admin", "admin", "North"));
    class.edit(&class.path, json!({ "external_id": "c1" }));
    admins.edit(&admins.path, json!({ "external_id": "c2" }));
    let district = server.district("District");
    server
        .db
        .cli(&["district", "adopt", "District", "North"], "");
    let import = district.import("", &Export::small());
    assert_eq!(district.all("/v1/schools").len(), 2);
    assert_eq!(
        district.sign_on("player", "p1").id(),
        pupils["pupils"][0].text("id")
    );
    class.sign_in(&pupils["pupils"][0]).is(200);
    assert_eq!(
        district.sign_on("player", "p2").tokens["user"]["name"],
        "Second Pupiltwo"
    );
    assert_eq!(external_ids(&class.pupils()), ["-", "p1"]);
    class.sign_in(&pupils["pupils"][1]).is(200);
    assert_eq!(
        external_ids(&class_known_as(&district, "c1").pupils()),
        ["p1", "p2"]
    );
    assert_eq!(class.report("").get("external_id"), None);
    assert_eq!(class_known_as(&district, "c2").path, admins.path);
    let rows = Vec::from_iter(
        import
            .list("remarks")
            .iter()
            .map(|remark| (remark.text("file"), remark.int("row"))),
    );
    assert_eq!(rows, [("users.csv".into(), 5), ("classes.csv".into(), 2)]);
    let path = format!("/v1/imports/{}", import.text("id"));
    let in_spanish = district.asking_for("es").get(&path).is(200);
    assert!(in_spanish["remarks"][0].text("detail").contains("alumno"));
    assert_eq!(changes(&district.import("", &Export::small())), NOTHING);
}

#[test]
fn an_admin_who_was_made_by_hand_leaves_when_the_export_loses_them() {
    let server = Server::start();
    let district = imported(&server);
    let there = format!(
        "/v1/users?school_id={}",
        district.find("schools", "s1").text("id")
    );
    district
        .post(&there, json!({ "external_id": "a1", "role": "admin" }))
        .is(201);
    let office = "a1,,true,s1,administrator,Head,Teacher\na2,,true,s1,administrator,Office,Staff";
    assert_eq!(
        changes(&district.import("", &Export::small().with("users.csv", office))),
        ["teachers updated 1"]
    );
    let admin = district.sign_on("teacher", "a1");
    district.import("", &Export::small());
    admin.get("/v1/users").is(401);
    district.try_sign_on("teacher", "a1").is(403);
    district
        .patch(
            &format!("/v1/users/{}", admin.id()),
            json!({ "returned": true }),
        )
        .is(200);
    district.sign_on("teacher", "a1");
}

#[test]
fn a_pupils_number_in_a_teachers_list_never_stands_for_the_districts_id() {
    let server = Server::start();
    server.db.cli(&["school", "add", "North"], "");
    let class = Class::new(&server.staff("teacher", "teacher", "North"));
    class.enrol("Student ID,Name\n7,Zoë Pupilone\n");
    assert_eq!(external_ids(&class.pupils()), ["7"]);
    class.enrol("Student ID,Name\nS-100,Zoë Pupilone\n");
    assert_eq!(external_ids(&class.pupils()), ["S-100"]);

    let district = server.district("District");
    server
        .db
        .cli(&["district", "adopt", "District", "North"], "");
    let export = Export::small()
        .replacing(
            "users.csv",
            "p1,",
            "7,,true,s1,student,Zara,Pupilone\nS-100,",
        )
        .replacing("enrollments.csv", "p1,", "S-100,");
    for remarks in [1, 0] {
        assert_eq!(district.import("", &export).int("remark_count"), remarks);
        let names =
            ["7", "S-100"].map(|id| district.sign_on("player", id).tokens["user"].text("name"));
        assert_eq!(names, ["Zara Pupilone", "Zoë Pupilone"]);
        assert_eq!(external_ids(&class.pupils()), ["S-100"]);
    }
}

#[test]
fn a_teachers_upload_takes_no_id_from_an_imported_pupil() {
    let server = Server::start();
    let district = imported(&server);
    let before = district.sign_on("player", "p1");
    let class = class_known_as(&district.sign_on("teacher", "t1"), "c1");
    class
        .upload_with("matches=2:new", "Student ID,Name\np1,Someone Else\n")
        .is(201);
    assert_eq!(district.sign_on("player", "p1").id(), before.id());
}
