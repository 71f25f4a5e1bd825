//! A grade is what the answers before the pupil's due time earned, whatever happened in between.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::support::oracle::solutions;
use crate::support::school::{in_days, just_now};
use crate::support::{Fields, Server, Value, json};

fn drill() -> Value {
    json!({ "game": "drill", "options": { "level": 1 }, "title": "Sums", "max_attempts": 3 })
}

#[test]
fn an_extension_counts_every_answer_whether_or_not_the_pupil_finished() {
    let server = Server::start();
    let class = server.class();
    let pupils = ["Finisher", "Stopper"].map(|name| class.pupil(name));
    let work = class.assign(drill());
    let marks = || pupils.each_ref().map(|pupil| class.mark(&work, pupil));
    let mut games = pupils.each_ref().map(|pupil| pupil.attempt(&work).is(201));
    for (pupil, game) in pupils.iter().zip(&mut games) {
        pupil.answer_many(game, 4, true);
    }
    assert_eq!(marks(), ["40 playing", "40 playing"]);

    let first_due_time = just_now();
    class.edit(&work, json!({ "due_at": first_due_time }));
    pupils[0].answer_many(&mut games[0], 6, true);
    pupils[1].answer_many(&mut games[1], 5, true);
    assert_eq!(marks(), ["40 late", "40 late"]);
    assert_eq!(games[1]["too_late_to_count"], true);
    let id = work.rsplit('/').next().unwrap();
    let answers = format!("{}/answers?assignment_id={id}", class.place_of(&pupils[1]));
    let late = class
        .teacher
        .all(&answers)
        .into_iter()
        .map(|answer| answer["late"] == true);
    assert!(late.eq([[true; 5].as_slice(), &[false; 4]].concat()));
    let report = pupils[0].get(&games[0].at("/report")).is(200);
    for told in [report, class.result(&work, &pupils[0])] {
        let figures = ["grade", "late_answers", "grade_with_late_answers"];
        assert_eq!(
            figures.map(|name| told[name].as_f64().unwrap()),
            [40.0, 6.0, 100.0]
        );
    }

    class.edit(&work, json!({ "due_at": in_days(7) }));
    assert_eq!(marks(), ["100 finished", "90 playing"]);
    class.edit(&work, json!({ "due_at": just_now() }));
    assert_eq!(marks(), ["100 finished", "90 late"]);
    class.edit(&work, json!({ "due_at": first_due_time }));
    assert_eq!(marks(), ["40 late", "40 late"]);
    let export = pupils[0].get("/v1/me/export").is(200);
    assert_eq!(export["attempts"][0]["grade"], 40.0);
}

#[test]
fn a_puzzles_late_moves_and_its_bonuses_earn_no_marks() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Pupil");
    let work = class.assign(json!({ "game": "puzzle" }));
    let puzzle = pupil.attempt(&work).is(201);
    let solution = solutions(&puzzle).remove(0);
    for (cell, digit) in solution[..5].iter().enumerate() {
        pupil.put(&puzzle, cell, *digit).is(201);
    }
    pupil.put(&puzzle, 5, (solution[5] + 1) % 10).is(201);
    pupil.put(&puzzle, 5, solution[5]).is(201);
    class.edit(&work, json!({ "due_at": just_now() }));
    pupil.solve(&puzzle);
    assert_eq!(class.mark(&work, &pupil), "23.96 late", "115 of 480");
    let result = class.result(&work, &pupil);
    assert_eq!(result["grade_with_late_answers"], 98.96, "475 of 480");
    class.edit(&work, json!({ "no_due_time": true }));
    assert_eq!(class.mark(&work, &pupil), "98.96 finished");
}

