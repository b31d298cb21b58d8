//! Holds a language's files against the English ones, to find what is missing or faulty.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use fluent_syntax::ast::{
    Comment, Entry, Expression, Identifier, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::files::{Files, fluent_in};
use super::{Language, english, lexicon, pages};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// The English files cannot list all the values of these variables.
const OPEN_ENDED: [&str; 4] = ["code", "game", "zone", "zone_key"];

#[derive(Default)]
pub struct Review {
    /// The messages and pages for which English stands in, by their English file or folder.
    pub missing: BTreeMap<String, Vec<String>>,
    /// Each says where, and what is wrong.
    pub faults: Vec<String>,
    pub(super) faulty_messages: BTreeSet<String>,
}

/// What the text of a message or a term refers to.
#[derive(Default)]
struct References {
    file: String,
    variables: BTreeSet<String>,
    references: BTreeSet<String>,
    /// Those of its variants, but for the defaults.
    keys: BTreeSet<String>,
    /// A line that cannot be read follows it, and is likely the rest of it.
    is_cut: bool,
}

/// By id: `message`, `message.attribute` or `-term`.
#[derive(Default)]
struct Definitions(BTreeMap<String, References>);

static IN_ENGLISH: LazyLock<Definitions> = LazyLock::new(|| {
    let mut all = Definitions::default();
    all.add(&english().shipped, true);
    all
});

fn full_id(sign: &str, id: &Identifier<&str>, attribute: Option<&Identifier<&str>>) -> String {
    attribute.iter().fold(format!("{sign}{}", id.name), |id, it| id + "." + it.name)
}

/// Text that cannot be read, and starts no message of its own.
fn is_stray_line(entry: &Entry<&str>) -> bool {
    let Entry::Junk { content } = entry else { return false };
    !content.lines().next().is_some_and(|line| line.contains('='))
}

fn variables_named(comment: &Comment<&str>) -> impl Iterator<Item = String> {
    let after_signs = comment.content.iter().flat_map(|line| line.split('$').skip(1));
    after_signs.map(|it| it.chars().take_while(|&c| c.is_ascii_lowercase() || c == '_').collect())
}

impl References {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => self.variables.extend([id.name.into()]),
            InlineExpression::MessageReference { id, attribute } => {
                self.references.insert(full_id("", id, attribute.as_ref()));
            }
            InlineExpression::TermReference { id, attribute, .. } => {
                self.references.insert(full_id("-", id, attribute.as_ref()));
            }
            // No function is defined.
            InlineExpression::FunctionReference { id, .. } => {
                self.references.insert(format!("{}()", id.name));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
        let Expression::Select { selector, variants } = expression else { return };
        for variant in variants {
            if let (InlineExpression::VariableReference { id }, VariantKey::Identifier { name }) =
                (selector, &variant.key)
                && !OPEN_ENDED.contains(&id.name)
            {
                self.keys.extend((!variant.default).then(|| name.to_string()));
            }
            self.add_pattern(&variant.value);
        }
    }
}

impl Definitions {
    /// Returns where the files cannot be read. An English comment names the further variables
    /// that a message is given.
    fn add(&mut self, files: &Files, with_comments: bool) -> Vec<String> {
        let mut faults = Vec::new();
        for (file, text) in fluent_in(files) {
            let (parsed, errors) = match fluent_syntax::parser::parse(text) {
                Ok(parsed) => (parsed, Vec::new()),
                Err(both) => both,
            };
            for error in errors {
                let line = text.bytes().take(error.pos.start).filter(|&it| it == b'\n').count() + 1;
                faults.push(format!("{file}, line {line}: {}", error.kind));
            }
            for (at, entry) in parsed.body.iter().enumerate() {
                let is_cut = parsed.body.get(at + 1).is_some_and(is_stray_line);
                let (sign, id, value, attributes, comment) = match entry {
                    Entry::Message(it) => {
                        ("", &it.id, it.value.as_ref(), &it.attributes, &it.comment)
                    }
                    Entry::Term(it) => ("-", &it.id, Some(&it.value), &it.attributes, &None),
                    _ => continue,
                };
                let attributes = attributes.iter().map(|it| (Some(&it.id), &it.value));
                for (attribute, pattern) in value.map(|it| (None, it)).into_iter().chain(attributes)
                {
                    let mut definition =
                        References { file: file.into(), is_cut, ..Default::default() };
                    definition.add_pattern(pattern);
                    if sign == "-" {
                        // A term sees only what its caller spells out.
                        (definition.variables, definition.keys) = Default::default();
                    }
                    let comment = comment.iter().filter(|_| with_comments);
                    definition.variables.extend(comment.flat_map(variables_named));
                    self.0.insert(full_id(sign, id, attribute), definition);
                }
            }
        }
        faults
    }

