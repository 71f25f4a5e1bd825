//! Tabletop dice against a character's health and resistances.

use chrono::{DateTime, Utc};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::kit::{
    Action, Boards, Context, Figures, Game, Guide, Never, Picker, Pupil, Refusal, Rng, Standing,
    Statistics, Status, Traits, Turn,
};
pub use super::kit::{AttackType, RollOutcome};
use crate::dice::{Notation, Odds};
use crate::locales::{Phrase, Text, t};

const SIDES: [u32; 5] = [4, 6, 8, 10, 20];
const MAX_DICE: u32 = 1000;

#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BattleStart {
    /// Adds the enemy's base attack to each sum, before resistance.
    pub add_base_attack: Option<bool>,
}

impl BattleStart {
    pub fn with_add_base_attack(mut self, add_base_attack: bool) -> Self {
        self.add_base_attack = Some(add_base_attack);
        self
    }
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct BattleSession {
    pub character: Character,
    pub enemy: Enemy,
    pub add_base_attack: bool,
    pub setup: BattleSetup,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Character {
    pub health: u32,
    pub max_health: u32,
    pub resistances: Resistances,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Resistances {
    pub physical: u32,
    pub fire: u32,
    pub magic: u32,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Enemy {
    pub base_attack: u32,
}

/// The faces of the d20s that set the battle up.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct BattleSetup {
    pub health: Vec<u32>,
    pub physical: Vec<u32>,
    pub fire: Vec<u32>,
    pub magic: Vec<u32>,
    pub base_attack: Vec<u32>,
}

/// What one type of attack would do with the chosen dice.
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct AttackOdds {
    pub attack_type: AttackType,
    pub resistance: u32,
    /// The chance of doing any damage.
    pub hit_chance: f64,
    /// The chance of ending the battle.
    pub finish_chance: f64,
    pub damage: Odds,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Battle {
    health_dice: Vec<u32>,
    health: u32,
    resistances: Resistances,
    base_attack: u32,
    add_base_attack: bool,
}

impl Resistances {
    fn against(self, attack_type: AttackType) -> u32 {
        match attack_type {
            AttackType::Physical => self.physical,
            AttackType::Fire => self.fire,
            AttackType::Magic => self.magic,
        }
    }
}

impl Game for Battle {
    type Start = BattleStart;
    type View = BattleSession;
    type Question = Never;
    type Assigned = Never;

    const TRAITS: Traits = Traits {
        called: t!(battle_called),
        teaches: false,
        can_quit: true,
        slow_to_start: false,
        boards: Boards::None,
        statistics: Statistics::USUAL,
        picker: Picker {
            level_option: None,
            labels: &[],
        },
    };

    fn guide() -> Guide {
        Guide::new(
            "battle",
            t!(battle_title),
            t!(battle_welcome),
            t!(battle_rules),
        )
        .optional("add_base_attack", t!(battle_option_add_base_attack))
    }

    fn assign(never: Never, _: &Pupil) -> Result<BattleStart, Refusal> {
        match never {}
    }

    fn start(
        options: BattleStart,
        _: &mut Standing,
        context: &mut Context,
    ) -> Result<Self, Refusal> {
        let health_dice = throw(5, 20, &mut context.rng);
        let [physical, fire, magic, base_attack] =
            [(); 4].map(|()| context.rng.random_range(1..=20));
        Ok(Self {
            health: health_dice.iter().sum(),
            health_dice,
            resistances: Resistances {
                physical,
                fire,
                magic,
            },
            base_attack,
            add_base_attack: options.add_base_attack.unwrap_or(false),
        })
    }

    fn apply(
        &mut self,
        action: &Action,
        standing: &mut Standing,
        context: &mut Context,
    ) -> Result<Turn, Refusal> {
        let &Action::Roll {
            ref dice,
            attack_type,
        } = action
        else {
            return Err(Refusal::WrongAction(t!(battle_actions).as_str()));
        };
        let Handful { count, sides } = read_dice(dice)?;
        let faces = throw(count, sides, &mut context.rng);
        let sum = faces.iter().sum::<u32>();
        let resistance = self.resistances.against(attack_type);
        let base_attack_added = if self.add_base_attack {
            self.base_attack
        } else {
            0
        };
        let damage = (sum + base_attack_added).saturating_sub(resistance);
        let health_before = self.health;
        self.health = health_before.saturating_sub(damage);
        let points = i64::from(health_before - self.health);
        standing.score += points;
        if self.health == 0 {
            standing.status = Status::Completed;
        }
        Ok(Turn::Roll(RollOutcome {
            dice: format!("{count}d{sides}"),
            attack_type,
            faces,
            sum,
            base_attack_added,
            resistance,
            damage,
            health_before,
            health_after: self.health,
            points,
        }))
    }

    fn view(&self, _: &Standing, _: DateTime<Utc>) -> BattleSession {
        let Self {
            health,
            resistances,
            base_attack,
            add_base_attack,
            ..
        } = *self;
        BattleSession {
            character: Character {
                health,
                max_health: self.health_dice.iter().sum(),
                resistances,
            },
            enemy: Enemy { base_attack },
            add_base_attack,
            setup: BattleSetup {
                health: self.health_dice.clone(),
                physical: vec![resistances.physical],
                fire: vec![resistances.fire],
                magic: vec![resistances.magic],
                base_attack: vec![base_attack],
            },
        }
    }

    fn question(_: BattleSession) -> Option<Never> {
        None
    }

    fn summary(&self) -> Text {
        let most: u32 = self.health_dice.iter().sum();
        t!(battle_summary, health = self.health, most)
    }

    fn figures(&self) -> Figures {
        Figures::default()
    }
}

impl BattleSession {
    /// The odds of each attack type, were `dice` rolled now.
    pub fn odds(&self, dice: &str) -> Result<Vec<AttackOdds>, Refusal> {
        let Handful { count, sides } = read_dice(dice)?;
        let sums = Notation::parse(&format!("{count}d{sides}"))
            .and_then(|notation| notation.distribution());
        let sums = sums.map_err(|error| Refusal::invalid("dice", error.text()))?;
        let added = if self.add_base_attack {
            self.enemy.base_attack
        } else {
            0
        };
        let odds = [AttackType::Physical, AttackType::Fire, AttackType::Magic].map(|attack_type| {
            let resistance = self.character.resistances.against(attack_type);
            let damage =
                Odds::of(&sums.map(|sum| (sum + i64::from(added) - i64::from(resistance)).max(0)));
            let hit_chance = damage.at_least(1);
            let finish_chance = damage.at_least(self.character.health.into());
            AttackOdds {
                attack_type,
                resistance,
                hit_chance,
                finish_chance,
                damage,
            }
        });
        Ok(odds.into())
    }
}

fn throw(count: u32, sides: u32, rng: &mut Rng) -> Vec<u32> {
    (0..count).map(|_| rng.random_range(1..=sides)).collect()
}

struct Handful {
    count: u32,
    sides: u32,
}

fn read_dice(dice: &str) -> Result<Handful, Refusal> {
    let refuse = |reason: Phrase| {
        Refusal::invalid(
            "dice",
            Text::from(reason).then(t!(battle_how_to_write_dice)),
        )
    };
    let (count, sides) = dice
        .split_once(['d', 'D'])
        .ok_or_else(|| refuse(t!(battle_die_missing)))?;
    let number = |text: &str| {
        Some(text.trim())
            .filter(|text| text.bytes().all(|b| b.is_ascii_digit()))?
            .parse()
            .ok()
    };
    match (number(count), number(sides)) {
        _ if sides.trim().is_empty() => Err(refuse(t!(battle_die_missing))),
        _ if count.trim().is_empty() => Err(refuse(t!(battle_count_missing))),
        (Some(count @ 1..=MAX_DICE), Some(sides)) if SIDES.contains(&sides) => {
            Ok(Handful { count, sides })
        }
        (Some(1..=MAX_DICE), _) => Err(refuse(t!(battle_unknown_die))),
        _ => Err(refuse(t!(battle_count_out_of_range))),
    }
}
