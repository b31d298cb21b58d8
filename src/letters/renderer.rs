//! Lays a draft out as a letter's text, HTML and MIME. No line of a letter reads as a command.

use std::cell::RefCell;
use std::collections::HashSet;

use anyhow::Result;
use serde_json::json;

use super::picture::PictureSlot;
use super::{Envelope, html};
use crate::language::{Language, Languages};
use crate::reading;
use crate::wording::{Draft, markup};

const LINES_REMEMBERED: usize = 1000;

pub struct Renderer {
    pub languages: Languages,
    /// Most lines recur from letter to letter, and trying each as a move in the original games is an eighth of a move's cost.
    plain_lines: RefCell<HashSet<(String, String)>>,
}

pub struct Printed {
    pub message_id: String,
    pub text: String,
    pub raw: Vec<u8>,
    /// JSON for the [`PictureSlot`] in `raw`, if it has one.
    pub picture: Option<String>,
}

impl Renderer {
    pub fn new(languages: Languages) -> Self {
        Self { languages, plain_lines: RefCell::default() }
    }

    fn reads_as_a_command(&self, line: &str, lang: &Language) -> bool {
        let mut plain_lines = self.plain_lines.borrow_mut();
        let key = (lang.code.clone(), line.to_owned());
        if plain_lines.contains(&key) {
            return false;
        }
        let is_command = reading::command_in(lang, line).is_some();
        if plain_lines.len() >= LINES_REMEMBERED {
            plain_lines.clear();
        }
        plain_lines.extend((!is_command).then_some(key));
        is_command
    }

    pub fn print(&self, draft: &Draft, envelope: &Envelope) -> Result<Printed> {
        let lang = envelope.lang;
        let is_command = &|line: &str| self.reads_as_a_command(line, lang);
        let mut facts = draft.facts.clone();
        if let Some(facts) = facts.as_object_mut() {
            facts.insert("club".into(), envelope.club.into());
        }
        let body = lang.fill(&format!("letters/{}.hbs", draft.template), &facts)?;
        let addressee =
            draft.addressee.as_ref().map(|line| format!("{line}\n")).unwrap_or_default();
        let afterword = draft.afterword.as_deref().unwrap_or_default();
        let blocks = markup::parse(&format!("{addressee}{body}\n\n{afterword}"));
        let diagram = draft.board.as_ref().map(|board| board.diagram.as_str());
        let footer = lang.fill(
            "footer.hbs",
            &json!({"club": envelope.club, "address": envelope.club_address}),
        )?;
        let mut footer = markup::as_text(&markup::parse(&footer), None, is_command);
        footer.extend(envelope.ticket_line().map(|line| format!("\n{line}")));
        // No "-- " before the footer: mail programs would leave the ticket out of their quotes.
        let text = format!("{}\n\n{footer}\n", markup::as_text(&blocks, diagram, is_command));
        let laid_out = || html::facts(draft, envelope, &blocks, &footer, is_command);
        let html = envelope.html.then(|| lang.fill("layout.html.hbs", &laid_out())).transpose()?;
        let (raw, at) = envelope.seal(draft, &text, html.as_deref())?;
        let sketch = draft.board.as_ref().and_then(|board| board.picture.clone());
        let picture = at
            .zip(sketch)
            .map(|(at, (sketch, _))| serde_json::to_string(&PictureSlot { at, sketch }))
            .transpose()?;
        Ok(Printed { message_id: envelope.message_id(), text, raw, picture })
    }
}
