//! Refuses notation that could run too long, overflow or divide by zero, before any die is thrown.

use super::bounds::{Bounds, bounds_from, children, explodes};
use super::error::DiceError;
use super::limits::{MAX_DICE, MAX_THROWS, MAX_THROWS_PER_DIE, NEVER};
use super::tree::{Dice, Node, Op};
use super::{cost, exact};
use crate::locales::t;

pub fn check(root: &Node) -> Result<(), DiceError> {
    let mut checker = Checker {
        dice: 0,
        throws: 0.0,
        proof_work: 0.0,
    };
    checker.visit(root).map(drop)
}

struct Checker {
    dice: usize,
    throws: f64,
    proof_work: f64,
}

impl Checker {
    fn visit(&mut self, node: &Node) -> Result<Bounds, DiceError> {
        let parts: Vec<Bounds> = children(node)
            .into_iter()
            .map(|child| self.visit(child))
            .collect::<Result<_, _>>()?;
        match node {
            Node::Dice(dice) => self.dice(dice)?,
            Node::Binary {
                op: Op::Div,
                position,
                right,
                ..
            } if parts[1].holds_zero() && !self.skips_zero(right) => {
                let reason = t!(dice_could_divide_by_zero);
                return Err(DiceError::impossible(*position, reason));
            }
            _ => {}
        }
        bounds_from(node, &parts, NEVER)
    }

    fn dice(&mut self, dice: &Dice) -> Result<(), DiceError> {
        let endless = |reason| Err(DiceError::impossible(dice.position, reason));
        if dice.standing_faces().next().is_none() {
            return endless(t!(dice_endless_rerolls));
        }
        if dice.standing_faces().all(|(face, _)| dice.explodes(face)) {
            return endless(t!(dice_endless_explosions));
        }
        let again = dice.reroll_chance();
        let with_rerolls = if dice.reroll_once {
            1.0 + again
        } else {
            1.0 / (1.0 - again)
        };
        let per_die = with_rerolls / (1.0 - dice.explode_chance());
        self.dice += dice.count;
        self.throws += per_die * dice.count as f64;
        if self.dice > MAX_DICE {
            return Err(DiceError::too_large(t!(dice_too_many_dice)));
        }
        if per_die > MAX_THROWS_PER_DIE || self.throws > MAX_THROWS {
            return Err(DiceError::too_large(t!(dice_too_many_throws)));
        }
        Ok(())
    }

    /// Whether a divisor that straddles zero, such as `2*d2-3`, is cheaply shown never to land on
    /// it.
    fn skips_zero(&mut self, divisor: &Node) -> bool {
        self.proof_work += cost::estimate(divisor).unwrap_or(f64::INFINITY);
        self.proof_work < 1e6
            && !explodes(divisor)
            && exact::distribution(divisor)
                .entries()
                .iter()
                .all(|(value, _)| *value != 0)
    }
}
