//! Formulas in x, y, z and t, such as `2e7 + 1e5 * cos(pi * x / 100) * (t > 60)`.

use crate::error::{Result, invalid};
use crate::geometry::Point;

/// With [`MOST_DEPTH`], it bounds the recursion of parsing and of evaluation.
const MOST_BYTES: usize = 4000;
const MOST_DEPTH: usize = 100;

type Unary = fn(f64) -> f64;
type Binary = fn(f64, f64) -> f64;

const VARIABLES: [&str; 4] = ["x", "y", "z", "t"];
const FUNCTIONS: [(&str, Unary); 10] = [
    ("abs", f64::abs),
    ("cos", f64::cos),
    ("exp", f64::exp),
    ("floor", f64::floor),
    ("log", f64::ln),
    ("log10", f64::log10),
    ("sin", f64::sin),
    ("sqrt", f64::sqrt),
    ("tan", f64::tan),
    ("tanh", f64::tanh),
];
const FUNCTIONS_OF_TWO: [(&str, Binary); 3] =
    [("hypot", f64::hypot), ("max", f64::max), ("min", f64::min)];

const COMPARISON: u8 = 2;
const POWER: u8 = 5;
/// Each with its precedence. Longer symbols come before their beginnings.
const OPERATORS: [(&str, u8, Binary); 12] = [
    ("or", 0, |a, b| f64::from(a != 0.0 || b != 0.0)),
    ("and", 1, |a, b| f64::from(a != 0.0 && b != 0.0)),
    ("<=", COMPARISON, |a, b| f64::from(a <= b)),
    (">=", COMPARISON, |a, b| f64::from(a >= b)),
    ("<", COMPARISON, |a, b| f64::from(a < b)),
    (">", COMPARISON, |a, b| f64::from(a > b)),
    ("+", 3, |a, b| a + b),
    ("-", 3, |a, b| a - b),
    ("**", POWER, f64::powf),
    ("^", POWER, f64::powf),
    ("*", 4, |a, b| a * b),
    ("/", 4, |a, b| a / b),
];

#[derive(Clone, Debug)]
pub enum Formula {
    Number(f64),
    Variable(usize),
    Unary(Unary, Box<Self>),
    Binary(Binary, Box<[Self; 2]>),
}

impl Formula {
    pub fn parse(text: &str) -> Result<Self> {
        if text.len() > MOST_BYTES {
            return Err(invalid!("a formula may have {MOST_BYTES} characters"));
        }
        let mut parser = Parser { rest: text.trim(), depth: 0 };
        let formula = parser.expression(0).and_then(|formula| match parser.rest {
            "" => Ok(formula),
            _ => Err(parser.expected("an operator")),
        });
        formula.map_err(|error| error.within(&format!("in the formula {text:?}")))
    }

    pub fn at(&self, point: Point, time: f64) -> f64 {
        match self {
            Self::Number(value) => *value,
            Self::Variable(index) => point.get(*index).copied().unwrap_or(time),
            Self::Unary(apply, inner) => apply(inner.at(point, time)),
            Self::Binary(apply, both) => apply(both[0].at(point, time), both[1].at(point, time)),
        }
    }

    pub fn operands(&self) -> &[Self] {
        match self {
            Self::Number(_) | Self::Variable(_) => &[],
            Self::Unary(_, inner) => std::slice::from_ref(inner),
            Self::Binary(_, both) => &both[..],
        }
    }

    pub fn uses(&self, variable: &str) -> bool {
        matches!(self, Self::Variable(index) if VARIABLES[*index] == variable)
            || self.operands().iter().any(|operand| operand.uses(variable))
    }
}

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
}

