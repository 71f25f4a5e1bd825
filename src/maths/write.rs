//! How numbers and expressions are written.

use num_traits::Signed;

use super::digits::{decimal_places, in_places, power_of_ten};
use super::expr::{Exact, Expr, Op};
use super::typing::SUPERSCRIPTS;
use crate::locales::Text;

/// `Ascii` is for programs, and reads back as the same expression. `Pretty` is for children.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Ascii,
    Pretty,
}

/// How a number that isn't whole is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Fraction,
    Mixed,
    Decimal,
    /// The number is what stands before the sign.
    Percent,
}

impl Notation {
    /// A problem that has a decimal or a percentage in it is worked in decimals.
    pub fn of<'a>(exprs: impl IntoIterator<Item = &'a Expr>) -> Self {
        let is_decimal = |node: &Expr| matches!(node, Expr::Decimal(_) | Expr::Percent(_));
        if exprs.into_iter().any(|expr| expr.has(is_decimal)) {
            Self::Decimal
        } else {
            Self::Fraction
        }
    }

    /// A number that can't be written in this way, as a third can't be a decimal, is a fraction.
    pub fn number(self, n: Exact) -> Expr {
        match (self, decimal_places(n)) {
            (Self::Percent, Some(_)) => Self::Decimal.number(n).percent(),
            (Self::Percent, None) => Self::Mixed.number(n).percent(),
            (Self::Decimal, Some(0)) => Expr::Number(n.reduced()),
            (Self::Decimal, Some(places)) => padded(n, places),
            (Self::Mixed, _) if n.abs() > 1.into() && !n.reduced().is_integer() => Expr::Mixed(n),
            _ => Expr::Number(n),
        }
    }
}

/// A decimal with zeros to fill this many places.
pub fn padded(n: Exact, places: usize) -> Expr {
    match places {
        0 => Expr::Number(n.reduced()),
        _ => Expr::Decimal(Exact::new_raw(in_places(n, places), power_of_ten(places))),
    }
}

impl Op {
    pub fn symbol(self, style: Style) -> char {
        let (ascii, pretty) = match self {
            Op::Add => ('+', '+'),
            Op::Sub => ('-', '−'),
            Op::Mul => ('*', '×'),
            Op::Div => ('/', '÷'),
        };
        if style == Style::Ascii { ascii } else { pretty }
    }
}

impl Expr {
    pub fn ascii(&self) -> String {
        self.write(Style::Ascii)
    }

    pub fn pretty(&self) -> Text {
        Text::maths(self.write(Style::Pretty))
    }

    /// The two as an equation, for children.
    pub fn equals(&self, other: &Self) -> Text {
        let [left, right] = [self, other].map(|side| side.write(Style::Pretty));
        Text::maths(format!("{left} = {right}"))
    }

    /// As a child would type a number: `-1 3/4`.
    pub fn typed(&self) -> String {
        self.write(Style::Pretty).replace('−', "-")
    }

    pub fn write(&self, style: Style) -> String {
        let minus = Op::Sub.symbol(style);
        match self {
            Expr::Number(n) | Expr::Mixed(n) | Expr::Decimal(n) if n.is_negative() => {
                format!("{minus}{}", self.size(style))
            }
            Expr::Number(_) | Expr::Mixed(_) | Expr::Decimal(_) => self.size(style),
            Expr::Blank => "?".into(),
            Expr::Percent(inner) => match **inner {
                Expr::Mixed(_) => format!("{}%", inner.write(style)),
                _ => format!("{}%", inner.alone(style)),
            },
            Expr::Negate(inner) => match **inner {
                Expr::Power(..) | Expr::Root(..) => format!("{minus}{}", inner.write(style)),
                _ => format!("{minus}({})", inner.write(style)),
            },
            Expr::Binary(op, left, right) => {
                let left = left.operand(*op, false, style);
                let right = right.operand(*op, true, style);
                format!("{left} {} {right}", op.symbol(style))
            }
            Expr::Of(share, amount) => {
                let share = share.bracketed_if(share.is_loose(), style);
                let is_loose = amount.is_loose() && !matches!(**amount, Expr::Of(..));
                format!("{share} of {}", amount.bracketed_if(is_loose, style))
            }
            Expr::Over(top, bottom) => format!("{}/{}", top.write(style), bottom.write(style)),
            Expr::Power(base, exponent) => match (exponent.as_whole(), style) {
                (Some(n), Style::Pretty) => format!("{}{}", base.alone(style), superscript(n)),
                _ => format!("{}^{}", base.alone(style), exponent.alone(style)),
            },
            Expr::Root(degree, inner) => match (style, degree) {
                (Style::Ascii, 2) => format!("sqrt({})", inner.write(style)),
                (Style::Ascii, _) => format!("cbrt({})", inner.write(style)),
                (Style::Pretty, 2) => format!("√{}", inner.alone(style)),
                (Style::Pretty, _) => format!("∛{}", inner.alone(style)),
            },
        }
    }

    /// A plain number without its sign.
    fn size(&self, style: Style) -> String {
        let (Expr::Number(n) | Expr::Mixed(n) | Expr::Decimal(n)) = self else {
            return self.write(style);
        };
        let (top, bottom) = n.abs().into_raw();
        let (whole, rest) = (top / bottom, top % bottom);
        match (self, style) {
            _ if bottom == 1 => top.to_string(),
            (Expr::Decimal(_), _) => format!("{whole}.{rest:0>0$}", bottom.ilog10() as usize),
            (Expr::Mixed(_), Style::Pretty) => format!("{whole} {rest}/{bottom}"),
            // A calculator adds the two parts, and the lack of spaces tells us that they are one.
            (Expr::Mixed(_), Style::Ascii) => format!("({whole}+{rest}/{bottom})"),
            _ => format!("{top}/{bottom}"),
        }
    }

    /// Whether it begins with a minus sign or has spaces round an operator.
    fn is_loose(&self) -> bool {
        let is_negative = self.as_number().is_some_and(|n| n.is_negative());
        is_negative || matches!(self, Expr::Negate(_) | Expr::Binary(..) | Expr::Of(..))
    }

    /// Beside a power, root or percent sign, which takes only one whole number or decimal.
    fn alone(&self, style: Style) -> String {
        let is_bare = match self {
            Expr::Number(n) => n.is_integer() && !n.is_negative(),
            Expr::Decimal(n) => !n.is_negative(),
            Expr::Mixed(n) => style == Style::Ascii && !n.is_negative(),
            other => *other == Expr::Blank,
        };
        self.bracketed_if(!is_bare, style)
    }

    fn operand(&self, parent: Op, on_right: bool, style: Style) -> String {
        let slash_could_mislead = style == Style::Ascii && parent.binds_tightly();
        let brackets = match self {
            Expr::Number(n) => n.is_negative() || (slash_could_mislead && !n.is_integer()),
            Expr::Over(..) => slash_could_mislead,
            Expr::Binary(..) | Expr::Of(..) => self.is_grouped(parent, on_right),
            _ => self.is_loose(),
        };
        self.bracketed_if(brackets, style)
    }

    fn bracketed_if(&self, brackets: bool, style: Style) -> String {
        if brackets {
            format!("({})", self.write(style))
        } else {
            self.write(style)
        }
    }
}

fn superscript(n: i128) -> String {
    let raised = |c: char| {
        SUPERSCRIPTS
            .chars()
            .nth(c.to_digit(10).unwrap_or(10) as usize)
    };
    n.to_string().chars().filter_map(raised).collect()
}