    /// A message and all that it leads to. The error says why it cannot be filled in.
    fn reached<'a>(&'a self, id: &'a str) -> Result<Vec<&'a References>, String> {
        let (mut seen, mut to_see) = (BTreeMap::new(), vec![id]);
        while let Some(next) = to_see.pop() {
            let found = self.0.get(next).ok_or(format!("refers to {next}, which is not there"))?;
            if found.references.contains(id) {
                return Err("refers to itself".into());
            } else if seen.insert(next, found).is_none() {
                to_see.extend(found.references.iter().map(String::as_str));
            }
        }
        Ok(seen.into_values().collect())
    }

    fn fault_in(&self, id: &str, keys: &BTreeSet<&str>) -> Result<(), String> {
        let english = IN_ENGLISH.reached(id)?;
        let is_given = |name: &str| english.iter().any(|it| it.variables.contains(name));
        for inner in self.reached(id)? {
            let lacks = |name: &&String| !(is_given(name) || (*name == "you" && is_given("who")));
            if inner.is_cut {
                return Err("breaks off; its further lines must be indented".into());
            } else if let Some(name) = inner.variables.iter().find(lacks) {
                return Err(format!("uses ${name}, which it is not given"));
            } else if let Some(key) = inner.keys.iter().find(|key| !keys.contains(key.as_str())) {
                return Err(format!("has a variant [{key}], which is never chosen"));
            } else if let Some(why) = inner.references.iter().find_map(|it| self.reached(it).err())
            {
                return Err(format!("leads to a message that {why}"));
            }
        }
        Ok(())
    }
}

/// The names of every variant in the English files, default or not.
fn known_keys() -> BTreeSet<&'static str> {
    let texts = fluent_in(&english().shipped).flat_map(|(_, text)| text.split('[').skip(1));
    texts.filter_map(|after| Some(after.split_once(']')?.0)).chain(PLURALS).collect()
}

pub(super) fn in_messages(lang: &Language) -> Review {
    let (mut all, keys) = (Definitions::default(), known_keys());
    let faults = [all.add(&lang.shipped, false), all.add(&lang.own, false)].concat();
    let mut review = Review { faults, ..Review::default() };
    for (id, english) in IN_ENGLISH.0.iter().filter(|(id, _)| !all.0.contains_key(*id)) {
        review.missing.entry(english.file.clone()).or_default().push(id.clone());
    }
    for (id, References { file, .. }) in &all.0 {
        let is_used = || id.starts_with('-') || all.0.values().any(|it| it.references.contains(id));
        let fault = match IN_ENGLISH.0.contains_key(id) {
            true => all.fault_in(id, &keys).err(),
            false => (!is_used()).then(|| "is not a message that Fourpost uses".into()),
        };
        if let Some(why) = fault {
            review.faults.push(format!("{file}: {id} {why}"));
            review.faulty_messages.insert(id.clone());
        }
    }
    review
}

impl Language {
    pub fn review(&self) -> Review {
        let mut review = in_messages(self);
        let is_missing = |path: &&String| self.texts_of(path).next().is_none();
        for path in english().shipped.keys().filter(|it| pages::is_template(it)).filter(is_missing)
        {
            let folder = path.split('/').next().unwrap_or_default();
            review.missing.entry(format!("{folder}/")).or_default().push(path.clone());
        }
        for (path, text) in self.shipped.iter().chain(&*self.own) {
            let fault = pages::is_template(path).then(|| pages::fault_in(text)).flatten();
            review.faults.extend(fault.map(|(line, why)| format!("{path}, line {line}: {why}")));
        }
        review.faults.extend(lexicon::faults(self));
        review
    }
}
