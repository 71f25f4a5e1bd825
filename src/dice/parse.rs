//! Reads dice notation into a tree.

use std::ops::RangeInclusive;

use super::error::DiceError;
use super::limits::{MAX_DEPTH, MAX_DICE, MAX_LENGTH, MAX_SIDES, MAX_TOTAL};
use super::tree::{Dice, Explosion, Keep, Node, Op, Test};
use crate::locales::{Phrase, t};

type Parsed<T> = Result<T, DiceError>;

/// In `8d6 d4`, the `d4` is more likely a die than four dice to drop.
const COMMON_DICE: [usize; 7] = [4, 6, 8, 10, 12, 20, 100];

pub fn parse(text: &str) -> Parsed<Node> {
    let length = text.chars().count();
    if length > MAX_LENGTH {
        return Err(DiceError::too_large(t!(dice_too_long)));
    }
    let plain = |c: char| match c {
        '×' => '*',
        '÷' => '/',
        '−' | '–' => '-',
        c => c.to_ascii_lowercase(),
    };
    let typed = |(position, c)| Typed {
        position,
        c: plain(c),
    };
    let chars: Vec<Typed> = text
        .chars()
        .enumerate()
        .map(typed)
        .filter(|typed| !typed.c.is_whitespace())
        .collect();
    for [before, after] in chars.array_windows() {
        let is_spaced = before.position + 1 < after.position;
        if is_spaced && before.c.is_ascii_digit() && after.c.is_ascii_digit() {
            return Err(DiceError::syntax(
                after.position,
                t!(expected_operator_between),
            ));
        }
    }
    let mut parser = Parser {
        chars,
        at: 0,
        length,
    };
    let root = parser.sum(0)?;
    if parser.at < parser.chars.len() {
        Err(parser.expected(t!(expected_modifier)))
    } else {
        Ok(root)
    }
}

