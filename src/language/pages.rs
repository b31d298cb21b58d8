//! Fills in Handlebars templates: the layouts of letters, and a language's help and rules.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, OnceLock};

use anyhow::{Context as _, Result};
use fluent_bundle::{FluentArgs, FluentValue};
use handlebars::{
    Context, Handlebars, Helper, HelperDef, RenderContext, RenderError, RenderErrorReason,
    ScopedJson, Template,
};
use serde_json::Value;

use super::files::{self, Files};
use super::messages::Messages;
use super::{Language, english, yes_or_no};
use crate::text::one_line;

/// The templates with each ending are compiled together.
const ENDINGS: [&str; 3] = [HTML, ".hbs", ".md"];
const HTML: &str = ".html.hbs";

#[derive(Default)]
pub struct Pages {
    /// For each ending, the shipped templates, and those with the club's in their places.
    compiled: [[OnceLock<Handlebars<'static>>; 2]; ENDINGS.len()],
    /// What has been logged already, since a fault in the footer would show in every letter.
    warnings: Mutex<BTreeSet<String>>,
}

fn ending_of(path: &str) -> Option<usize> {
    ENDINGS.iter().position(|ending| path.ends_with(ending))
}

/// The rules call in their shared passages by bare names, as in `{{> draws}}`.
fn name_of(path: &str) -> &str {
    path.strip_prefix("rules/parts/").and_then(|part| part.strip_suffix(".md")).unwrap_or(path)
}

impl Language {
    /// Fills in a template, such as "letters/table.hbs" or "rules/chess.md".
    ///
    /// A mistake in the club's template must not cost a move, so ours stands in for it.
    pub fn fill(&self, path: &str, facts: &Value) -> Result<String> {
        let ending = ending_of(path).with_context(|| format!("{path} is not a template"))?;
        let render = |with_own| self.registry(ending, with_own).render(path, facts);
        if !self.own.is_empty() {
            match render(true) {
                Ok(filled) => return Ok(filled),
                Err(error) => self.warn(path, &error),
            }
        }
        render(false).with_context(|| format!("the template {path} failed"))
    }

    /// Compiles what a letter needs, so that it need not be done under the write lock.
    pub fn prepare(&self) {
        for ending in [HTML, ".hbs"].into_iter().filter_map(ending_of) {
            self.registry(ending, !self.own.is_empty());
        }
    }

    /// Lets these templates use a message, as in `{{say "welcome" name=name}}`.
    pub fn add_say_to(&self, templates: &mut Handlebars) {
        templates.register_helper("say", Box::new(SayHelper(self.messages().clone())));
    }

    fn registry(&self, ending: usize, with_own: bool) -> &Handlebars<'static> {
        let compiled = &self.pages.compiled[ending][usize::from(with_own)];
        compiled.get_or_init(|| compile(self, ending, with_own))
    }

    fn warn(&self, path: &str, error: &RenderError) {
        let why = match error.reason() {
            RenderErrorReason::MissingVariable(Some(fact)) => {
                format!("it uses {fact}, which it is not given")
            }
            _ => error.to_string(),
        };
        let warning = format!("the operator's {path} failed, so the built-in one was used: {why}");
        if self.pages.warnings.lock().is_ok_and(|mut logged| logged.insert(warning.clone())) {
            tracing::warn!("{warning}");
        }
    }
}

fn compile(lang: &Language, ending: usize, with_own: bool) -> Handlebars<'static> {
    let mut registry = Handlebars::new();
    lang.add_say_to(&mut registry);
    if ENDINGS[ending] != HTML {
        registry.register_escape_fn(handlebars::no_escape);
    } else {
        // Some programs that rewrite the links in a mail break on an escaped =.
        registry.register_escape_fn(|text| handlebars::html_escape(text).replace("&#x3D;", "="));
    }
    registry.set_strict_mode(ENDINGS[ending] == ".hbs");
    let (layouts, none) = (files::layouts(), Files::new());
    let layers = [if with_own { &lang.own } else { &none }, &lang.shipped, &english().shipped];
    let all = layers.into_iter().chain([&layouts]).flatten();
    for (path, text) in all.filter(|(path, _)| ending_of(path) == Some(ending)) {
        if !registry.has_template(name_of(path)) {
            // One that does not parse gives way to the next layer's, and `doctor` names it.
            let _ = registry.register_template_string(name_of(path), text);
        }
    }
    registry
}

pub fn is_template(path: &str) -> bool {
    ending_of(path).is_some()
}

/// The line at which a template does not parse, and why.
pub fn fault_in(text: &str) -> Option<(usize, String)> {
    let error = Template::compile(text).err()?;
    Some((error.pos().map_or(1, |(line, _)| line), one_line(&error.reason().to_string())))
}

struct SayHelper(Arc<Messages>);

impl HelperDef for SayHelper {
    fn call_inner<'reg: 'rc, 'rc>(
        &self,
        call: &Helper<'rc>,
        _: &'reg Handlebars<'reg>,
        _: &'rc Context,
        _: &mut RenderContext<'reg, 'rc>,
    ) -> Result<ScopedJson<'rc>, RenderError> {
        let id = call.param(0).and_then(|id| id.value().as_str());
        let id = id.ok_or(RenderErrorReason::ParamNotFoundForIndex("say", 0))?;
        let variable = |value: &Value| match value {
            Value::Bool(is_so) => FluentValue::from(yes_or_no(*is_so)),
            Value::Number(number) => number.as_f64().into(),
            other => other.as_str().unwrap_or_default().to_owned().into(),
        };
        let args = call.hash().iter().map(|(&name, given)| (name, variable(given.value())));
        match self.0.format(id, &FluentArgs::from_iter(args)) {
            Some(said) => Ok(ScopedJson::Derived(said.into())),
            None => Err(RenderErrorReason::Other(format!("there is no message {id}")).into()),
        }
    }
}
