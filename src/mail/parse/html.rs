//! The lines that an HTML part shows. One pass and no tree, so nesting costs nothing.

use mail_parser::decoders::html::add_html_token;

use super::lines::{Line, MAX_LINES, QuoteMark};
use super::tickets::holds_ticket;
use crate::text::fold::Phrases;

const BLOCKS: Phrases = Phrases(
    "div|p|blockquote|pre|li|ul|ol|dl|dt|dd|tr|table|h1|h2|h3|h4|h5|h6|hr|section|article|header|footer|address|center|body|figure|form",
);
/// Elements whose content is not markup, and is not shown.
const UNSHOWN: Phrases = Phrases("style|script|title|xml|template");
/// Elements that are always closed, so that a region begun by one has an end.
const CONTAINERS: Phrases =
    Phrases("div|span|blockquote|pre|table|a|font|section|code|s|strike|del");

pub fn lines(html: &str) -> Vec<Line> {
    let mut page = ShownText::default();
    let lower = html.to_ascii_lowercase();
    let past = |from: usize, end: &str| {
        lower[from..].find(end).map_or(lower.len(), |at| from + at + end.len())
    };
    let mut at = 0;
    while at < html.len() && page.lines.len() < MAX_LINES {
        let rest = &lower[at..];
        if rest.starts_with("<!--") {
            at = past(at + 2, "-->");
        } else if rest.starts_with("<!") || rest.starts_with("<?") {
            at = past(at, ">");
        } else if let Some((tag, length)) = Tag::at(rest) {
            at += length;
            if !tag.closes && UNSHOWN.has(tag.name) && !tag.attributes.ends_with('/') {
                at = past(past(at, &format!("</{}", tag.name)), ">");
            } else {
                page.tag(&tag);
            }
        } else {
            let length = rest
                .bytes()
                .skip(1)
                .position(|byte| byte == b'<')
                .map_or(rest.len(), |found| found + 1);
            page.text(&html[at..at + length]);
            at += length;
        }
    }
    page.end_block();
    page.lines.truncate(MAX_LINES);
    page.lines
}

struct Tag<'a> {
    name: &'a str,
    closes: bool,
    attributes: &'a str,
}

impl<'a> Tag<'a> {
    /// The tag that starts `text`, and its length.
    fn at(text: &'a str) -> Option<(Self, usize)> {
        let inner = text.strip_prefix('<')?;
        let (closes, inner) = inner.strip_prefix('/').map_or((false, inner), |rest| (true, rest));
        if !inner.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return None;
        }
        let name_end = inner
            .find(|c: char| !c.is_ascii_alphanumeric() && !":-_".contains(c))
            .unwrap_or(inner.len());
        let (name, rest) = inner.split_at(name_end);
        // An address whose brackets were not escaped.
        if rest.starts_with(['@', '+', '.']) {
            return None;
        }
        let (mut quote, mut previous) = (None, b' ');
        let end = rest.bytes().position(|byte| {
            match quote {
                Some(open) if byte == open => quote = None,
                None if previous == b'=' && matches!(byte, b'"' | b'\'') => quote = Some(byte),
                _ => {}
            }
            previous = byte;
            byte == b'>' && quote.is_none()
        });
        let length = end.map_or(text.len(), |end| text.len() - rest.len() + end + 1);
        Some((Self { name, closes, attributes: &rest[..end.unwrap_or(0)] }, length))
    }
}

/// The outermost open element of some kind, and how many of its name are open.
#[derive(Default)]
struct Region(Option<(String, usize)>);

impl Region {
    fn follow(&mut self, tag: &Tag, begins: bool) {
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
    lines: Vec<Line>,
    current: String,
    quote: Region,
    hidden: Region,
    preformatted: Region,
    signature_next: bool,
    spaced_paragraph: bool,
}

impl ShownText {
    fn tag(&mut self, tag: &Tag) {
        let attributes: String =
            tag.attributes.chars().filter(|c| !c.is_whitespace() && !"\"'".contains(*c)).collect();
        let has = |text: &str| attributes.contains(text);
        match tag.name {
            "br" if !self.hidden.is_open() => self.end_line(),
            "td" | "th" => self.current.push(' '),
            name if BLOCKS.has(name) => self.end_block(),
            _ => {}
        }
        if tag.name == "p" && !tag.closes {
            // Outlook makes a paragraph of every line, with no space between them.
            self.spaced_paragraph = !has("mso") && !has("margin");
        } else if tag.name == "hr" || (tag.name == "p" && self.spaced_paragraph) {
            self.end_line();
        }
        self.signature_next |= tag.name == "div" && has("signature");
        if !CONTAINERS.has(tag.name) {
            return;
        }
        // Gmail's indent button makes a blockquote with no border.
        let indent = has("border:none") && has("40px") && !has("cite") && !has("quote");
        let quotes = match tag.name {
            "blockquote" => !indent,
            name => name == "div" && (has("yahoo_quoted") || has("name=quote")),
        };
        // A link with a ticket is one of our own buttons, unless it shows an address.
        let button = tag.name == "a" && has("subject=") && holds_ticket(tag.attributes);
        let struck = matches!(tag.name, "s" | "strike" | "del") || has("line-through");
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
            unescape(piece, &mut self.current);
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
        let mut line = Line::new(&text);
        if self.quote.is_open() {
            line.mark = QuoteMark::Quoted;
        }
        if !line.is_blank() {
            line.opens_signature = std::mem::take(&mut self.signature_next);
        }
        self.lines.push(line);
    }
}

fn unescape(text: &str, out: &mut String) {
    let mut pieces = text.split('&');
    out.push_str(pieces.next().unwrap_or_default());
    for piece in pieces {
        let name =
            piece.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'#').count();
        let (name, rest) = piece.split_at(name);
        match (name, rest.strip_prefix(';')) {
            // Windows code points, which browsers read as dashes.
            ("#150" | "#151", Some(rest)) => out.extend(["-", rest]),
            ("nbsp", after) => out.extend(["\u{a0}", after.unwrap_or(rest)]),
            (_, Some(rest)) if !name.is_empty() => {
                add_html_token(out, format!("&{name};").as_bytes(), false);
                out.push_str(rest);
            }
            _ => out.extend(["&", piece]),
        }
    }
}