/// A group of one item keeps among that item's dice. Gives what is left for the group itself to
/// do, or nothing if the item is not simple enough.
fn keep_among_dice(only: &mut Node, keep: Keep) -> Option<Keep> {
    match only {
        Node::Dice(dice) if dice.keep.keeps_all() && dice.success.is_none() => {
            dice.keep = keep;
            Some(Keep::default())
        }
        _ => (only.most_dice() <= 1 && keep.window(1).len() == 1).then_some(keep),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Pick {
    KeepHighest,
    KeepLowest,
    DropHighest,
    DropLowest,
}

/// A character that is not a space, and where it was typed.
struct Typed {
    position: usize,
    c: char,
}

struct Parser {
    chars: Vec<Typed>,
    at: usize,
    length: usize,
}

impl Parser {
    fn position(&self) -> usize {
        self.chars
            .get(self.at)
            .map_or(self.length, |typed| typed.position)
    }

    fn expected(&self, expected: Phrase) -> DiceError {
        DiceError::syntax(self.position(), expected)
    }

    fn follows_a_space(&self) -> bool {
        let before = self.at.checked_sub(1).map(|at| &self.chars[at]);
        let pair = before.zip(self.chars.get(self.at));
        pair.is_some_and(|(before, next)| before.position + 1 < next.position)
    }

    fn eat(&mut self, word: &str) -> bool {
        let found = self.chars[self.at..]
            .iter()
            .map(|typed| typed.c)
            .take(word.len())
            .eq(word.chars());
        self.at += if found { word.len() } else { 0 };
        found
    }

    /// The meaning of the first of these words that comes next.
    fn eat_one_of<T: Copy>(&mut self, words: &[(&str, T)]) -> Option<T> {
        words
            .iter()
            .find(|(word, _)| self.eat(word))
            .map(|(_, meaning)| *meaning)
    }

    fn text_from(&self, start: usize) -> String {
        self.chars[start..self.at]
            .iter()
            .map(|typed| typed.c)
            .collect::<String>()
            .replace("df", "dF")
    }

    fn number(&mut self) -> Parsed<Option<i64>> {
        let mut number = None;
        while let Some(typed) = self.chars.get(self.at)
            && let Some(digit) = typed.c.to_digit(10)
        {
            let grown = number.unwrap_or(0) * 10 + i64::from(digit);
            if grown > MAX_TOTAL {
                return Err(DiceError::too_large(t!(dice_too_big)));
            }
            number = Some(grown);
            self.at += 1;
        }
        Ok(number)
    }

    fn signed(&mut self) -> Parsed<i64> {
        let sign = if self.eat("-") { -1 } else { 1 };
        self.number()?
            .map(|n| sign * n)
            .ok_or_else(|| self.expected(t!(expected_number)))
    }

    fn sum(&mut self, depth: usize) -> Parsed<Node> {
        let ops = [("+", Op::Add), ("-", Op::Sub)];
        self.row(&ops, |parser| parser.product(depth))
    }

    fn product(&mut self, depth: usize) -> Parsed<Node> {
        let ops = [("*", Op::Mul), ("/", Op::Div)];
        self.row(&ops, |parser| parser.term(depth))
    }

    fn row(
        &mut self,
        ops: &[(&str, Op)],
        operand: impl Fn(&mut Self) -> Parsed<Node>,
    ) -> Parsed<Node> {
        let mut left = operand(self)?;
        loop {
            let position = self.position();
            let Some(op) = self.eat_one_of(ops) else {
                return Ok(left);
            };
            left = Node::Binary {
                op,
                position,
                left: Box::new(left),
                right: Box::new(operand(self)?),
            };
        }
    }

    fn term(&mut self, depth: usize) -> Parsed<Node> {
        if depth > MAX_DEPTH {
            return Err(DiceError::too_large(t!(dice_too_deep)));
        }
        let start = self.at;
        if self.eat("-") {
            Ok(Node::Negate(Box::new(self.term(depth + 1)?)))
        } else if self.eat("+") {
            self.term(depth + 1)
        } else if self.eat("(") {
            let inner = self.sum(depth + 1)?;
            if self.eat(")") {
                Ok(Node::Brackets(Box::new(inner)))
            } else {
                Err(self.expected(t!(expected_closing_bracket)))
            }
        } else if self.eat("{") {
            self.group(start, depth)
        } else {
            let count = self.number()?;
            if self.eat("d") {
                let dice = self.dice(start, count.unwrap_or(1))?;
                return Ok(Node::Dice(Box::new(dice)));
            }
            count
                .map(Node::Number)
                .ok_or_else(|| self.expected(t!(expected_dice)))
        }
    }

    fn group(&mut self, start: usize, depth: usize) -> Parsed<Node> {
        let mut items = vec![self.sum(depth + 1)?];
        while self.eat(",") {
            items.push(self.sum(depth + 1)?);
        }
        if !self.eat("}") {
            return Err(self.expected(t!(expected_closing_brace)));
        }
        let mut keep = Keep::default();
        let position = self.position();
        let size = match &items[..] {
            [Node::Dice(dice)] => dice.count,
            _ => items.len(),
        };
        while self.keep(&mut keep, size)? {}
        if let [only] = &mut items[..]
            && !keep.keeps_all()
        {
            keep = keep_among_dice(only, keep)
                .ok_or_else(|| DiceError::syntax(position, t!(expected_plain_dice_in_braces)))?;
        }
        Ok(Node::Group {
            items,
            keep,
            text: self.text_from(start),
        })
    }

    fn dice(&mut self, start: usize, count: i64) -> Parsed<Dice> {
        let position = self.chars[start].position;
        if count == 0 {
            return Err(DiceError::syntax(position, t!(expected_one_die)));
        }
        let faces = self.faces()?;
        if count > MAX_DICE as i64 {
            return Err(DiceError::too_large(t!(dice_too_many_dice)));
        }
        if *faces.end() > MAX_SIDES {
            return Err(DiceError::too_large(t!(dice_too_many_sides)));
        }
        let mut dice = Dice {
            text: String::new(),
            position,
            count: count as usize,
            faces,
            reroll: vec![],
            reroll_once: false,
            explode: None,
            min: None,
            max: None,
            keep: Keep::default(),
            success: None,
            failure: None,
        };
        while self.keep(&mut dice.keep, dice.count)? || self.modifier(&mut dice)? {}
        let ends_a_total = start > 0 && matches!(self.chars[start - 1].c, '+' | '-');
        if (count > 1 || ends_a_total) && dice.compares_beyond_faces() {
            return Err(DiceError::impossible(position, t!(dice_test_out_of_reach)));
        }
        if dice.just_misses_faces() {
            return Err(DiceError::impossible(position, t!(dice_no_such_face)));
        }
        dice.text = self.text_from(start);
        Ok(dice)
    }

    fn faces(&mut self) -> Parsed<RangeInclusive<i64>> {
        if self.eat("%") {
            return Ok(1..=100);
        }
        if self.eat("f") {
            return Ok(-1..=1);
        }
        let position = self.position();
        match self.number()? {
            Some(sides @ 1..) => Ok(1..=sides),
            _ => Err(DiceError::syntax(position, t!(expected_sides))),
        }
    }

    /// `size` is how many dice or totals there are to choose among.
    fn keep(&mut self, keep: &mut Keep, size: usize) -> Parsed<bool> {
        let words = [
            ("kh", Pick::KeepHighest),
            ("kl", Pick::KeepLowest),
            ("k", Pick::KeepHighest),
            ("dh", Pick::DropHighest),
            ("dl", Pick::DropLowest),
            ("d", Pick::DropLowest),
        ];
        let start = self.at;
        let refused = |parser: &Self, expected| {
            Err(DiceError::syntax(parser.chars[start].position, expected))
        };
        let is_apart = self.follows_a_space();
        let Some(which) = self.eat_one_of(&words) else {
            return Ok(false);
        };
        let is_one_letter = self.at == start + 1;
        let is_number_apart = self.follows_a_space();
        let number = self.number()?;
        if is_one_letter && number.is_none() && self.comparison()?.is_some() {
            return refused(self, t!(expected_count_to_keep));
        }
        let n = usize::try_from(number.unwrap_or(1)).unwrap_or(usize::MAX);
        let is_bare_d = is_one_letter && which == Pick::DropLowest;
        if is_bare_d && number.is_none() && size == 1 {
            return refused(self, t!(expected_modifier));
        }
        if is_bare_d && (n >= size || (is_apart && COMMON_DICE.contains(&n))) {
            return refused(self, t!(expected_plus_or_dl));
        }
        if is_number_apart && n > size {
            return refused(self, t!(expected_operator_before_number));
        }
        match which {
            Pick::KeepHighest => keep.highest = Some(keep.highest.map_or(n, |other| other.min(n))),
            Pick::KeepLowest => keep.lowest = Some(keep.lowest.map_or(n, |other| other.min(n))),
            Pick::DropHighest if keep.drop_highest == 0 => keep.drop_highest = n,
            Pick::DropLowest if keep.drop_lowest == 0 => keep.drop_lowest = n,
            _ if n == 0 => {}
            // Other rollers drop from what is left, where we judge the whole pool.
            _ => return refused(self, t!(expected_single_modifier)),
        }
        if keep.highest.zip(keep.lowest).is_some() && keep.window(size).is_empty() {
            return refused(self, t!(expected_drops_for_middle));
        }
        Ok(true)
    }

    fn modifier(&mut self, dice: &mut Dice) -> Parsed<bool> {
        let position = self.position();
        let (lowest, highest) = dice.faces.clone().into_inner();
        let explosions = [
            ("!!", Explosion::Compound),
            ("!p", Explosion::Penetrating),
            ("!", Explosion::Plain),
        ];
        let rerolls = [("ro", true), ("rr", false), ("r", false)];
        let repeated = if let Some(kind) = self.eat_one_of(&explosions) {
            let next = self.chars.get(self.at);
            if self.follows_a_space() && next.is_some_and(|next| next.c.is_ascii_digit()) {
                return Err(self.expected(t!(expected_operator_before_number)));
            }
            let test = self.test()?.unwrap_or(highest..=highest);
            dice.explode.replace((kind, test)).is_some()
        } else if let Some(once) = self.eat_one_of(&rerolls) {
            let clashes = !dice.reroll.is_empty() && dice.reroll_once != once;
            dice.reroll.extend(self.rerolled_faces(lowest)?);
            dice.reroll_once = once;
            clashes
        } else if self.eat("min") {
            dice.min.replace(self.signed()?).is_some()
        } else if self.eat("max") {
            dice.max.replace(self.signed()?).is_some()
        } else if dice.success.is_some() && self.eat("f") {
            let Some(test) = self.test()? else {
                return Err(self.expected(t!(expected_failure_test)));
            };
            dice.failure.replace(test).is_some()
        } else if let Some(test) = self.comparison()? {
            dice.success.replace(test).is_some()
        } else {
            return Ok(false);
        };
        match (dice.min, dice.max) {
            _ if repeated => Err(DiceError::syntax(position, t!(expected_single_modifier))),
            (Some(min), Some(max)) if min > max => {
                Err(DiceError::syntax(position, t!(expected_min_below_max)))
            }
            _ => Ok(true),
        }
    }

    fn rerolled_faces(&mut self, lowest: i64) -> Parsed<Vec<Test>> {
        if self.eat("!=") || self.eat("<>") {
            let n = self.signed()?;
            return Ok(vec![i64::MIN..=n - 1, n + 1..=i64::MAX]);
        }
        let position = self.position();
        if lowest < 0 && self.eat("-") {
            // It could be the face to reroll, or something to take off the total.
            return Err(DiceError::syntax(position, t!(expected_equals_or_bracket)));
        }
        Ok(vec![self.test()?.unwrap_or(lowest..=lowest)])
    }

    /// A comparison, or a bare number that means "equal to".
    fn test(&mut self) -> Parsed<Option<Test>> {
        match self.number()? {
            Some(n) => Ok(Some(n..=n)),
            None => self.comparison(),
        }
    }

    fn comparison(&mut self) -> Parsed<Option<Test>> {
        let least = i64::MIN;
        let most = i64::MAX;
        let Some(sign) = [">=", "<=", ">", "<", "="]
            .into_iter()
            .find(|sign| self.eat(sign))
        else {
            return Ok(None);
        };
        let n = self.signed()?;
        Ok(Some(match sign {
            ">=" => n..=most,
            "<=" => least..=n,
            ">" => n + 1..=most,
            "<" => least..=n - 1,
            _ => n..=n,
        }))
    }
}
