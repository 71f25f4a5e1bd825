//! Throws the dice, and records what happened to each.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::bounds::most_explosions;
use super::limits::NEVER;
use super::tree::{Dice, Explosion, Keep, Node, Op};

/// A roll, with every die.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Rolled {
    pub notation: String,
    pub total: i64,
    /// The roll on one line. After a value, `r` is rerolled, `!` exploded, `d` dropped, `*` a
    /// success and `f` a failure.
    pub text: String,
    /// Each set of dice, in the order written.
    pub pools: Vec<Pool>,
    /// Each `{…}` group, inner ones first.
    pub groups: Vec<Group>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = DicePool)]
#[non_exhaustive]
pub struct Pool {
    pub notation: String,
    pub total: i64,
    pub dice: Vec<Die>,
}

#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Die {
    /// The faces that make up this die: one, unless it compounded.
    pub faces: Vec<i64>,
    /// Faces that were thrown away by rerolls.
    pub rerolled: Vec<i64>,
    /// Its value after compounding, penetrating and clamping.
    pub value: i64,
    pub exploded: bool,
    /// Whether an explosion added it to the pool.
    pub extra: bool,
    pub clamped: bool,
    pub kept: bool,
    /// When counting: 1 for a success, -1 for a failure, else 0.
    pub successes: Option<i64>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = DiceGroup)]
#[non_exhaustive]
pub struct Group {
    pub notation: String,
    pub total: i64,
    pub totals: Vec<GroupTotal>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct GroupTotal {
    pub value: i64,
    pub kept: bool,
}

/// `face` gets a die's lowest and highest face.
pub fn roll(notation: &str, root: &Node, face: impl FnMut(i64, i64) -> i64) -> Rolled {
    let mut roller = Roller {
        face,
        pools: vec![],
        groups: vec![],
    };
    let Part {
        value: total,
        working,
    } = roller.node(root);
    Rolled {
        notation: notation.into(),
        total,
        text: format!("{working} = {total}"),
        pools: roller.pools,
        groups: roller.groups,
    }
}

/// A part of the notation, rolled.
struct Part {
    value: i64,
    working: String,
}

struct Roller<F> {
    face: F,
    pools: Vec<Pool>,
    groups: Vec<Group>,
}

impl<F: FnMut(i64, i64) -> i64> Roller<F> {
    fn node(&mut self, node: &Node) -> Part {
        match node {
            Node::Number(n) => Part {
                value: *n,
                working: n.to_string(),
            },
            Node::Dice(dice) => {
                let pool = self.pool(dice);
                let shown: Vec<String> = pool.dice.iter().map(Die::text).collect();
                let working = format!("{} [{}]", pool.notation, shown.join(", "));
                Part {
                    value: self.pools.push_mut(pool).total,
                    working,
                }
            }
            Node::Group { items, keep, text } => self.group(items, *keep, text),
            Node::Brackets(inner) => {
                let Part { value, working } = self.node(inner);
                Part {
                    value,
                    working: format!("({working})"),
                }
            }
            Node::Negate(inner) => {
                let Part { value, working } = self.node(inner);
                Part {
                    value: -value,
                    working: format!("-{working}"),
                }
            }
            Node::Binary {
                op, left, right, ..
            } => {
                let left = self.node(left);
                let right = self.node(right);
                let sign = match op {
                    Op::Add => '+',
                    Op::Sub => '-',
                    Op::Mul => '*',
                    Op::Div => '/',
                };
                Part {
                    value: op.apply(left.value, right.value),
                    working: format!("{} {sign} {}", left.working, right.working),
                }
            }
        }
    }

    fn group(&mut self, items: &[Node], keep: Keep, notation: &str) -> Part {
        let parts: Vec<Part> = items.iter().map(|item| self.node(item)).collect();
        let values: Vec<i64> = parts.iter().map(|part| part.value).collect();
        let mut totals = Vec::new();
        let mut shown = Vec::new();
        for (Part { value, working }, kept) in parts.into_iter().zip(keep.kept(&values)) {
            let mark = if kept { "" } else { "d" };
            shown.push(format!("{working} = {value}{mark}"));
            totals.push(GroupTotal { value, kept });
        }
        let total = totals
            .iter()
            .filter(|item| item.kept)
            .map(|item| item.value)
            .sum();
        self.groups.push(Group {
            notation: notation.into(),
            total,
            totals,
        });
        let modifiers = notation.rsplit('}').next().unwrap_or("");
        Part {
            value: total,
            working: format!("{{{}}}{modifiers}", shown.join(", ")),
        }
    }

    /// The pool's dice and those that they add, not yet valued.
    fn throw_all(&mut self, rules: &Dice) -> Vec<Die> {
        let mut explosions_left = most_explosions(rules, NEVER);
        let mut dice: Vec<Die> = Vec::with_capacity(rules.count);
        for _ in 0..rules.count {
            let mut die = Die::new(false);
            loop {
                let face = self.throw(rules, &mut die.rerolled);
                die.faces.push(face);
                if !rules.explodes(face) || explosions_left == 0 {
                    break;
                }
                explosions_left -= 1;
                die.exploded = true;
                if rules.explosion() != Some(Explosion::Compound) {
                    dice.push(std::mem::replace(&mut die, Die::new(true)));
                }
            }
            dice.push(die);
        }
        dice
    }

    fn pool(&mut self, rules: &Dice) -> Pool {
        let mut dice = self.throw_all(rules);
        for die in &mut dice {
            let unclamped = die.faces.iter().sum::<i64>() - rules.penalty() * i64::from(die.extra);
            die.value = rules.clamp(unclamped);
            die.clamped = die.value != unclamped;
        }
        let values: Vec<i64> = dice.iter().map(|die| die.value).collect();
        let mut total = 0;
        for (die, kept) in dice.iter_mut().zip(rules.keep.kept(&values)) {
            let score = if kept { rules.score(die.value) } else { 0 };
            die.kept = kept;
            die.successes = rules.success.is_some().then_some(score);
            total += score;
        }
        Pool {
            notation: rules.text.clone(),
            total,
            dice,
        }
    }

    fn throw(&mut self, rules: &Dice, rerolled: &mut Vec<i64>) -> i64 {
        let (low, high) = rules.faces.clone().into_inner();
        let mut face = (self.face)(low, high).clamp(low, high);
        while rules.rerolls(face) {
            rerolled.push(face);
            face = (self.face)(low, high).clamp(low, high);
            if rules.reroll_once {
                break;
            }
        }
        face
    }
}

impl Die {
    fn new(extra: bool) -> Self {
        Self {
            faces: vec![],
            rerolled: vec![],
            value: 0,
            exploded: false,
            extra,
            clamped: false,
            kept: true,
            successes: None,
        }
    }

    fn text(&self) -> String {
        let mut text: String = self
            .rerolled
            .iter()
            .map(|face| format!("{face}r "))
            .collect();
        let faces: Vec<String> = self.faces.iter().map(i64::to_string).collect();
        text += &faces.join("!+");
        if self.faces != [self.value] {
            text += &format!("→{}", self.value);
        }
        let marks = [
            (self.exploded && faces.len() == 1, '!'),
            (!self.kept, 'd'),
            (self.successes == Some(1), '*'),
            (self.successes == Some(-1), 'f'),
        ];
        for (applies, mark) in marks {
            if applies {
                text.push(mark);
            }
        }
        text
    }
}
