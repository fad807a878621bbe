//! Typed access to TOML, with errors that name the whole key.

use std::str::FromStr;

use toml::{Table, Value};

use crate::error::{Error, Result, invalid};

/// What a number may be, besides finite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    Any,
    NotNegative,
    Positive,
    Fraction,
}

impl Bound {
    /// What a value should be, if it is not.
    pub fn complaint(self, value: f64) -> Option<&'static str> {
        let (holds, words) = match self {
            Self::Any => (true, "finite"),
            Self::NotNegative => (value >= 0.0, "finite and 0 or more"),
            Self::Positive => (value > 0.0, "finite and above 0"),
            Self::Fraction => ((0.0..=1.0).contains(&value), "from 0 to 1"),
        };
        (!(holds && value.is_finite())).then_some(words)
    }
}

/// A value, with its place in the case.
#[derive(Clone)]
pub struct Entry<'a> {
    pub key: String,
    pub value: &'a Value,
}

/// A table whose keys are all known.
pub struct Keys<'a> {
    pub key: String,
    table: &'a Table,
}

impl<'a> Entry<'a> {
    pub fn wrong(&self, wanted: &str) -> Error {
        let found = match self.value {
            Value::String(text) => format!("{text:?}"),
            Value::Integer(number) => number.to_string(),
            Value::Float(number) => format!("{number:?}"),
            Value::Array(items) => format!("a list of {}", items.len()),
            other => format!("a {}", other.type_str()),
        };
        invalid!("{} is {found}, but must be {wanted}", self.key)
    }

    pub fn number(&self, bound: Bound) -> Result<f64> {
        let number = self.value.as_float().or(self.value.as_integer().map(|whole| whole as f64));
        let number = number.ok_or_else(|| self.wrong("a number"))?;
        bound.complaint(number).map_or(Ok(number), |wanted| Err(self.wrong(wanted)))
    }

    pub fn count(&self, least: usize, most: usize) -> Result<usize> {
        let fits = |n: &f64| n.fract() == 0.0 && (least as f64..=most as f64).contains(n);
        let count = self.number(Bound::Any).ok().filter(fits).map(|count| count as usize);
        count.ok_or_else(|| self.wrong(&format!("a whole number from {least} to {most}")))
    }

    pub fn text(&self) -> Result<&'a str> {
        self.value.as_str().ok_or_else(|| self.wrong("text in quotes"))
    }

    /// A physical group's name or number.
    pub fn group(&self) -> Result<String> {
        self.value.as_integer().map_or_else(|| Ok(self.text()?.into()), |tag| Ok(tag.to_string()))
    }

    pub fn named<E: FromStr<Err = nearfar::Error>>(&self) -> Result<E> {
        self.text()?.parse().map_err(|error| invalid!("{}: {error}", self.key))
    }

    /// Items count from 1 in messages.
    pub fn list(&self) -> Result<Vec<Self>> {
        let items = self.value.as_array().ok_or_else(|| match self.value {
            Value::Table(_) => self.wrong("a list; a section of one takes [[double brackets]]"),
            _ => self.wrong("a list"),
        })?;
        let entry = |(value, place)| Self { key: format!("{}[{place}]", self.key), value };
        Ok(items.iter().zip(1usize..).map(entry).collect())
    }

    pub fn three<T>(&self, read: impl Fn(&Self) -> Result<T>) -> Result<[T; 3]> {
        match &self.list().unwrap_or_default()[..] {
            [a, b, c] => Ok([read(a)?, read(b)?, read(c)?]),
            _ => Err(self.wrong("a list of 3 numbers")),
        }
    }

    pub fn point(&self) -> Result<[f64; 3]> {
        self.three(|entry| entry.number(Bound::Any))
    }

    /// `known` lists the keys, between blanks.
    pub fn table(&self, known: &str) -> Result<Keys<'a>> {
        let keys = self.value.as_table().ok_or_else(|| self.wrong("a table"))?;
        Keys::new(self.key.clone(), keys, known)
    }
}

impl<'a> Keys<'a> {
    pub fn new(key: String, table: &'a Table, known: &str) -> Result<Self> {
        let keys = Self { key, table };
        let known = Vec::from_iter(known.split_whitespace());
        match table.keys().find(|name| !known.contains(&name.as_str())) {
            Some(name) => Err(invalid!(
                "unknown key {}; the keys there are {}",
                keys.whole(&name.escape_debug().to_string()),
                known.join(", ")
            )),
            None => Ok(keys),
        }
    }

    fn whole(&self, name: &str) -> String {
        if self.key.is_empty() { name.into() } else { format!("{}.{name}", self.key) }
    }

    pub fn find(&self, name: &str) -> Option<Entry<'a>> {
        self.table.get(name).map(|value| Entry { key: self.whole(name), value })
    }

    pub fn get(&self, name: &str) -> Result<Entry<'a>> {
        self.find(name).ok_or_else(|| invalid!("the key {} is missing", self.whole(name)))
    }

    pub fn optional<T>(
        &self,
        name: &str,
        read: impl FnOnce(&Entry<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.find(name).as_ref().map(read).transpose()
    }

    pub fn number(&self, name: &str, bound: Bound) -> Result<Option<f64>> {
        self.optional(name, |entry| entry.number(bound))
    }

    /// Reads each item of a list that may be absent.
    pub fn each<T>(&self, name: &str, read: impl Fn(&Entry<'a>) -> Result<T>) -> Result<Vec<T>> {
        self.optional(name, Entry::list)?.iter().flatten().map(read).collect()
    }

    /// A table that may be absent, and then has no keys.
    pub fn section(&self, name: &str, known: &str) -> Result<Self> {
        static EMPTY: std::sync::LazyLock<Table> = std::sync::LazyLock::new(Table::new);
        let found = self.optional(name, |entry| entry.table(known))?;
        Ok(found.unwrap_or_else(|| Self { key: self.whole(name), table: &EMPTY }))
    }

    /// The one of several keys that is there.
    pub fn one_of<'n>(&self, names: &[&'n str]) -> Result<(&'n str, Entry<'a>)> {
        let mut found = names.iter().filter_map(|&name| Some((name, self.find(name)?)));
        match (found.next(), found.next()) {
            (Some(only), None) => Ok(only),
            _ => Err(invalid!("{} needs exactly one of {}", self.key, names.join(", "))),
        }
    }
}
