//! Second opinions that share no code with the crate: a calculator and a puzzle solver.

use num_rational::Ratio;

use super::{Fields, Value};

pub struct Clue {
    pub digit: i64,
    pub text: &'static str,
}

/// The catalogue's clues, each with the answer that its key gives.
pub fn clues() -> impl Iterator<Item = Clue> {
    clues_in(include_str!("../../../src/locales/en-GB/games/clues.ftl"))
}

/// With those that only an earlier release's games have.
fn clues_ever() -> impl Iterator<Item = Clue> {
    let retired = include_str!("../../../src/locales/en-GB/games/retired.ftl");
    clues().chain(clues_in(retired))
}

fn clues_in(catalogue: &'static str) -> impl Iterator<Item = Clue> {
    let read = |line: &'static str| {
        let (key, text) = line.strip_prefix("clue_")?.split_once(" = ")?;
        Some(Clue {
            digit: key[..1].parse().unwrap(),
            text,
        })
    };
    catalogue.lines().filter_map(read)
}

/// Evaluates ASCII arithmetic by splitting at the last operator of the lowest precedence.
pub fn evaluate(text: &str) -> Ratio<i128> {
    let text: String = text.replace(" of ", "*").split_whitespace().collect();
    let bytes = text.as_bytes();
    for operators in [&b"+-"[..], b"*/", b"^"] {
        if operators == b"^" && bytes[0] == b'-' {
            return -evaluate(&text[1..]);
        }
        let mut depth = 0;
        for (at, byte) in bytes.iter().enumerate().rev() {
            depth += i32::from(*byte == b')') - i32::from(*byte == b'(');
            if depth == 0
                && at > 0
                && operators.contains(byte)
                && matches!(bytes[at - 1], b'0'..=b'9' | b')' | b'%')
            {
                let left = evaluate(&text[..at]);
                let right = evaluate(&text[at + 1..]);
                return match byte {
                    b'+' => left + right,
                    b'-' => left - right,
                    b'*' => left * right,
                    b'^' => left.pow(right.to_integer() as i32),
                    _ => left / right,
                };
            }
        }
    }
    if let Some(percentage) = text.strip_suffix('%') {
        return evaluate(percentage) / 100;
    }
    for (name, degree) in [("sqrt", 2), ("cbrt", 3)] {
        if let Some(inside) = text.strip_prefix(name) {
            let (top, bottom) = evaluate(inside).into_raw();
            let root = |n: i128| (0..=n).find(|root| root.pow(degree) == n).unwrap();
            return Ratio::new(root(top), root(bottom));
        }
    }
    if bytes[0] == b'(' {
        return evaluate(&text[1..text.len() - 1]);
    }
    let places = text.split_once('.').map_or(0, |(_, part)| part.len());
    let digits = text.replace('.', "").parse();
    let digits = digits.unwrap_or_else(|_| panic!("not a number: {text}"));
    Ratio::new(digits, 10_i128.pow(places as u32))
}

/// The value of a problem's answer, found by search wherever the crate has a method.
pub fn solve(problem: &str) -> Ratio<i128> {
    let listed = |name: &str| -> Option<Vec<Ratio<i128>>> {
        let inside = problem
            .strip_prefix(name)?
            .strip_prefix('(')?
            .strip_suffix(')')?;
        Some(inside.split(", ").map(evaluate).collect())
    };
    let mut counting = (1..100_000).map(Ratio::from);
    let found = if let Some((left, right)) = problem.split_once(" = ") {
        let with = |side: &str, n: &Ratio<i128>| evaluate(&side.replace('?', &n.to_string()));
        let mut candidates = counting.take(2000).chain([0.into()]);
        candidates.find(|n| with(left, n) == with(right, n))
    } else if let Some((number, unit)) = problem.split_once(" to the nearest ") {
        let (number, unit) = (evaluate(&number["round ".len()..]), evaluate(unit));
        Some((number / unit + Ratio::new(1, 2)).floor() * unit)
    } else if let Some(choices) = listed("max") {
        choices.into_iter().max()
    } else if let Some(choices) = listed("min") {
        choices.into_iter().min()
    } else if let Some(numbers) = listed("gcd") {
        let divides_all = |n: &Ratio<i128>| numbers.iter().all(|it| (it / n).is_integer());
        counting
            .take_while(|n| *n <= numbers[0])
            .filter(divides_all)
            .last()
    } else if let Some(numbers) = listed("lcm") {
        counting.find(|n| numbers.iter().all(|it| (n / it).is_integer()))
    } else {
        problem.split(" as a").next().map(evaluate)
    };
    found.unwrap_or_else(|| panic!("no answer to {problem}"))
}

