//! Options as text, such as `"method=cg rtol=1e-10"`, under the names of every other interface.

use std::ffi::c_char;
use std::fmt::Display;
use std::str::FromStr;

use nearfar::{Error, Threads};

use crate::pointers::text;
use crate::status::{Result, invalid};

/// The pairs of a name and a value, and the names that the function has asked for.
pub struct Options {
    given: Vec<(String, String)>,
    known: Vec<&'static str>,
}

impl Options {
    /// Lets `read` take its options, and refuses any others. Null stands for none.
    pub unsafe fn read<R>(
        options: *const c_char,
        read: impl FnOnce(&mut Self) -> Result<R>,
    ) -> Result<R> {
        // SAFETY: the caller promises a C string.
        let text = if options.is_null() { "" } else { unsafe { text("options", options) }? };
        let mut options = Self { given: pairs(text)?, known: Vec::new() };
        let result = read(&mut options)?;
        let Self { given, known } = options;
        match given.into_iter().find(|(name, _)| !known.contains(&&**name)) {
            Some((name, _)) => Err(Error::UnknownName { option: "option", name, known }.into()),
            None => Ok(result),
        }
    }

    /// If it is given twice, the later counts.
    pub fn get<V: FromStr<Err: Display>>(&mut self, name: &'static str) -> Result<Option<V>> {
        self.known.push(name);
        let Some((_, value)) = self.given.iter().rfind(|pair| pair.0 == name) else {
            return Ok(None);
        };
        value.parse().map(Some).map_err(|error| invalid(format!("{name}={value}: {error}")))
    }

    pub fn threads(&mut self) -> Result<Threads> {
        Ok(self.get("threads")?.map_or(Ok(Threads::default()), Threads::new)?)
    }
}

fn pairs(text: &str) -> Result<Vec<(String, String)>> {
    // A comma may follow a value, but `device=cuda:0,1` has one inside.
    let spaced = text.replace('=', " = ");
    let words = spaced.split_whitespace().map(|word| word.trim_matches(','));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let pair = |words: &[&str]| match words {
        [name, "=", value] => Ok((name.to_ascii_lowercase().replace('-', "_"), (*value).into())),
        _ => Err(invalid(format!("options must be name=value, with spaces between, not {text:?}"))),
    };
    words.chunks(3).map(pair).collect()
}
