//! The expression tree, its exact value and its two written forms.

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, Signed, Zero};

pub type Exact = Ratio<i128>;

/// No numerator or denominator passes this, so a product of two always fits an `i128`.
pub const MAX_VALUE: i128 = 999_999_999_999_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Add,
    Sub,
    Mul,
    Div,
}

impl Op {
    pub const ALL: [Op; 4] = [Op::Add, Op::Sub, Op::Mul, Op::Div];

    pub fn symbol(self, style: Style) -> char {
        let (ascii, pretty) = match self {
            Op::Add => ('+', '+'),
            Op::Sub => ('-', '−'),
            Op::Mul => ('*', '×'),
            Op::Div => ('/', '÷'),
        };
        if style == Style::Ascii { ascii } else { pretty }
    }

    pub fn binds_tightly(self) -> bool {
        matches!(self, Op::Mul | Op::Div)
    }

    pub fn apply(self, a: Exact, b: Exact) -> Result<Exact, Undefined> {
        let value = match self {
            Op::Add => a.checked_add(&b),
            Op::Sub => a.checked_sub(&b),
            Op::Mul => a.checked_mul(&b),
            Op::Div if b.is_zero() => return Err(Undefined::DivisionByZero),
            Op::Div => a.checked_div(&b),
        };
        value
            .filter(|v| v.numer().abs() <= MAX_VALUE && *v.denom() <= MAX_VALUE)
            .ok_or(Undefined::TooLarge)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Undefined {
    DivisionByZero,
    TooLarge,
}

/// `Ascii` is for programs and means the same to any calculator; `Pretty` is for children.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Ascii,
    Pretty,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    /// A whole number, or a fraction as it was written, which may not be in lowest terms.
    Number(Exact),
    /// A fraction that was written as a mixed number.
    Mixed(Exact),
    Negate(Box<Expr>),
    Binary(Op, Box<Expr>, Box<Expr>),
}

/// An expression's numbers and operators in reading order, without brackets.
pub struct Flat {
    pub numbers: Vec<Exact>,
    pub ops: Vec<Op>,
}

impl Expr {
    pub fn whole(n: i128) -> Self {
        Expr::Number(Exact::from_integer(n))
    }

    pub fn fraction(top: i128, bottom: i128) -> Self {
        Expr::Number(Exact::new_raw(top, bottom))
    }

    pub fn binary(op: Op, left: Expr, right: Expr) -> Self {
        Expr::Binary(op, Box::new(left), Box::new(right))
    }

    /// Joins terms written in a row, with × and ÷ binding before + and −.
    pub fn chain(first: Expr, rest: impl IntoIterator<Item = (Op, Expr)>) -> Self {
        let join = |sum: Option<(Expr, Op)>, product| match sum {
            Some((left, op)) => Expr::binary(op, left, product),
            None => product,
        };
        let mut sum = None;
        let mut product = first;
        for (op, term) in rest {
            if op.binds_tightly() {
                product = Expr::binary(op, product, term);
            } else {
                sum = Some((join(sum, product), op));
                product = term;
            }
        }
        join(sum, product)
    }

    pub fn value(&self) -> Result<Exact, Undefined> {
        match self {
            Expr::Number(n) | Expr::Mixed(n) => Ok(n.reduced()),
            Expr::Negate(inner) => Ok(-inner.value()?),
            Expr::Binary(op, left, right) => op.apply(left.value()?, right.value()?),
        }
    }

    pub fn as_number(&self) -> Option<Exact> {
        match self {
            Expr::Number(n) | Expr::Mixed(n) => Some(*n),
            _ => None,
        }
    }

    /// The operator and operands, if this is one operation on two plain numbers.
    pub fn as_pair(&self) -> Option<(Op, Exact, Exact)> {
        match self {
            Expr::Binary(op, left, right) => Some((*op, left.as_number()?, right.as_number()?)),
            _ => None,
        }
    }

