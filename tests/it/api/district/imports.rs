//! A district's imports, night after night.

use super::{NOTHING, changes, class_known_as, external_ids, imported};
use crate::support::district::Export;
use crate::support::school::Class;
use crate::support::{Fields, Server, json};

#[test]
fn a_dry_run_counts_what_the_import_does_and_a_second_run_changes_nothing() {
    let server = Server::start();
    let district = server.district("District");
    let expected = [
        "schools added 2",
        "classes added 3",
        "teachers added 3",
        "pupils added 4",
        "enrolments added 7",
    ];
    assert_eq!(
        changes(&district.import("dry_run=true", &Export::small())),
        expected
    );
    assert!(district.all("/v1/schools").is_empty() && district.events("").is_empty());

    let import = district.import("", &Export::small());
    assert_eq!(changes(&import), expected);
    assert_eq!(
        (&import["left_out"], import.int("progress")),
        (&json!({ "guardian": 1 }), 100)
    );
    assert_eq!(server.db.tables_holding("Guardian"), NOTHING);
    assert_eq!(server.db.number("SELECT COUNT(*) FROM import_parts"), 0);
    let class = class_known_as(&district.sign_on("teacher", "t1"), "c1");
    assert_eq!(class.report("")["year"], 4);
    assert_eq!(external_ids(&class.pupils()), ["p1", "p2"]);

    let mut cursor = String::new();
    district.follow("", &mut cursor);
    let stored = || {
        ["users", "classes", "members"]
            .map(|table| server.db.sql(&format!("SELECT * FROM {table}")))
    };
    let before = stored();
    assert_eq!(changes(&district.import("", &Export::small())), NOTHING);
    assert!(stored() == before && district.follow("", &mut cursor).is_empty());

    let cards = class.teacher.post(&class.at("/cards"), json!({})).is(201);
    assert_eq!(cards["cards"][0]["username"], "zoep");
    district.import(
        "",
        &Export::small().with("enrollments.csv", "c1,p3,student,,"),
    );
    let have_cards = Vec::from_iter(class.pupils().iter().map(|pupil| pupil["has_card"] == true));
    assert_eq!(have_cards, [true, true, false]);
    let first_cards = district.post(&class.at("/cards"), json!({ "only_first_cards": true }));
    assert_eq!(first_cards.is(201).list("cards").len(), 1);
    class.sign_in(&cards["cards"][0]).is(200);
}

#[test]
fn a_leaver_is_shut_out_and_comes_back_with_their_grades() {
    let server = Server::start();
    let district = imported(&server);
    let (teacher, pupil) = (
        district.sign_on("teacher", "t1"),
        district.sign_on("player", "p1"),
    );
    let class = class_known_as(&district, "c1");
    let club = Class::new(&teacher);
    let form = json!({ "given_name": "Zoë", "family_name": "Pupilone", "external_id": "p1" });
    district.post(&club.at("/pupils"), form).is(201);
    let work = class.assign(json!({ "game": "practice" }));
    pupil.finish(pupil.attempt(&work).is(201), 1);

    let smaller = Export::small()
        .without("p1")
        .replacing("users.csv", "t1,,true", "t1,,false");
    let expected = [
        "teachers removed 1",
        "pupils removed 1",
        "enrolments removed 3",
    ];
    let preview = district.import("dry_run=true", &smaller);
    assert_eq!(changes(&preview), expected);
    let leavers = district.all(&format!("/v1/imports/{}/leavers", preview.text("id")));
    assert_eq!(external_ids(&leavers), ["p1", "t1"]);
    pupil.get("/v1/me").is(200);

    assert_eq!(changes(&district.import("", &smaller)), expected);
    assert_eq!(changes(&district.import("", &smaller)), NOTHING);
    for (leaver, role, id) in [(&pupil, "player", "p1"), (&teacher, "teacher", "t1")] {
        leaver.get("/v1/me").is(401);
        district.try_sign_on(role, id).refused(403, "forbidden");
    }
    assert_eq!(external_ids(&class.pupils()), ["p2"]);
    assert!(club.run_by(&district).pupils().is_empty());
    assert_eq!(district.events("user.left").len(), 2);

    let back = changes(&district.import("", &Export::small()));
    assert_eq!(
        back,
        ["teachers added 1", "pupils added 1", "enrolments added 2"]
    );
    assert_eq!(district.sign_on("player", "p1").id(), pupil.id());
    assert_eq!(
        class
            .run_by(&district.sign_on("teacher", "t1"))
            .mark(&work, &pupil),
        "90 finished"
    );
}

#[test]
fn a_pupil_who_changes_class_takes_their_history_and_one_who_changes_school_is_found_there() {
    let server = Server::start();
    let district = imported(&server);
    let [mover, before] = ["p1", "p2"].map(|id| district.sign_on("player", id));
    let [old, new] = ["c1", "c2"].map(|id| class_known_as(&district, id));
    let work = old.assign(json!({ "game": "practice" }));
    mover.finish(mover.attempt(&work).is(201), 1);
    old.edit(&old.place_of(&mover), json!({ "extra_puzzle_seconds": 60 }));
    let moved = Export::small()
        .replacing("enrollments.csv", "c1,p1", "c2,p1")
        .replacing("enrollments.csv", "c1,p2", "c3,p2")
        .replacing("users.csv", "p2,,true,s1", "p2,,true,s2");
    let expected = [
        "pupils added 1",
        "pupils removed 1",
        "enrolments added 2",
        "enrolments removed 2",
    ];
    assert_eq!(changes(&district.import("", &moved)), expected);
    assert_eq!(changes(&district.import("", &moved)), NOTHING);
    assert_eq!(district.find("pupils", "p1")["kept_by"]["name"], "Herons");
    let progress = district
        .get(&format!("{}/progress", new.place_of(&mover)))
        .is(200);
    assert_eq!(progress["grades"][0]["result"]["grade"], 90.0);
    assert_eq!(progress["weeks"][0].int("questions"), 10);
    assert_eq!(
        district
            .get(&new.place_of(&mover))
            .is(200)
            .int("extra_puzzle_seconds"),
        60
    );
    let after = district.sign_on("player", "p2");
    assert_ne!(after.id(), before.id());
    assert_eq!(
        after.tokens["user"]["school_id"],
        district.find("schools", "s2")["id"]
    );
}

