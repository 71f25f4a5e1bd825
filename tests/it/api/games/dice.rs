//! The battle, free rolls and odds.

use crate::support::oracle::numbers_in;
use crate::support::{Fields, Server, json};

#[test]
fn a_battle_shows_each_die_and_each_step_of_the_sum() {
    let server = Server::start();
    let player = server.guest();
    for add_base_attack in [false, true] {
        let mut battle =
            player.start(json!({ "game": "battle", "add_base_attack": add_base_attack }));
        let added = battle["enemy"].int("base_attack") * i64::from(add_base_attack);
        let resistance = battle["character"]["resistances"].int("fire");
        let odds = player.get(&battle.at("/odds?dice=1d20")).is(200)["attacks"][1].take();
        let hitting_faces = (20 + added - resistance).min(20);
        let hit_chance = odds["hit_chance"].as_f64().unwrap();
        assert!((hit_chance - hitting_faces as f64 / 20.0).abs() < 1e-12);
        for dice in ["2d4", "3d6", "1d20", "1000d10"] {
            let roll = player.attack(&battle, dice).is(201);
            let faces: Vec<i64> = roll
                .list("faces")
                .iter()
                .map(|face| face.as_i64().unwrap())
                .collect();
            assert_eq!(faces.len() as i64, numbers_in(dice)[0]);
            assert!(
                faces
                    .iter()
                    .all(|face| (1..=numbers_in(dice)[1]).contains(face))
            );
            let damage = (faces.iter().sum::<i64>() + added - resistance).max(0);
            let health = battle["character"].int("health");
            assert_eq!(roll.int("damage"), damage);
            assert_eq!(roll.int("health_before"), health);
            assert_eq!(roll.int("health_after"), (health - damage).max(0));
            battle = roll["session"].clone();
            if battle["status"] != "active" {
                break;
            }
        }
        assert_eq!(battle.text("status"), "completed");
        assert_eq!(battle["score"], battle["character"]["max_health"]);
    }
    let battle = player.start(json!({ "game": "battle" }));
    for dice in ["2d12", "0d6", "1001d6", "d6", "2d", "2", "2d6+1"] {
        player.attack(&battle, dice).blames("/dice");
    }
    assert_eq!(
        player
            .post(&battle.at("/rolls"), json!({}))
            .refused(422, "invalid_field")["detail"],
        "`dice` is required. `attack_type` is required."
    );
    assert!(player.all(&battle.at("/rolls")).is_empty());
}

#[test]
fn free_rolls_are_stored_and_odds_are_exact() {
    let server = Server::start();
    let player = server.guest();
    let roll = player
        .post("/v1/rolls", json!({ "notation": "4d6kh3" }))
        .is(201);
    assert_eq!(
        player
            .get(&format!("/v1/rolls/{}", roll.text("id")))
            .is(200),
        roll
    );
    let dice = roll["pools"][0].list("dice").iter();
    let kept = dice.filter(|die| die["kept"] == true);
    let total: i64 = kept.map(|die| die.int("value")).sum();
    assert_eq!(total, roll.int("total"));
    assert_eq!(
        player
            .post("/v1/rolls", json!({ "notation": "2d6+" }))
            .refused(422, "invalid_notation")["position"],
        4
    );
    assert_eq!(
        player
            .post("/v1/odds", json!({ "notation": "2d2" }))
            .is(200)["outcomes"][1],
        json!({ "value": 3, "probability": 0.5, "at_least": 0.75 })
    );
    player
        .post("/v1/odds", json!({ "notation": "1000d1000" }))
        .refused(422, "too_complex");
}
