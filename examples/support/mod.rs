//! What the examples share: `--name value` arguments, and turning a result into an exit status.

// Each example uses only a part of this module.
#![allow(dead_code)]

use std::error::Error;
use std::fmt::{self, Display};
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;

use knuckle::Number;

/// A result whose error is ready to show to the user.
pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// An example: it reads its arguments and writes its result.
pub type Program = fn(Args, &mut dyn Write) -> Outcome;

/// Runs an example on the command line's arguments. An error ends it with status 2.
pub fn main(program: Program) -> ExitCode {
    let words = std::env::args_os().skip(1).map(|word| word.into_string());
    let outcome = match words.collect() {
        Ok(words) => program(Args::new(words), &mut io::stdout()),
        Err(word) => Err(format!("the argument {word:?} is not UTF-8").into()),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if error.is::<Help>() {
        let _ = write!(io::stdout(), "{error}");
    } else if error.downcast_ref().map(io::Error::kind) != Some(io::ErrorKind::BrokenPipe) {
        eprintln!("error: {error}");
        return ExitCode::from(2);
    }
    ExitCode::SUCCESS
}

/// Runs an example on the words of `line`, and returns what it printed or its error.
#[cfg(test)]
pub fn output(program: Program, line: &str) -> Result<String, String> {
    capture(program, line.split_whitespace())
}

/// As `output`, with `--out` set to a path, which may hold spaces.
#[cfg(test)]
pub fn output_to_file(
    program: Program,
    line: &str,
    path: &std::path::Path,
) -> Result<String, String> {
    capture(program, line.split_whitespace().chain(["--out", path.to_str().unwrap()]))
}

#[cfg(test)]
fn capture<'a>(program: Program, words: impl Iterator<Item = &'a str>) -> Result<String, String> {
    let mut out = Vec::new();
    program(Args::new(words.map(String::from).collect()), &mut out).map_err(|e| e.to_string())?;
    Ok(String::from_utf8(out).unwrap())
}

/// The arguments not yet read. Reading an option also adds its line to `--help`.
pub struct Args {
    words: Vec<String>,
    help: String,
}

impl Args {
    fn new(words: Vec<String>) -> Args {
        Args { words, help: String::new() }
    }

    /// Reads `--seed`.
    pub fn seed(&mut self) -> Outcome<u64> {
        let text = self.text("seed", "1", "the same seed gives the same result")?;
        parse("seed", &text, 0..=u64::MAX)
    }

    /// Reads a number that must lie in `allowed`.
    pub fn number<T: Number>(
        &mut self,
        name: &str,
        default: T,
        allowed: RangeInclusive<T>,
        about: &str,
    ) -> Outcome<T> {
        let about = format!("{about}, {} to {}", allowed.start(), allowed.end());
        parse(name, &self.text(name, &default.to_string(), &about)?, allowed)
    }

    /// Reads one of the named `choices`. The first is the default.
    pub fn choice<T: Copy>(
        &mut self,
        name: &str,
        choices: &[(&str, T)],
        about: &str,
    ) -> Outcome<T> {
        let names = choices.iter().map(|choice| choice.0).collect::<Vec<_>>().join(", ");
        let text = self.text(name, choices[0].0, &format!("{about}: {names}"))?;
        match choices.iter().find(|choice| choice.0 == text) {
            Some(&(_, value)) => Ok(value),
            None => Err(format!("--{name} {text:?}: must be one of {names}").into()),
        }
    }

    /// Reads any text, such as a path.
    pub fn text(&mut self, name: &str, default: &str, about: &str) -> Outcome<String> {
        let flag = format!("--{name}");
        self.help += &format!("  {flag:<14} {about} [default: {default}]\n");
        let Some(at) = self.words.iter().position(|word| *word == flag) else {
            return Ok(default.to_string());
        };
        self.words.remove(at);
        if self.words.contains(&flag) {
            return Err(format!("{flag} is given twice").into());
        }
        if self.words.get(at).is_none_or(|value| value.starts_with("--")) {
            return Err(format!("{flag} needs a value").into());
        }
        Ok(self.words.remove(at))
    }

    /// Call after the last option: answers `--help`, and refuses any argument left over.
    pub fn finish(self) -> Outcome {
        let help = Help(self.help);
        match self.words.first().map(String::as_str) {
            None => Ok(()),
            Some("--help" | "-h") => Err(help.into()),
            Some(word) => Err(format!("unknown argument {word:?}\n{help}").trim_end().into()),
        }
    }
}

fn parse<T: Number>(name: &str, text: &str, allowed: RangeInclusive<T>) -> Outcome<T> {
    let limits = format!("must be from {} to {}", allowed.start(), allowed.end());
    match knuckle::parse(text) {
        Ok(value) if allowed.contains(&value) => Ok(value),
        Ok(_) => Err(format!("--{name} {text:?}: {limits}").into()),
        Err(error) => Err(format!("--{name} {text:?}: {error}; it {limits}").into()),
    }
}

/// The answer to `--help`. It travels as an error so that `?` stops the example.
#[derive(Debug)]
struct Help(String);

impl Display for Help {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Options, each followed by its value:\n{}", self.0)
    }
}

impl Error for Help {}