impl Parser<'_> {
    fn take(&mut self, symbol: &str) -> bool {
        self.rest.strip_prefix(symbol).map(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn expect(&mut self, symbol: &str) -> Result<()> {
        if self.take(symbol) { Ok(()) } else { Err(self.expected(&format!("{symbol:?}"))) }
    }

    fn expected(&self, what: &str) -> crate::Error {
        match self.rest {
            "" => invalid!("{what} is missing at the end"),
            rest => invalid!("{what} should come before {rest:?}"),
        }
    }

    /// Operands joined by operators of at least this precedence.
    fn expression(&mut self, least: u8) -> Result<Formula> {
        self.depth += 1;
        if self.depth > MOST_DEPTH {
            return Err(invalid!("it is nested over {MOST_DEPTH} deep"));
        }
        let (mut left, mut last) = (self.operand()?, None);
        while let Some(&(symbol, precedence, apply)) = OPERATORS
            .iter()
            .find(|operator| self.rest.starts_with(operator.0))
            .filter(|operator| operator.1 >= least)
        {
            if precedence == COMPARISON && last.replace(precedence).is_some() {
                return Err(invalid!("comparisons do not chain; write `a < x and x < b`"));
            }
            self.take(symbol);
            let right = self.expression(precedence + u8::from(precedence != POWER))?;
            left = Formula::Binary(apply, Box::new([left, right]));
        }
        self.depth -= 1;
        Ok(left)
    }

    fn operand(&mut self) -> Result<Formula> {
        if self.take("-") {
            return Ok(Formula::Unary(|value| -value, self.expression(POWER)?.into()));
        } else if self.take("+") {
            return self.expression(POWER);
        } else if self.take("(") {
            return self.argument(")");
        }
        let (rest, mut previous) = (self.rest, ' ');
        let is_number = rest.starts_with(|c: char| c.is_ascii_digit() || c == '.');
        let ends_word = |c: char| {
            let follows_e = matches!(std::mem::replace(&mut previous, c), 'e' | 'E');
            !(c.is_alphanumeric() || c == '.' || is_number && follows_e && matches!(c, '+' | '-'))
        };
        let word = &rest[..rest.find(ends_word).unwrap_or(rest.len())];
        self.take(word);
        if word.is_empty() {
            Err(self.expected("a value"))
        } else if is_number {
            word.parse().map(Formula::Number).map_err(|_| invalid!("{word:?} is not a number"))
        } else if word == "pi" {
            Ok(Formula::Number(std::f64::consts::PI))
        } else if let Some(index) = VARIABLES.iter().position(|&name| name == word) {
            Ok(Formula::Variable(index))
        } else if let Some(&(_, apply)) = FUNCTIONS.iter().find(|known| known.0 == word) {
            self.expect("(")?;
            Ok(Formula::Unary(apply, self.argument(")")?.into()))
        } else if let Some(&(_, apply)) = FUNCTIONS_OF_TWO.iter().find(|known| known.0 == word) {
            self.expect("(")?;
            Ok(Formula::Binary(apply, Box::new([self.argument(",")?, self.argument(")")?])))
        } else {
            let functions = [&FUNCTIONS.map(|f| f.0)[..], &FUNCTIONS_OF_TWO.map(|f| f.0)].concat();
            Err(invalid!(
                "{word:?} is not x, y, z, t, pi or one of {}; an array is given as {{ file = \"…\" }}",
                functions.join(", ")
            ))
        }
    }

    fn argument(&mut self, closer: &str) -> Result<Formula> {
        let inner = self.expression(0)?;
        self.expect(closer).map(|()| inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_follow_the_usual_precedence() {
        let value = |text| Formula::parse(text).unwrap().at([1.0, 2.0, 3.0], 4.0);
        assert_eq!(value("-y^2 + 2**z^2 - t/y/2 - 1e-1*10"), -4.0 + 512.0 - 1.0 - 1.0);
        assert_eq!(value("max(x, cos(pi)) * (t > 3 and z <= 3 or x > y) + 2^-x"), 1.5);
        for bad in ["", "2x", "1 < x < 3", "sin 2", "(x", "kx.npy", &"(".repeat(1000)] {
            assert!(Formula::parse(bad).is_err(), "{bad}");
        }
    }
}