#[test]
fn a_new_year_archives_the_old_classes_whole() {
    let server = Server::start();
    let district = imported(&server);
    let class = class_known_as(&district, "c1");
    let pupil = district.sign_on("player", "p2");
    let work = class.assign(json!({ "game": "practice" }));
    pupil.answer_many(&mut pupil.attempt(&work).is(201), 2, true);
    let next_year = Export::small()
        .without("p2")
        .replacing("classes.csv", "c1,", "c9,")
        .replacing("enrollments.csv", "c1,", "c9,");
    let expected = [
        "classes added 1",
        "classes removed 1",
        "pupils removed 1",
        "enrolments added 2",
    ];
    assert_eq!(changes(&district.import("", &next_year)), expected);
    assert_eq!(changes(&district.import("", &next_year)), NOTHING);
    assert_eq!(class.report("")["archived"], true);
    assert_eq!(class.mark(&work, &pupil), "20 unfinished");
    assert_eq!(
        district.events("grade.changed")[0]["data"]["status"],
        "unfinished"
    );
    assert_eq!(
        district.find("pupils", "p1")["kept_by"]["id"],
        district.find("classes", "c9")["id"]
    );
    district.try_sign_on("player", "p2").is(403);

    district.import("", &Export::small());
    assert_eq!(class.mark(&work, &pupil), "20 playing");
}

#[test]
fn an_export_that_loses_most_of_a_school_changes_nothing_unless_it_is_allowed() {
    let server = Server::start();
    let district = server.district("District");
    district.import("", &Export::large(2, 100));
    let mut no_enrolments = Export::large(2, 100).replacing("orgs.csv", "School 0", "Renamed");
    no_enrolments.0.insert(
        "enrollments.csv".into(),
        Export::empty().0["enrollments.csv"].clone(),
    );
    let no_teachers = Export::large(2, 100).without("teacher");
    for (export, loss) in [
        (&no_enrolments, "52 of its 52 enrolments"),
        (&no_teachers, "2 of its 2 teachers"),
    ] {
        let import = district.import("dry_run=true", export);
        assert_eq!(import["status"], "failed");
        assert!(import.text("error").contains(loss), "{import}");
    }
    assert_eq!(
        district.import("dry_run=true", &Export::large(2, 60))["status"],
        "done"
    );
    let refused = district.import("", &no_enrolments);
    assert_eq!(refused["status"], "failed");
    assert_eq!(district.find("schools", "s0")["name"], "School 0");
    assert!(district.events("pupil.removed").is_empty());
    let allowed = district.import("allow_large_losses=true", &no_enrolments);
    assert_eq!(
        changes(&allowed),
        ["schools updated 1", "enrolments removed 104"]
    );
}

#[test]
fn an_account_moves_on_from_a_class_that_is_over() {
    let server = Server::start();
    let district = server.district("District");
    let over = Export::small().replacing(
        "enrollments.csv",
        "c2,p3,student,,",
        "c2,p3,student,,2001-07-01",
    );
    district.import("", &over);
    assert_eq!(district.find("pupils", "p3")["kept_by"]["name"], "Herons");
    district.import("", &over.with("enrollments.csv", "c1,p3,student,,"));
    assert_eq!(district.find("pupils", "p3")["kept_by"]["name"], "Otters");
}

#[test]
fn a_leaver_stays_in_a_class_that_is_over_or_archived_but_gets_no_way_in_by_it() {
    let server = Server::start();
    let district = imported(&server);
    let over = Export::small().replacing(
        "enrollments.csv",
        "c2,p3,student,,",
        "c2,p3,student,,2001-07-01",
    );
    let later = over
        .replacing("users.csv", "p3,,true,s1", "p3,,true,s2")
        .without("c1")
        .without("p1");
    district.import("", &later);
    let [archived, over] = ["c1", "c2"].map(|id| class_known_as(&district, id));
    archived.edit(&archived.path, json!({ "archived": false }));
    assert_eq!(changes(&district.import("", &later)), NOTHING);
    assert_eq!(external_ids(&archived.pupils()), ["p1", "p2"]);
    assert_eq!(external_ids(&over.pupils()), ["p3"]);
    district.try_sign_on("player", "p1").is(403);
    let south = district.find("schools", "s2");
    assert_eq!(
        district.sign_on("player", "p3").tokens["user"]["school_id"],
        south["id"]
    );

    let form = json!({ "given_name": "Zoë", "family_name": "Pupilone", "external_id": "p1" });
    district.post(&over.at("/pupils"), form).is(201);
    district.sign_on("player", "p1");
}
