//! The lines that an HTML part shows. One pass and no tree, so nesting costs nothing.

use std::sync::Arc;

use html5gum::{State, Token, Tokenizer};

use super::lines::{Line, MAX_LINES, QuoteMark};
use super::tickets::holds_ticket;
use crate::language::{Language, english, word_list};

pub fn lines(html: &str, lang: &Arc<Language>) -> Vec<Line> {
    let mut page = ShownText { lang: Some(lang.clone()), ..ShownText::default() };
    let (mut tokens, mut is_unshown) = (Tokenizer::new(html), false);
    while let Some(Ok(token)) = tokens.next()
        && page.lines.len() < MAX_LINES
    {
        match token {
            Token::StartTag(tag) => {
                let name = &*String::from_utf8_lossy(&tag.name);
                if word_list("html_unshown").has(name) && !tag.self_closing {
                    is_unshown = true;
                    tokens.set_state(State::RawText);
                } else if name.contains('@') {
                    // An address whose brackets were not escaped.
                    page.text(&format!("<{name}>"));
                } else {
                    let mut attributes: Vec<u8> = Vec::new();
                    for (key, value) in &tag.attributes {
                        attributes.extend([&key[..], b"=", &value[..], b" "].into_iter().flatten());
                    }
                    let attributes = &String::from_utf8_lossy(&attributes).to_ascii_lowercase();
                    page.tag(&HtmlTag { name, closes: false, attributes });
                    // Gmail sends an emoji as a picture.
                    if name == "img"
                        && let Some(alt) = tag.attributes.get(&b"alt"[..])
                        && let alt = String::from_utf8_lossy(alt)
                        && alt.chars().all(|c| !c.is_ascii() && !c.is_alphanumeric())
                    {
                        page.text(&alt);
                    }
                }
            }
            Token::EndTag(tag) => {
                is_unshown = false;
                let name = &String::from_utf8_lossy(&tag.name);
                page.tag(&HtmlTag { name, closes: true, attributes: "" });
            }
            Token::String(text) if !is_unshown => page.text(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    page.end_block();
    if page.has_struck {
        page.end_line();
    }
    page.lines
}

struct HtmlTag<'a> {
    name: &'a str,
    closes: bool,
    attributes: &'a str,
}

/// The outermost open element of some kind, and how many of its name are open.
#[derive(Default)]
struct Region(Option<(String, usize)>);

impl Region {
    fn follow(&mut self, tag: &HtmlTag, begins: bool) {
        match &mut self.0 {
            Some((name, 1)) if name == tag.name && tag.closes => self.0 = None,
            Some((name, open)) if name == tag.name && tag.closes => *open -= 1,
            Some((name, open)) if name == tag.name => *open += 1,
            None if begins && !tag.closes => self.0 = Some((tag.name.to_owned(), 1)),
            _ => {}
        }
    }

    fn is_open(&self) -> bool {
        self.0.is_some()
    }
}

#[derive(Default)]
struct ShownText {
    lang: Option<Arc<Language>>,
    lines: Vec<Line>,
    current: String,
    quote: Region,
    hidden: Region,
    preformatted: Region,
    signature: Region,
    signature_next: bool,
    has_struck: bool,
    spaced_paragraph: bool,
}

impl ShownText {
    fn tag(&mut self, tag: &HtmlTag) {
        let attributes: String =
            tag.attributes.chars().filter(|c| !c.is_whitespace() && !"\"'".contains(*c)).collect();
        let has = |text: &str| attributes.contains(text);
        match tag.name {
            "br" if !self.hidden.is_open() => self.end_line(),
            "td" | "th" => self.current.push(' '),
            name if word_list("html_blocks").has(name) => self.end_block(),
            _ => {}
        }
        if tag.name == "p" && !tag.closes {
            // Outlook makes a paragraph of every line, with no space between them.
            self.spaced_paragraph = !has("mso") && !has("margin");
        } else if tag.name == "hr" || (tag.name == "p" && self.spaced_paragraph) {
            self.end_line();
        }
        let signs = tag.name == "div" && has("signature");
        self.signature_next |= signs;
        self.signature.follow(tag, signs);
        if !word_list("html_containers").has(tag.name) {
            return;
        }
        // An indent button makes a blockquote with no border.
        let indent = (has("border:none") || has("border:0")) && !has("border-left:");
        let indent = indent && !has("cite") && !has("quote");
        let quotes = match tag.name {
            "blockquote" => !indent,
            name => name == "div" && word_list("html_quote_boxes").iter().any(has),
        };
        // A link with a ticket is one of our own buttons, unless it shows an address.
        let button = tag.name == "a" && has("subject=") && holds_ticket(tag.attributes);
        let struck = matches!(tag.name, "s" | "strike" | "del") || has("line-through");
        self.has_struck |= struck && !self.quote.is_open();
        self.quote.follow(tag, quotes);
        self.hidden.follow(tag, has("display:none") || button || struck);
        self.preformatted.follow(tag, tag.name == "pre" || has("white-space:pre"));
    }

    fn text(&mut self, text: &str) {
        if self.hidden.is_open() {
            return;
        }
        for (index, piece) in text.split('\n').enumerate() {
            match index {
                0 => {}
                _ if self.preformatted.is_open() => self.end_line(),
                _ => self.current.push(' '),
            }
            self.current.push_str(piece);
        }
    }

    fn end_block(&mut self) {
        if self.current.trim_ascii().is_empty() {
            self.current.clear();
        } else {
            self.end_line();
        }
    }

    fn end_line(&mut self) {
        let text = std::mem::take(&mut self.current);
        if self.lines.len() >= MAX_LINES {
            return;
        }
        let mut line = Line::new(&text, self.lang.as_ref().unwrap_or(english()));
        if self.quote.is_open() {
            line.mark = QuoteMark::Quoted;
        }
        if !line.is_blank() {
            line.is_in_signature_box = self.signature.is_open();
            line.opens_signature =
                std::mem::take(&mut self.signature_next) && line.is_in_signature_box;
        }
        line.has_struck = std::mem::take(&mut self.has_struck);
        self.lines.push(line);
    }
}
