use crate::support::school::{in_days, just_now};
use crate::support::{Fields, Server, json};

#[test]
fn one_pupil_gets_another_try_and_an_extension_and_nobody_else_does() {
    let server = Server::start();
    let class = server.class();
    let [ill, other] = ["Ill", "Other"].map(|name| class.pupil(name));
    let work = class.assign(json!({ "game": "practice" }));
    ill.finish(ill.attempt(&work).is(201), 8);
    ill.attempt(&work).refused(409, "no_attempts_left");
    class.edit(&work, json!({ "due_at": just_now() }));

    let too_little = class
        .allow(&work, &ill, json!({ "extra_attempts": 1 }))
        .is(200);
    assert!(too_little["warnings"][0].to_string().contains("extension"));
    ill.attempt(&work).refused(409, "assignment_not_open");
    let next_week = in_days(7);
    let enough = json!({ "extra_attempts": 1, "due_at": next_week });
    assert_eq!(
        class.allow(&work, &ill, enough).is(200).get("warnings"),
        None
    );
    let own_view = ill.get(&work).is(200);
    assert_eq!(
        (&own_view["due_at"], own_view.int("max_attempts")),
        (&next_week, 2)
    );
    assert_eq!(own_view["can_start"], true);
    ill.finish(ill.attempt(&work).is(201), 1);
    ill.attempt(&work).refused(409, "no_attempts_left");
    other.attempt(&work).refused(409, "assignment_not_open");
    assert_eq!(other.get(&work).is(200).int("max_attempts"), 1);
    assert_eq!(class.mark(&work, &ill), "90 finished");
    let listed = class.teacher.all(&format!("{work}/pupils"));
    assert_eq!([0, 1].map(|at| listed[at].int("extra_attempts")), [1, 0]);
    assert_eq!(
        ill.get("/v1/me/export").is(200)["allowances"][0]["due_at"],
        next_week
    );

    class
        .teacher
        .delete(&format!("{work}/pupils/{}", ill.id()))
        .is(204);
    assert_eq!(
        class.mark(&work, &ill),
        "20 finished",
        "the second try was late"
    );
}

#[test]
fn an_extension_never_leaves_a_pupil_with_less_time_than_the_class() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Pupil");
    let [sooner, own, later] = [1, 2, 3].map(in_days);
    let work = class.assign(json!({ "game": "quiz", "due_at": sooner }));
    let due = || pupil.get(&work).is(200)["due_at"].take();
    class.allow(&work, &pupil, json!({ "due_at": own })).is(200);
    class.edit(&work, json!({ "due_at": later }));
    assert_eq!(due(), later);
    class
        .allow(&work, &pupil, json!({ "due_at": own, "extra_attempts": 1 }))
        .is(200);
    assert_eq!(due(), later);
    class.edit(&work, json!({ "no_due_time": true }));
    assert!(due().is_null());
    class.edit(&work, json!({ "due_at": sooner }));
    assert_eq!(due(), own);

    class.edit(&work, json!({ "due_at": later }));
    class.allow(&work, &pupil, json!({})).is(200);
    for class_due in [&later, &sooner] {
        class.edit(&work, json!({ "due_at": class_due }));
        class.allow(&work, &pupil, json!({ "due_at": own })).is(200);
        assert_eq!(due(), own);
    }
    class.edit(&work, json!({ "due_at": later }));
    assert_eq!(due(), later);

    let cut_short = class
        .allow(&work, &pupil, json!({ "due_at": just_now() }))
        .is(200);
    assert_eq!(cut_short.list("warnings").len(), 2);
    pupil.attempt(&work).refused(409, "assignment_not_open");
}

#[test]
fn an_excusal_hides_the_grade_until_it_is_taken_back() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Pupil");
    let work = class.assign(json!({ "game": "quiz", "max_attempts": 2 }));
    pupil.finish(pupil.attempt(&work).is(201), 2);
    class
        .allow(&work, &pupil, json!({ "excused": true }))
        .is(200);
    assert_eq!(class.mark(&work, &pupil), "excused");
    assert_eq!(
        pupil.all("/v1/me/assignments")[0]["result"]["status"],
        "excused"
    );
    pupil.attempt(&work).refused(409, "assignment_not_open");
    class
        .allow(&work, &pupil, json!({ "excused": false }))
        .is(200);
    assert_eq!(class.mark(&work, &pupil), "90 finished");
    class
        .allow(&work, &pupil, json!({ "extra_attempts": 101 }))
        .blames("/extra_attempts");
    class
        .allow(&work, &class.teacher, json!({}))
        .refused(404, "not_found");
}

#[test]
fn a_key_without_the_results_scope_gives_allowances_but_sees_no_grade() {
    let server = Server::start();
    let key = server
        .staff("admin", "admin", "Default")
        .api_key(json!(["classes"]));
    let class = crate::support::school::Class::new(&key);
    let pupil = class.pupil("Pupil");
    let work = class.assign(json!({ "game": "quiz" }));
    let allowed = class
        .allow(&work, &pupil, json!({ "extra_attempts": 1 }))
        .is(200);
    for shown in [allowed, key.all(&format!("{work}/pupils")).remove(0)] {
        assert_eq!(
            (shown.int("extra_attempts"), shown.get("result")),
            (1, None)
        );
    }
}
