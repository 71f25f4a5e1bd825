//! The expression tree and its exact value.

use num_integer::Roots;
use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, One, Signed, Zero};

pub type Exact = Ratio<i128>;

/// No numerator or denominator passes this, so a product of two always fits an `i128`.
pub const MAX_VALUE: i128 = 999_999_999_999_999;
/// Any base but 0, 1 and −1 passes [`MAX_VALUE`] before this.
pub const MAX_EXPONENT: i128 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Add,
    Sub,
    Mul,
    Div,
}

impl Op {
    pub const ALL: [Op; 4] = [Op::Add, Op::Sub, Op::Mul, Op::Div];

    pub fn binds_tightly(self) -> bool {
        matches!(self, Op::Mul | Op::Div)
    }

    pub fn inverse(self) -> Self {
        match self {
            Op::Add => Op::Sub,
            Op::Sub => Op::Add,
            Op::Mul => Op::Div,
            Op::Div => Op::Mul,
        }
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
    NoExactRoot,
    NoSingleAnswer,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    /// A whole number, or a fraction as it was written, which may not be in lowest terms.
    Number(Exact),
    /// A fraction that was written as a mixed number.
    Mixed(Exact),
    /// Its digits over a power of ten, so that 1.50 keeps its zero.
    Decimal(Exact),
    /// The missing number.
    Blank,
    Percent(Box<Expr>),
    Negate(Box<Expr>),
    Binary(Op, Box<Expr>, Box<Expr>),
    /// A share of an amount.
    Of(Box<Expr>, Box<Expr>),
    /// A fraction whose top or bottom is missing.
    Over(Box<Expr>, Box<Expr>),
    Power(Box<Expr>, Box<Expr>),
    /// A square or cube root.
    Root(u32, Box<Expr>),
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

    pub fn of(self, amount: Expr) -> Self {
        Expr::Of(Box::new(self), Box::new(amount))
    }

    pub fn over(self, bottom: Expr) -> Self {
        Expr::Over(Box::new(self), Box::new(bottom))
    }

    pub fn raised_to(self, exponent: Expr) -> Self {
        Expr::Power(Box::new(self), Box::new(exponent))
    }

    pub fn percent(self) -> Self {
        Expr::Percent(Box::new(self))
    }

    pub fn root(self, degree: u32) -> Self {
        Expr::Root(degree, Box::new(self))
    }

    pub fn negated(self) -> Self {
        match self {
            Expr::Number(n) if !n.is_negative() => Expr::Number(-n),
            Expr::Mixed(n) if !n.is_negative() => Expr::Mixed(-n),
            Expr::Decimal(n) if !n.is_negative() => Expr::Decimal(-n),
            other => Expr::Negate(Box::new(other)),
        }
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
            Expr::Number(n) | Expr::Mixed(n) | Expr::Decimal(n) => Ok(n.reduced()),
            Expr::Blank => Err(Undefined::NoSingleAnswer),
            Expr::Percent(inner) => Op::Div.apply(inner.value()?, 100.into()),
            Expr::Negate(inner) => Ok(-inner.value()?),
            Expr::Binary(op, left, right) => op.apply(left.value()?, right.value()?),
            Expr::Of(share, amount) => Op::Mul.apply(share.value()?, amount.value()?),
            Expr::Over(top, bottom) => Op::Div.apply(top.value()?, bottom.value()?),
            Expr::Power(base, exponent) => power(base.value()?, exponent.value()?),
            Expr::Root(degree, inner) => root(inner.value()?, *degree),
        }
    }

    pub fn as_number(&self) -> Option<Exact> {
        match self {
            Expr::Number(n) | Expr::Mixed(n) => Some(*n),
            Expr::Decimal(n) => Some(n.reduced()),
            _ => None,
        }
    }

    pub fn as_whole(&self) -> Option<i128> {
        self.as_number()
            .filter(Exact::is_integer)
            .map(|n| n.to_integer())
    }

