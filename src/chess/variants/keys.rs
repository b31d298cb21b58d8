//! One table of a game's file, read key by key. A fault is noted and the reading goes on, so that all are named at once.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use toml::{Table, Value};

use super::{Fault, FileProblem, Wanted};

pub type Faults = RefCell<Vec<Fault>>;

/// A value, or the lack of one, and where it stands.
#[derive(Clone)]
pub struct Key<'a> {
    pub value: Option<&'a Value>,
    path: Vec<String>,
    faults: &'a Faults,
}

impl<'a> Key<'a> {
    pub fn top(value: &'a Value, faults: &'a Faults) -> Key<'a> {
        Key { value: Some(value), path: Vec::new(), faults }
    }

    fn inner(&self, name: &str, value: Option<&'a Value>) -> Key<'a> {
        Key { value, path: [&self.path[..], &[name.into()]].concat(), faults: self.faults }
    }

    pub fn get(&self, name: &str) -> Key<'a> {
        self.inner(name, self.value.and_then(|value| value.get(name)))
    }

    /// Gives `None`, to stand for the value.
    pub fn fault<T>(&self, problem: FileProblem) -> Option<T> {
        let fault = Fault { path: self.path.clone(), line: None, problem };
        let mut faults = self.faults.borrow_mut();
        if !faults.contains(&fault) {
            faults.push(fault);
        }
        None
    }

    pub fn refuse_if(&self, is_wrong: bool, problem: FileProblem) {
        is_wrong.then(|| self.fault::<()>(problem));
    }

    pub fn required(&self) -> &Self {
        self.refuse_if(self.value.is_none(), FileProblem::Missing);
        self
    }

    /// What `read` makes of the value, if there is one.
    pub fn read<T>(&self, wanted: Wanted, read: impl FnOnce(&'a Value) -> Option<T>) -> Option<T> {
        read(self.value?).or_else(|| self.fault(FileProblem::Needs(wanted)))
    }

    /// Present, and not `false`.
    pub fn is_set(&self) -> bool {
        self.value.is_some_and(|value| value.as_bool() != Some(false))
    }

    pub fn as_str(&self) -> Option<&'a str> {
        self.value?.as_str()
    }

    pub fn table(&self) -> Option<&'a Table> {
        self.value?.as_table()
    }

    pub fn entries(&self) -> Vec<(&'a str, Key<'a>)> {
        let all = self.read(Wanted::Table, Value::as_table).into_iter().flatten();
        all.map(|(name, value)| (name.as_str(), self.inner(name, Some(value)))).collect()
    }

    pub fn allow_only(&self, known: &[&'static str]) {
        for (name, key) in self.entries().into_iter().filter(|it| !known.contains(&it.0)) {
            let likeness = |known: &str| strsim::jaro_winkler(known, &name.to_lowercase());
            let nearest = known.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
            key.fault::<()>(FileProblem::UnknownKey(nearest.filter(|it| likeness(it) > 0.8)));
        }
    }

    pub fn items(&self, count: RangeInclusive<usize>) -> Vec<Key<'a>> {
        let wanted = Wanted::List(*count.start(), *count.end());
        let all =
            self.read(wanted, |value| value.as_array().filter(|it| count.contains(&it.len())));
        let item = |(at, value): (u8, _)| self.inner(&at.to_string(), Some(value));
        (1..).zip(all.into_iter().flatten()).map(item).collect()
    }

    pub fn text(&self, longest: usize) -> Option<&'a str> {
        let fits = |text: &&str| {
            (1..=longest).contains(&text.chars().count()) && crate::text::one_line(text) == *text
        };
        self.read(Wanted::Text(longest), |value| value.as_str().map(str::trim).filter(fits))
    }

    /// Text that mail may have to name.
    pub fn name(&self, longest: usize) -> Option<&'a str> {
        let is_plain = |name: &&str| {
            name.starts_with(char::is_alphabetic)
                && name.chars().all(|c| c.is_alphanumeric() || " -'".contains(c))
        };
        self.text(longest)
            .and_then(|name| self.read(Wanted::Name(longest), |_| Some(name).filter(is_plain)))
    }

    pub fn flag(&self) -> Option<bool> {
        self.read(Wanted::TrueOrFalse, Value::as_bool)
    }

    pub fn is_true(&self) -> bool {
        self.flag() == Some(true)
    }

    pub fn number<T: TryFrom<i64>>(&self, range: RangeInclusive<i64>) -> Option<T> {
        let wanted = Wanted::Number(*range.start(), *range.end());
        self.read(wanted, |value| {
            value.as_integer().filter(|it| range.contains(it))?.try_into().ok()
        })
    }

    pub fn choice<T: Copy>(&self, choices: &[(&'static str, T)]) -> Option<T> {
        let wanted = Wanted::OneOf(choices.iter().map(|it| it.0).collect());
        self.read(wanted, |value| {
            let text = value.as_str()?.trim();
            choices.iter().find(|it| it.0.eq_ignore_ascii_case(text)).map(|it| it.1)
        })
    }

    /// A value that can be given for all seats at once, or in a table by their names.
    pub fn of_seat(&self, name: &str, all: &[String]) -> Key<'a> {
        if self.table().is_none() {
            return self.clone();
        }
        for (seat, key) in self.entries() {
            key.refuse_if(!all.iter().any(|it| it == seat), FileProblem::UnknownKey(None));
        }
        self.get(name).required().clone()
    }
}
