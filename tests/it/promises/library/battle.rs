//! `arithmus::games::battle`.

use arithmus::dice::Odds;
use arithmus::games::Refusal;
use arithmus::games::battle::{
    AttackOdds, AttackType, BattleSession, BattleSetup, BattleStart, Character, Enemy, Resistances,
    RollOutcome,
};

use super::traits::*;

const _: fn(&BattleSession, &str) -> Result<Vec<AttackOdds>, Refusal> = BattleSession::odds;

implements! {
    AttackType: Clone + Copy + Debug + PartialEq + Eq + Serialize + DeserializeOwned + ToSchema;
}

plain_enums! {
    AttackType { Physical, Fire, Magic }
}

structs! {
    AttackOdds: Debug + Serialize + ToSchema {
        attack_type: AttackType,
        resistance: u32,
        hit_chance: f64,
        finish_chance: f64,
        damage: Odds,
    }

    BattleSession: Clone + Debug + Serialize + ToSchema {
        character: Character,
        enemy: Enemy,
        add_base_attack: bool,
        setup: BattleSetup,
    }

    BattleSetup: Clone + Debug + Serialize + ToSchema {
        health: Vec<u32>,
        physical: Vec<u32>,
        fire: Vec<u32>,
        magic: Vec<u32>,
        base_attack: Vec<u32>,
    }

    BattleStart: Clone + Debug + DeserializeOwned + ToSchema {
        add_base_attack: Option<bool>,
    }

    Character: Clone + Debug + Serialize + ToSchema {
        health: u32,
        max_health: u32,
        resistances: Resistances,
    }

    Enemy: Clone + Debug + Serialize + ToSchema {
        base_attack: u32,
    }

    Resistances: Clone + Copy + Debug + Serialize + DeserializeOwned + ToSchema {
        physical: u32,
        fire: u32,
        magic: u32,
    }

    RollOutcome: Clone + Debug + Serialize + DeserializeOwned + ToSchema {
        dice: String,
        attack_type: AttackType,
        faces: Vec<u32>,
        sum: u32,
        base_attack_added: u32,
        resistance: u32,
        damage: u32,
        health_before: u32,
        health_after: u32,
        points: i64,
    }
}
