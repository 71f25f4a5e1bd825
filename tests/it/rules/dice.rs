use std::collections::HashMap;

use arithmus::dice::{DiceError, Notation, Odds};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::{Table, cases};

fn odds(notation: &str) -> Odds {
    Notation::parse(notation).unwrap().odds().unwrap()
}

fn roll(notation: &str, faces: &str) -> Result<arithmus::dice::Rolled, DiceError> {
    let mut faces = faces.split_whitespace().map(|face| face.parse().unwrap());
    let rolled = Notation::parse(notation)?.roll_with(|_, _| faces.next().unwrap());
    assert_eq!(faces.next(), None, "{notation} left a face unused");
    Ok(rolled)
}

#[test]
fn given_faces_make_the_given_totals() {
    for case in cases(include_str!("../../cases/dice.tsv")) {
        assert_eq!(
            roll(case[0], case[1]).map_or("refused".into(), |rolled| rolled.total.to_string()),
            case[2],
            "{case:?}"
        );
    }
}

#[test]
fn the_text_form_shows_what_happened_to_each_die() {
    assert_eq!(
        roll("3d6kh2dl1", "4 2 2").unwrap().text,
        "3d6kh2dl1 [4, 2, 2d] = 6"
    );
    assert_eq!(
        roll("2d6r1!>5>3 + 1", "1 6 4 2").unwrap().text,
        "2d6r1!>5>3 [1r 6!*, 4*, 2] + 1 = 3"
    );
    assert_eq!(
        roll("{d6!!, 3}kl", "6 1").unwrap().text,
        "{d6!! [6!+1→7] = 7d, 3 = 3}kl = 3"
    );
}

#[test]
fn errors_say_where_and_what_was_expected() {
    for (notation, position) in [
        ("2d", 2),
        ("2d6 + ", 6),
        ("(2d6", 4),
        ("2d6 z", 4),
        ("1 2", 2),
        ("d6!!!", 4),
        ("", 0),
    ] {
        let Err(DiceError::Syntax { position: at, .. }) = Notation::parse(notation) else {
            panic!("{notation} has no syntax error")
        };
        assert_eq!(at, position, "{notation}");
    }
}

#[test]
fn known_means_and_bounds_come_out_exactly() {
    let means = [
        ("4d6kh3", 15869.0 / 1296.0),
        ("(3D6+30)*5", 202.5),
        ("10d10!", 55.0 / 0.9),
        ("d6!p", 4.0),
        ("1000d20", 10500.0),
        ("4dF", 0.0),
    ];
    for (notation, mean) in means {
        assert!(
            (odds(notation).mean - mean).abs() < 1e-9,
            "{notation}: {}",
            odds(notation).mean
        );
    }
    assert!((odds("20d20kh10").mean - 152.535714).abs() < 1e-6);
    let has_bounds = |notation, min, max| {
        let odds = odds(notation);
        assert_eq!(odds.min, min, "{notation}");
        assert_eq!(odds.max, max, "{notation}");
    };
    has_bounds("1d6-1d6", -5, Some(5));
    has_bounds("1000d6", 1000, Some(6000));
    has_bounds("d6!", 1, None);
    has_bounds("4d6!kh3", 3, Some(18));
    has_bounds("100d20kh50", 50, Some(1000));
    for notation in ["100d6!", "d6!!", "3d6!pkh2", "1000d2!"] {
        let odds = odds(notation);
        let chances = odds.outcomes.iter().map(|outcome| outcome.probability);
        let missing = 1.0 - chances.sum::<f64>();
        assert!(odds.truncated, "{notation}");
        assert!(missing.abs() < 1e-12, "{notation}: {missing}");
    }
}

#[test]
fn too_much_is_refused_before_any_work() {
    let deep = format!("{}1{}", "(".repeat(30), ")".repeat(30));
    for notation in [
        "1001d6",
        "600d6+600d6",
        "d10001",
        "d1000r<1000",
        "1000d20r<20",
        &deep,
        &"1+".repeat(300),
    ] {
        assert!(
            matches!(Notation::parse(notation), Err(DiceError::TooLarge(_))),
            "{notation}"
        );
    }
    for notation in [
        "1000d10000",
        "1000d20kh500",
        "d10000*d10000",
        "200d6!pkh100",
        "d100!>1",
    ] {
        assert!(
            matches!(
                Notation::parse(notation).unwrap().odds(),
                Err(DiceError::TooLarge(_))
            ),
            "{notation}"
        );
    }
}

fn pool(rng: &mut impl RngExt) -> String {
    let choices: [&[&str]; 7] = [
        &["1", "2", "3", "5"],
        &["d2", "d4", "d6", "d10", "dF"],
        &["", "", "r", "ro<3", "r2"],
        &["", "", "!", "!!", "!p", "!>3", "!p=1"],
        &["", "", "", "min2", "max3"],
        &["", "kh2", "kl1", "dl1", "dh1", "kh3dh1"],
        &["", "", "", "max9>=3", "max9>2f1"],
    ];
    choices.map(|choice| *choice.choose(rng).unwrap()).concat()
}

#[test]
fn the_roller_and_the_odds_agree() {
    const ROLLS: f64 = 1500.0;
    let rng = &mut Table::new(7).rng;
    let mut compared = 0;
    for round in 0..200 {
        let a = pool(rng);
        let b = pool(rng);
        let text = match round % 4 {
            0 => a,
            1 => format!("{a} - {b}"),
            2 => format!("{{{a}, {b}, 3}}kh2"),
            _ => format!("-{a} / d3"),
        };
        let Ok((odds, notation)) =
            Notation::parse(&text).and_then(|notation| Ok((notation.odds()?, notation)))
        else {
            continue;
        };
        let mut seen = HashMap::<i64, f64>::new();
        (0..ROLLS as usize).for_each(|_| *seen.entry(notation.roll(rng).total).or_default() += 1.0);
        assert!(
            seen.keys()
                .all(|total| odds.outcomes.iter().any(|outcome| outcome.value == *total)),
            "{text} rolled the impossible"
        );
        for outcome in &odds.outcomes {
            let share = seen
                .iter()
                .filter(|(total, _)| **total >= outcome.value)
                .map(|(_, count)| count)
                .sum::<f64>()
                / ROLLS;
            assert!(
                (share - outcome.at_least).abs() < 2.5 / ROLLS.sqrt(),
                "{text}: {share} against {outcome:?}"
            );
        }
        compared += 1;
    }
    assert!(compared > 110, "{compared}");
}