    pub fn as_whole_pair(&self) -> Option<(Op, i128, i128)> {
        let (op, a, b) = self.as_pair()?;
        (a.is_integer() && b.is_integer()).then(|| (op, *a.numer(), *b.numer()))
    }

    pub fn flatten(&self) -> Flat {
        match self {
            Expr::Number(n) | Expr::Mixed(n) => Flat {
                numbers: vec![*n],
                ops: vec![],
            },
            Expr::Negate(inner) => {
                let mut flat = inner.flatten();
                flat.numbers[0] = -flat.numbers[0];
                flat
            }
            Expr::Binary(op, left, right) => {
                let mut flat = left.flatten();
                let rest = right.flatten();
                flat.numbers.extend(rest.numbers);
                flat.ops.push(*op);
                flat.ops.extend(rest.ops);
                flat
            }
        }
    }

    /// Whether this part is written in brackets as an operand of `parent`.
    pub fn is_grouped(&self, parent: Op, on_right: bool) -> bool {
        match self {
            Expr::Binary(op, ..) if op.binds_tightly() == parent.binds_tightly() => on_right,
            Expr::Binary(..) => parent.binds_tightly(),
            _ => false,
        }
    }

    pub fn write(&self, style: Style) -> String {
        match self {
            Expr::Number(n) => number(*n, style),
            Expr::Mixed(n) => mixed(*n, style),
            Expr::Negate(inner) => format!("{}({})", Op::Sub.symbol(style), inner.write(style)),
            Expr::Binary(op, left, right) => {
                format!(
                    "{} {} {}",
                    left.operand(*op, false, style),
                    op.symbol(style),
                    right.operand(*op, true, style)
                )
            }
        }
    }

    fn operand(&self, parent: Op, on_right: bool, style: Style) -> String {
        let ascii = style == Style::Ascii;
        let brackets = match self {
            Expr::Number(n) => {
                n.is_negative() || (ascii && parent.binds_tightly() && !n.is_integer())
            }
            Expr::Mixed(n) => n.is_negative() || ascii,
            Expr::Negate(_) => true,
            Expr::Binary(..) => self.is_grouped(parent, on_right),
        };
        if brackets {
            format!("({})", self.write(style))
        } else {
            self.write(style)
        }
    }
}

fn sign(n: Exact, style: Style) -> String {
    if n.is_negative() {
        Op::Sub.symbol(style).into()
    } else {
        String::new()
    }
}

pub fn number(n: Exact, style: Style) -> String {
    let sign = sign(n, style);
    let top = n.numer().abs();
    if n.is_integer() {
        format!("{sign}{top}")
    } else {
        format!("{sign}{top}/{}", n.denom())
    }
}

pub fn mixed(n: Exact, style: Style) -> String {
    let top = n.numer().abs();
    let bottom = n.denom();
    let whole = top / bottom;
    let rest = top % bottom;
    match style {
        Style::Pretty => format!("{}{whole} {rest}/{bottom}", sign(n, style)),
        Style::Ascii if n.is_negative() => format!("-({whole} + {rest}/{bottom})"),
        Style::Ascii => format!("{whole} + {rest}/{bottom}"),
    }
}

/// The decimal digits of a number's size, ones first.
pub fn digits(n: i128) -> Vec<i128> {
    n.abs()
        .to_string()
        .bytes()
        .rev()
        .map(|b| i128::from(b - b'0'))
        .collect()
}

/// The digit worth `10^place`.
pub fn digit_at(n: i128, place: usize) -> i128 {
    n / power_of_ten(place) % 10
}

pub fn power_of_ten(place: usize) -> i128 {
    10_i128.pow(place as u32)
}

/// How many columns carry when adding, or need an exchange when subtracting.
pub fn regroupings(op: Op, a: i128, b: i128) -> usize {
    let regroups = |unit: i128| {
        if op == Op::Add {
            a % unit + b % unit >= unit
        } else {
            a % unit < b % unit
        }
    };
    (1..=digits(a.max(b)).len())
        .filter(|&place| regroups(power_of_ten(place)))
        .count()
}