#[test]
fn the_gradebook_and_its_csv_say_how_each_grade_stands() {
    let server = Server::start();
    let class = server.class();
    let [done, excused, idle, playing, quitter] =
        ["Done", "Excused", "Idle", "Playing", "Quitter"].map(|name| class.pupil(name));
    let work = class.assign(drill());
    done.finish(done.attempt(&work).is(201), 2);
    excused.finish(excused.attempt(&work).is(201), 9);
    class
        .allow(&work, &excused, json!({ "excused": true }))
        .is(200);
    playing.attempt(&work).is(201);
    let abandoned = quitter.attempt(&work).is(201);
    quitter.post(&abandoned.at("/quit"), json!({})).is(200);
    let rows = || {
        let csv = class.teacher.get(&class.at("/gradebook?format=csv")).text;
        let short = |line: &str| line.split(',').collect::<Vec<_>>()[2..4].join(" ");
        csv.lines().map(short).collect::<Vec<_>>()
    };
    assert_eq!(
        rows(),
        [
            "Sums Sums: status",
            "80 finished",
            " excused",
            " not_started",
            "0 playing",
            "0 quit"
        ]
    );
    class.edit(&work, json!({ "due_at": just_now() }));
    assert_eq!(
        rows()[1..],
        ["80 finished", " excused", " missing", "0 late", "0 quit"]
    );
    assert_eq!(idle.get(&work).is(200)["can_start"], false);
    let newcomer = class.pupil("Newcomer");
    assert_eq!(
        class.mark(&work, &newcomer),
        "not_started",
        "it was due before they came"
    );
}

#[test]
fn a_try_in_progress_doesnt_replace_the_latest_grade() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Pupil");
    let work = class.assign(drill());
    class.edit(&work, json!({ "grading": "latest" }));
    pupil.finish(pupil.attempt(&work).is(201), 1);
    let between_tries = just_now();
    let second = pupil.attempt(&work).is(201);
    assert_eq!(class.mark(&work, &pupil), "90 playing");
    pupil.finish(second, 3);
    assert_eq!(class.mark(&work, &pupil), "70 finished");
    let attempts = class.teacher.all(&format!("{work}/attempts?limit=1"));
    let shown = |attempt: &Value| json!([attempt["number"], attempt["grade"], attempt["counts"]]);
    assert_eq!(
        attempts.iter().map(shown).collect::<Value>(),
        json!([[2, 70.0, true], [1, 90.0, false]])
    );
    class.edit(&work, json!({ "due_at": between_tries }));
    assert_eq!(class.mark(&work, &pupil), "90 finished");
    let if_extended = || class.result(&work, &pupil)["grade_with_late_answers"].take();
    assert_eq!(if_extended(), 70.0);
    class.edit(&work, json!({ "grading": "best" }));
    assert!(if_extended().is_null(), "the late try is no better");
}

/// Two replicas take turns, and the grade is checked against a count kept here.
#[test]
fn any_mix_of_answers_and_changes_of_due_time_gives_the_grade_of_the_answers_in_time() {
    let server = Server::start();
    let replica = server.replica();
    let class = server.class();
    let pupil = class.pupil("Pupil");
    let mut rng = ChaCha8Rng::seed_from_u64(14);
    for _ in 0..4 {
        let work = class.assign(drill());
        let mut game = pupil.attempt(&work).is(201);
        // Each past moment, with the grade that had been earned by then.
        let mut moments = vec![(just_now(), 0)];
        let mut earned = 0;
        let mut frozen = None;
        while game["status"] == "active" {
            let player = pupil.via([&server, &replica][rng.random_range(0..2)]);
            let is_hinted = rng.random_bool(0.2);
            if is_hinted {
                player.post(&game.at("/hints"), json!({})).is(201);
            }
            let is_right = rng.random_bool(0.7);
            player.answer(&mut game, is_right);
            earned += 10 * i32::from(is_right && !is_hinted);
            moments.push((just_now(), earned));
            let (moment, by_then) = &moments[rng.random_range(0..moments.len())];
            match rng.random_range(0..4) {
                0 => {
                    class.edit(&work, json!({ "due_at": moment }));
                    frozen = Some(*by_then);
                }
                1 => {
                    class.edit(&work, json!({ "due_at": in_days(1) }));
                    frozen = None;
                }
                _ => {}
            }
            let expected = f64::from(frozen.unwrap_or(earned));
            assert_eq!(class.result(&work, &pupil)["grade"], expected);
            assert_eq!(player.get(&work).is(200)["result"]["grade"], expected);
            assert_eq!(player.get(&game.at("/report")).is(200)["grade"], expected);
        }
    }
}
