//! The Fluent files, held against every `say!` in the source, and every message that a template names.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::TokenTree;

use super::{files_in, is, sources};

/// What a message's text refers to.
#[derive(Default)]
struct Needs {
    variables: BTreeSet<String>,
    messages: BTreeSet<String>,
}

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<String>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<String>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.clone());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.messages.insert(id.name.clone());
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| self.add_pattern(&variant.value));
        }
    }
}

fn messages() -> BTreeMap<String, Needs> {
    let mut messages = BTreeMap::new();
    let files = files_in(Path::new("templates/en")).into_iter();
    for path in files.filter(|path| path.extension().unwrap() == "ftl") {
        let parsed = fluent_syntax::parser::parse(fs::read_to_string(&path).unwrap());
        for entry in
            parsed.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display())).body
        {
            let Entry::Message(message) = entry else { continue };
            let mut needs = Needs::default();
            needs.add_pattern(&message.value.unwrap());
            // A comment tells translators of further variables, so those must be given too.
            let comment = message.comment.iter().flat_map(|it| &it.content);
            let named = comment.flat_map(|line| line.split('$').skip(1));
            let name = |after: &str| {
                after.chars().take_while(|&c| c.is_alphabetic() || c == '_').collect::<String>()
            };
            needs.variables.extend(named.map(name));
            assert!(
                messages.insert(message.id.name.clone(), needs).is_none(),
                "{} is there twice",
                message.id.name
            );
        }
    }
    messages
}

/// Each use's id, with the variables that it passes.
fn uses() -> Vec<(String, BTreeSet<String>)> {
    let mut uses = Vec::new();
    for source in sources() {
        for run in source.tokens.windows(3).filter(|run| is(&run[0], "say") || is(&run[0], "about"))
        {
            let TokenTree::Group(arguments) = &run[2] else { continue };
            let tokens: Vec<_> =
                arguments.stream().into_iter().map(|token| token.to_string()).collect();
            let firsts = tokens.split(|token| token == ",").filter_map(|argument| argument.first());
            let mut from_the_id = firsts.skip_while(|first| !first.starts_with('"'));
            let Some(id) = from_the_id.next().filter(|_| run[1].to_string() == "!") else {
                continue;
            };
            let implied =
                ["who", "you"].map(String::from).into_iter().filter(|_| is(&run[0], "about"));
            uses.push((id.trim_matches('"').into(), from_the_id.cloned().chain(implied).collect()));
        }
    }
    for path in
        files_in(Path::new("templates")).iter().filter(|it| it.extension().unwrap() == "hbs")
    {
        for call in fs::read_to_string(path).unwrap().split("{{say \"").skip(1) {
            let (id, rest) = call.split_once('"').unwrap();
            let given =
                rest.split("}}").next().unwrap().split(' ').filter_map(|it| it.split_once('='));
            uses.push((id.into(), given.map(|(name, _)| name.into()).collect()));
        }
    }
    for path in files_in(Path::new("templates/board")) {
        let text = fs::read_to_string(path).unwrap();
        for (at, _) in text.match_indices("\"page-") {
            let (id, rest) = text[at + 1..].split_once('"').unwrap();
            let values = rest.strip_prefix(", {").and_then(|rest| rest.split('}').next());
            let names = values.unwrap_or_default().split([',', ':']).map(|name| name.trim().into());
            uses.push((id.into(), names.collect()));
        }
    }
    uses
}

#[test]
fn every_message_exists_is_given_its_variables_and_is_used() {
    let (messages, mut to_check) = (messages(), uses());
    let (mut unused, mut wrong): (BTreeSet<_>, _) = (messages.keys().collect(), Vec::new());
    while let Some((id, passed)) = to_check.pop() {
        let Some(needs) = messages.get(&id) else {
            wrong.push(format!("{id} does not exist"));
            continue;
        };
        unused.remove(&id);
        wrong.extend(
            needs
                .variables
                .difference(&passed)
                .map(|variable| format!("{id} is not given ${variable}")),
        );
        to_check.extend(needs.messages.iter().map(|inner| (inner.clone(), passed.clone())));
    }
    wrong.extend(unused.iter().map(|id| format!("{id} is not used")));
    assert!(wrong.is_empty(), "{wrong:#?}");
}
