//! Finds the shortest chain of rules that settles a cell.

use std::collections::BTreeMap;

use super::board::CELLS;
use super::solver::{Digits, Rule, Solver};
use crate::games::kit::Difficulty;

/// How many chains of each length are followed further. It bounds the work of a hint.
const MOST_FOLLOWED: usize = 30;

pub struct Chain {
    pub target: usize,
    pub steps: Vec<Step>,
}

pub struct Step {
    pub rule: Rule,
    /// The cells in which the rest of the chain needs what this rule crosses off.
    pub narrows: Vec<usize>,
}

struct Trail<'a> {
    solver: Solver<'a>,
    rules: Vec<Rule>,
    effort: usize,
}

impl Step {
    pub fn apply(&self, solver: &mut Solver) {
        let whole = after(solver, self.rule);
        for &cell in &self.narrows {
            solver.options[cell] = whole.options[cell];
        }
    }
}

/// A sum is weighed with its cages only once their pairs have been found, in steps of their own.
fn after<'a>(before: &Solver<'a>, rule: Rule) -> Solver<'a> {
    let has_pairs = |cage| after(before, Rule::CageFactors(cage)).options == before.options;
    let is_ready = match rule {
        Rule::SumWithCage(line) => before.cages_within(line).into_iter().all(has_pairs),
        _ => true,
    };
    let mut solver = before.clone();
    if is_ready {
        solver.apply(rule);
    }
    solver
}

/// Searches breadth first for a chain to any of `targets`, which must be unsettled. Of chains that
/// are equally short it takes the easiest, and then the one to the earliest target.
pub fn shortest(start: &Solver, limit: Difficulty, targets: &[usize]) -> Chain {
    let rules = start.rules(limit);
    let mut trails = vec![Trail {
        solver: start.clone(),
        rules: vec![],
        effort: 0,
    }];
    loop {
        trails = lengthen(&trails, &rules);
        assert!(
            !trails.is_empty(),
            "these rules finished the board when it was made, knowing no more"
        );
        let arrivals = trails.iter().filter_map(|trail| {
            let is_settled = |&cell: &usize| trail.solver.is_settled(cell);
            Some((trail, targets.iter().position(is_settled)?))
        });
        if let Some((trail, at)) = arrivals.min_by_key(|(trail, at)| (trail.effort, *at)) {
            return trimmed(start, &trail.rules, targets[at]);
        }
        trails.sort_by_cached_key(|trail| trail.solver.openness());
        trails.truncate(MOST_FOLLOWED);
    }
}

/// The easiest trail to each position that one more rule can reach.
fn lengthen<'a>(trails: &[Trail<'a>], rules: &[Rule]) -> Vec<Trail<'a>> {
    let mut reached: BTreeMap<[Digits; CELLS], Trail> = BTreeMap::new();
    for trail in trails {
        for &rule in rules {
            let solver = after(&trail.solver, rule);
            if solver.options == trail.solver.options {
                continue;
            }
            let effort = trail.effort + effort(rule, &trail.solver);
            let known = reached.get(&solver.options);
            if known.is_none_or(|known| effort < known.effort) {
                let longer = Trail {
                    solver,
                    rules: [&trail.rules[..], &[rule]].concat(),
                    effort,
                };
                reached.insert(longer.solver.options, longer);
            }
        }
    }
    reached.into_values().collect()
}

/// A sum is harder for each cell that is open, and for each other fact that it must fit.
fn effort(rule: Rule, solver: &Solver) -> usize {
    let open = || rule.line().map_or(0, |line| solver.open_cells(line));
    match rule {
        Rule::LastCell(_) | Rule::CageFactors(_) => 1,
        Rule::CenterDigit(_) => 2,
        Rule::PairSum(_) | Rule::SumCombinations(_) => open().pow(2),
        Rule::SumWithCenter(_) => open().pow(2) + 2,
        Rule::SumWithCage(_) => open().pow(2) + 4,
    }
}

/// A rule crosses off digits in all its cells, but the player need follow only some.
fn trimmed(start: &Solver, rules: &[Rule], target: usize) -> Chain {
    let whole = |&rule: &Rule| Step {
        rule,
        narrows: rule.cells(),
    };
    let mut steps: Vec<Step> = rules.iter().map(whole).collect();
    let arrives = |steps: &[Step]| {
        let mut solver = start.clone();
        steps.iter().for_each(|step| step.apply(&mut solver));
        solver.is_settled(target)
    };
    for at in (0..steps.len()).rev() {
        let cells = steps[at].narrows.clone();
        // A cage's two cells are told together.
        let together = if steps[at].rule.line().is_some() {
            1
        } else {
            2
        };
        for spared in cells.rchunks(together) {
            let needed = steps[at].narrows.clone();
            steps[at].narrows.retain(|cell| !spared.contains(cell));
            if !arrives(&steps) {
                steps[at].narrows = needed;
            }
        }
    }
    steps.retain(|step| !step.narrows.is_empty());
    Chain { target, steps }
}
