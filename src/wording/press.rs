//! Fills in templates, ours or the operator's.

use std::cell::RefCell;
use std::collections::HashSet;

use anyhow::{Context, Result};
use handlebars::Handlebars;
use serde_json::{Value, json};

use super::{Draft, Envelope, html, markup};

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
    "letters/case",
    "letters/confirm",
    "letters/digest",
    "letters/farewell",
    "letters/join",
    "letters/stranger",
    "letters/table",
    "letters/vacancy",
    "letters/welcome",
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

/// Each topic, and the other words that lead to it.
pub const HELP_TOPICS: &[(&str, &[&str])] = &[
    ("moves", &["move", "notation", "board", "try", "history", "record", "rules", "games"]),
    ("offers", &["draw", "undo", "resign", "decline", "say", "tell", "talk"]),
    ("conditions", &["if", "condition", "conditional", "cancel"]),
    ("start", &["challenge", "seek", "tables", "sit", "join", "computer", "starting"]),
    ("time", &["clock", "clocks", "leave", "back", "give", "holiday", "deadline"]),
    ("settings", &["set", "account", "address", "notify", "timezone", "confirm", "stop", "forget"]),
    ("disputes", &["dispute", "appeal", "arbiter"]),
    ("meta", &["propose", "vote", "assign", "pass", "usual"]),
    ("club", &["ratings", "standings", "seasons", "secretary"]),
];

const LINES_REMEMBERED: usize = 1000;
const OPERATORS: &str = "operator's ";

pub struct Renderer {
    text: Handlebars<'static>,
    html: Handlebars<'static>,
    is_command: fn(&str) -> bool,
    /// Most lines recur from letter to letter, and trying each as a move in six games is an eighth of a move's cost.
    plain_lines: RefCell<HashSet<String>>,
}

pub struct Printed {
    pub message_id: String,
    pub text: String,
    pub raw: Vec<u8>,
}

impl Renderer {
    /// `overrides` are named as in [`TEMPLATES`]. No line of a letter will be one that `is_command`.
    pub fn new(overrides: &[(&str, String)], is_command: fn(&str) -> bool) -> Result<Self> {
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
        Ok(Self { text, html, is_command, plain_lines: RefCell::default() })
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

    fn reads_as_a_command(&self, line: &str) -> bool {
        let mut plain_lines = self.plain_lines.borrow_mut();
        if plain_lines.contains(line) {
            return false;
        }
        let is_command = (self.is_command)(line);
        if plain_lines.len() >= LINES_REMEMBERED {
            plain_lines.clear();
        }
        plain_lines.extend((!is_command).then(|| line.to_owned()));
        is_command
    }

    pub fn print(&self, draft: &Draft, envelope: &Envelope) -> Result<Printed> {
        let is_command = &|line: &str| self.reads_as_a_command(line);
        let mut facts = draft.facts.clone();
        if let Some(facts) = facts.as_object_mut() {
            facts.insert("club".into(), envelope.club.into());
        }
        let blocks = markup::parse(&self.fill(&format!("letters/{}", draft.template), &facts)?);
        let diagram = draft.board.as_ref().map(|board| board.diagram.as_str());
        let footer =
            self.fill("footer", &json!({"club": envelope.club, "address": envelope.club_address}))?;
        let mut footer = markup::as_text(&markup::parse(&footer), None, is_command);
        footer.extend(envelope.ticket_line().map(|line| format!("\n{line}")));

        // No "-- " before the footer: mail programs would leave the ticket out of their quotes.
        let text = format!("{}\n\n{footer}\n", markup::as_text(&blocks, diagram, is_command));
        let laid_out = || html::facts(draft, envelope, &blocks, &footer, is_command);
        let html = envelope.html.then(|| self.fill("layout.html", &laid_out())).transpose()?;
        Ok(Printed {
            message_id: envelope.message_id(),
            raw: envelope.seal(draft, &text, html.as_deref())?,
            text,
        })
    }
}
