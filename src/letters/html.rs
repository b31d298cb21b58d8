//! A letter's blocks, as the facts that layout.html.hbs sets out.

use serde_json::{Value, json};

use crate::wording::markup::{Block, IsCommand};

use super::Envelope;
use crate::wording::Draft;

/// The width that a phone leaves for text, in CSS pixels, over that of a character at one pixel's size.
const PHONE_COLUMNS: usize = 550;
const WIDEST_PICTURE: u32 = 600;
/// A longer opening paragraph would be a wall of bold type.
const LONGEST_HEADLINE: usize = 200;

pub fn facts(
    draft: &Draft,
    envelope: &Envelope,
    blocks: &[Block],
    footer: &str,
    is_command: IsCommand,
) -> Value {
    let mut shown = Vec::new();
    for (at, block) in blocks.iter().enumerate() {
        match block {
            Block::Paragraph(lines) => {
                // Gmail drops negative margins, so a paragraph must leave no gap above what it leads in.
                let leads = blocks.get(at + 1).is_some_and(|next| *next != Block::Gap);
                let is_headline = at == 0 && lines.concat().chars().count() <= LONGEST_HEADLINE;
                let lines = defused(lines, is_command);
                shown.push(json!({"paragraph": lines, "headline": is_headline, "leads": leads}));
            }
            Block::List(items) => shown.push(json!({ "list": defused(items, is_command) })),
            Block::Quote(lines) => shown.push(json!({ "quote": lines })),
            Block::Heading(lines) => {
                shown.push(json!({ "heading": defused(&lines[..1], is_command).concat() }))
            }
            Block::Verbatim(lines) => shown.push(verbatim(&defused(lines, is_command).join("\n"))),
            // With nothing after the board, the answers belong next to the question.
            Block::Board if blocks.len() == at + 1 => {
                shown.extend([json!({"links": true}), json!({"picture": true})])
            }
            Block::Board => shown.extend([json!({"picture": true}), json!({"links": true})]),
            Block::Gap => {}
        }
    }
    if !blocks.contains(&Block::Board) {
        shown.extend([json!({"links": true}), json!({"picture": true})]);
    }
    let picture = draft.board.as_ref().and_then(|board| board.picture.as_ref());
    let link = |(label, words): &(String, String)| json!({"label": label, "href": envelope.mailto(&draft.subject, words)});
    let page = draft.page.as_ref().and_then(|page| {
        let (label, site) = page.button.as_ref()?;
        Some(json!({"label": label, "href": page.link.url(site, envelope.lang, envelope.route())?}))
    });
    json!({
        "language": envelope.lang.code,
        "blocks": shown,
        "picture": picture.map(|(_, width)| json!({"id": envelope.picture_id(), "width": WIDEST_PICTURE.min(*width)})),
        "links": page.into_iter().chain(draft.buttons.iter().map(link)).collect::<Vec<_>>(),
        "footer": footer.lines().collect::<Vec<_>>(),
    })
}

fn defused(lines: &[String], is_command: IsCommand) -> Vec<String> {
    let defuse = |line: &String| if is_command(line) { format!("| {line}") } else { line.clone() };
    lines.iter().map(defuse).collect()
}

/// In type small enough to fit a phone.
fn verbatim(text: &str) -> Value {
    let widest = text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
    json!({"verbatim": text, "size": (PHONE_COLUMNS / widest.max(1)).clamp(7, 12)})
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::variants::{ORIGINALS, load};
    use crate::language::english;
    use crate::wording::{markup, rulebook};

    fn shown(markup: &str) -> Vec<Value> {
        let envelope = Envelope {
            lang: english(),
            club: "Club",
            club_address: "games@club.test",
            plus_addressing: true,
            name: None,
            address: "anna@club.test",
            ticket: None,
            thread: None,
            answers: None,
            nonce: 0,
            date: Default::default(),
            html: true,
            to_member: true,
        };
        let is_command = |line: &str| line == "resign";
        let facts = facts(&Draft::default(), &envelope, &markup::parse(markup), "", &is_command);
        facts["blocks"].as_array().unwrap().clone()
    }

    #[test]
    fn the_rules_flow_as_prose_and_only_the_board_is_kept_rigid() {
        for name in ORIGINALS {
            let game = load(name, &[]).unwrap();
            let blocks = shown(&rulebook::page(english(), &game));
            let sections = rulebook::sections(english(), &game);
            let count =
                |kind: &str| blocks.iter().filter(|block| block.get(kind).is_some()).count();
            assert_eq!(count("heading"), sections.len(), "{name}");
            for rigid in blocks.iter().filter_map(|block| block["verbatim"].as_str()) {
                assert!(rigid.contains('|'), "{name}: {rigid}");
            }
            let opening = rulebook::short(english(), &game);
            for paragraph in opening.lines() {
                assert!(blocks.iter().any(|block| block["paragraph"][0] == paragraph), "{name}");
            }
        }
    }

    #[test]
    fn a_line_or_item_that_is_a_command_is_marked_as_in_the_text() {
        let blocks = shown("resign\n- resign\n```\nresign\n```");
        let lines = [&blocks[0]["paragraph"][0], &blocks[1]["list"][0], &blocks[2]["verbatim"]];
        assert_eq!(lines, ["| resign"; 3]);
    }
}