    /// The number before the sign, if this is a plain percentage.
    pub fn as_percentage(&self) -> Option<Exact> {
        match self {
            Expr::Percent(inner) => inner.as_number(),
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

    /// The parts directly inside it, in reading order.
    pub fn parts(&self) -> Vec<&Expr> {
        match self {
            Expr::Number(_) | Expr::Mixed(_) | Expr::Decimal(_) | Expr::Blank => vec![],
            Expr::Percent(inner) | Expr::Negate(inner) | Expr::Root(_, inner) => vec![inner],
            Expr::Binary(_, a, b) | Expr::Of(a, b) | Expr::Over(a, b) | Expr::Power(a, b) => {
                vec![a, b]
            }
        }
    }

    /// The same operation on other parts. `change` is given each part and its place in
    /// [`Self::parts`].
    pub fn map_parts(&self, mut change: impl FnMut(usize, &Expr) -> Expr) -> Expr {
        let mut part = |at, part: &Expr| Box::new(change(at, part));
        match self {
            Expr::Number(_) | Expr::Mixed(_) | Expr::Decimal(_) | Expr::Blank => self.clone(),
            Expr::Percent(inner) => Expr::Percent(part(0, inner)),
            Expr::Negate(inner) => Expr::Negate(part(0, inner)),
            Expr::Root(degree, inner) => Expr::Root(*degree, part(0, inner)),
            Expr::Binary(op, a, b) => Expr::Binary(*op, part(0, a), part(1, b)),
            Expr::Of(a, b) => Expr::Of(part(0, a), part(1, b)),
            Expr::Over(a, b) => Expr::Over(part(0, a), part(1, b)),
            Expr::Power(a, b) => Expr::Power(part(0, a), part(1, b)),
        }
    }

    pub fn with_part(&self, place: usize, new: &Expr) -> Expr {
        self.map_parts(|at, old| if at == place { new } else { old }.clone())
    }

    /// It and everything inside it, each before its own parts.
    pub fn nodes(&self) -> Vec<&Expr> {
        let mut nodes = Vec::new();
        self.visit_until(&mut |node| {
            nodes.push(node);
            false
        });
        nodes
    }

    pub fn has(&self, test: impl Fn(&Expr) -> bool) -> bool {
        self.visit_until(&mut |node| test(node))
    }

    /// Goes in the order of [`Self::nodes`]. Choosing a problem does this hundreds of times, so it
    /// builds no lists.
    fn visit_until<'a>(&'a self, found: &mut impl FnMut(&'a Expr) -> bool) -> bool {
        found(self)
            || match self {
                Expr::Number(_) | Expr::Mixed(_) | Expr::Decimal(_) | Expr::Blank => false,
                Expr::Percent(inner) | Expr::Negate(inner) | Expr::Root(_, inner) => {
                    inner.visit_until(found)
                }
                Expr::Binary(_, a, b) | Expr::Of(a, b) | Expr::Over(a, b) | Expr::Power(a, b) => {
                    a.visit_until(found) || b.visit_until(found)
                }
            }
    }

    pub fn has_blank(&self) -> bool {
        self.has(|node| *node == Expr::Blank)
    }

    pub fn numbers(&self) -> Vec<Exact> {
        self.nodes()
            .into_iter()
            .filter_map(Expr::as_number)
            .collect()
    }

    pub fn ops(&self) -> Vec<Op> {
        let op = |node: &Expr| match node {
            Expr::Binary(op, ..) => Some(*op),
            _ => None,
        };
        self.nodes().into_iter().filter_map(op).collect()
    }

    /// Whether this part is written in brackets as an operand of `parent`.
    pub fn is_grouped(&self, parent: Op, on_right: bool) -> bool {
        match self {
            Expr::Binary(op, ..) if op.binds_tightly() == parent.binds_tightly() => on_right,
            Expr::Binary(..) | Expr::Of(..) => parent.binds_tightly(),
            _ => false,
        }
    }
}

fn power(base: Exact, exponent: Exact) -> Result<Exact, Undefined> {
    let (times, degree) = exponent.into_raw();
    if times.abs().max(degree) > MAX_EXPONENT {
        return Err(Undefined::TooLarge);
    }
    if base.is_zero() && times == 0 {
        return Err(Undefined::NoSingleAnswer);
    }
    let factor = root(base, degree as u32)?;
    let op = if times < 0 { Op::Div } else { Op::Mul };
    (0..times.abs()).try_fold(Exact::one(), |so_far, _| op.apply(so_far, factor))
}

fn root(n: Exact, degree: u32) -> Result<Exact, Undefined> {
    if n.is_negative() && degree.is_multiple_of(2) {
        return Err(Undefined::NoExactRoot);
    }
    let of_whole = |n: &i128| Some(n.nth_root(degree)).filter(|root| root.pow(degree) == *n);
    let both = of_whole(n.numer()).zip(of_whole(n.denom()));
    both.map(Exact::from).ok_or(Undefined::NoExactRoot)
}
