//! Fills in templates, ours or the operator's.

use anyhow::{Context, Result};
use handlebars::Handlebars;
use serde_json::Value;

macro_rules! templates {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../templates/", $name, ".hbs")))),*] };
}

/// Each template's path under templates/, without `.hbs`, and its text.
pub const TEMPLATES: &[(&str, &str)] = templates![
    "footer",
    "layout.html",
    "letters/address",
    "letters/alert",
    "letters/announcement",
    "letters/answer",
    "letters/arbiter",
    "letters/case",
    "letters/confirm",
    "letters/digest",
    "letters/farewell",
    "letters/join",
    "letters/plain",
    "letters/stranger",
    "letters/table",
    "letters/vacancy",
    "letters/welcome",
    "help/arbitrating",
    "help/club",
    "help/conditions",
    "help/disputes",
    "help/help",
    "help/meta",
    "help/moves",
    "help/offers",
    "help/settings",
    "help/start",
    "help/time",
];

/// Each topic, and the words other than keywords that lead to it.
pub const HELP_TOPICS: &[(&str, &[&str])] = &[
    ("moves", &["move", "notation"]),
    ("offers", &["talk"]),
    ("conditions", &["condition", "conditional"]),
    ("start", &["computer", "starting"]),
    ("time", &["clock", "clocks", "holiday", "deadline"]),
    ("settings", &["account", "notify", "timezone"]),
    ("disputes", &["arbiter"]),
    ("meta", &[]),
    ("club", &["seasons"]),
];

const OPERATORS: &str = "operator's ";

pub struct Templates {
    text: Handlebars<'static>,
    html: Handlebars<'static>,
}

impl Templates {
    /// `overrides` are named as in [`TEMPLATES`].
    pub fn new(overrides: &[(&str, String)]) -> Result<Self> {
        let (mut text, mut html) = (Handlebars::new(), Handlebars::new());
        text.register_escape_fn(handlebars::no_escape);
        text.set_strict_mode(true);
        let ours = TEMPLATES.iter().map(|&(name, source)| (name.to_owned(), source));
        let theirs =
            overrides.iter().map(|(name, source)| (format!("{OPERATORS}{name}"), source.as_str()));
        for (name, source) in ours.chain(theirs) {
            let registry = if name.ends_with(".html") { &mut html } else { &mut text };
            registry.register_template_string(&name, source).map_err(|error| {
                let line =
                    error.pos().map(|(line, _)| format!(" at line {line}")).unwrap_or_default();
                anyhow::anyhow!(
                    "the {name}.hbs is not a valid template{line}: {}",
                    crate::text::one_line(&error.reason().to_string())
                )
            })?;
        }
        Ok(Self { text, html })
    }

    /// A mistake in the operator's template must not cost a move, so ours stands in for it.
    pub fn fill(&self, name: &str, facts: &Value) -> Result<String> {
        let registry = if name.ends_with(".html") { &self.html } else { &self.text };
        let theirs = format!("{OPERATORS}{name}");
        if registry.has_template(&theirs) {
            match registry.render(&theirs, facts) {
                Ok(filled) => return Ok(filled),
                Err(error) => {
                    tracing::warn!("the {theirs}.hbs failed, so the built-in one was used: {error}")
                }
            }
        }
        registry.render(name, facts).with_context(|| format!("the template {name} failed"))
    }
}