/// Such as `0.75`, if the number has one.
pub fn as_decimal(n: Ratio<i128>) -> Option<String> {
    let places = (0..12).find(|places| (n * 10_i128.pow(*places)).is_integer())? as usize;
    let digits = (n * 10_i128.pow(places as u32)).to_integer().abs();
    let mut text = format!("{digits:0>0$}", places + 1);
    text.insert(text.len() - places, '.');
    let sign = if n < 0.into() { "-" } else { "" };
    Some(format!("{sign}{}", text.trim_end_matches('.')))
}

pub fn numbers_in(text: &str) -> Vec<i64> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect()
}

/// Every board, in reading order, that fits what a player can see of a puzzle.
pub fn solutions(puzzle: &Value) -> Vec<Vec<i64>> {
    let place = |cell: &Value| (cell.int("row") * 5 + cell.int("col")) as usize;
    let mut given = [None; 25];
    given[12] = Some(puzzle.int("center"));
    for clue in puzzle.list("clues") {
        let known = clues_ever()
            .find(|known| clue["text"] == known.text)
            .unwrap();
        given[place(clue)] = Some(known.digit);
    }
    let sums = ["rows", "cols"].map(|axis| {
        puzzle
            .list(axis)
            .iter()
            .map(|line| line.int("sum"))
            .collect()
    });
    let cages = puzzle
        .list("cages")
        .iter()
        .map(|cage| Cage {
            first: place(&cage["cells"][0]),
            second: place(&cage["cells"][1]),
            product: cage.int("product"),
        })
        .collect();
    let mut search = Search {
        given,
        sums,
        cages,
        board: vec![],
        found: vec![],
    };
    search.fill();
    search.found
}

struct Cage {
    first: usize,
    second: usize,
    product: i64,
}

struct Search {
    given: [Option<i64>; 25],
    sums: [Vec<i64>; 2],
    cages: Vec<Cage>,
    board: Vec<i64>,
    found: Vec<Vec<i64>>,
}

impl Search {
    fn fill(&mut self) {
        let at = self.board.len();
        if at == 25 {
            return self.found.push(self.board.clone());
        }
        for digit in self.given[at].map_or(0..=9, |digit| digit..=digit) {
            let cages_fit = || self.cages.iter().all(|cage| self.cage_fits(cage, digit));
            if self.line_fits(at / 5 * 5, 1, digit, self.sums[0][at / 5])
                && self.line_fits(at % 5, 5, digit, self.sums[1][at % 5])
                && cages_fit()
            {
                self.board.push(digit);
                self.fill();
                self.board.pop();
            }
        }
    }

    fn cage_fits(&self, cage: &Cage, digit: i64) -> bool {
        let at = self.board.len();
        let product = cage.product;
        if at == cage.second {
            self.board[cage.first] * digit == product
        } else if at == cage.first {
            product == 0 || (digit > 0 && product % digit == 0 && product / digit < 10)
        } else {
            true
        }
    }

    fn line_fits(&self, first: usize, stride: usize, digit: i64, sum: i64) -> bool {
        let mut seen = 0;
        let mut total = 0;
        let mut open = 0;
        for cell in (first..).step_by(stride).take(5) {
            let known = if cell == self.board.len() {
                Some(digit)
            } else {
                self.board.get(cell).copied().or(self.given[cell])
            };
            match known {
                Some(digit) if seen & 1 << digit != 0 => return false,
                Some(digit) => {
                    seen |= 1 << digit;
                    total += digit;
                }
                None => open += 1,
            }
        }
        let has_center = seen & 1 << self.given[12].unwrap() != 0;
        total <= sum && sum <= total + 9 * open && (open > 0 || has_center)
    }
}
