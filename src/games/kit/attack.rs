//! A roll of dice against a resistance.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AttackType {
    Physical,
    Fire,
    Magic,
}

/// An attack, with each die and each step of the sum.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct RollOutcome {
    pub dice: String,
    pub attack_type: AttackType,
    pub faces: Vec<u32>,
    /// The total of the faces.
    pub sum: u32,
    /// 0 unless the battle adds the base attack.
    pub base_attack_added: u32,
    pub resistance: u32,
    /// The sum and base attack, less resistance, never below zero. It may exceed the health left.
    pub damage: u32,
    pub health_before: u32,
    pub health_after: u32,
    /// The change in score: the health removed.
    pub points: i64,
}
