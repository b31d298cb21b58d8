//! The rules of each game, from the same source as the letter that answers `rules`.

use std::sync::Arc;

use serde_json::json;

use super::Page;
use crate::chess::rules::Rules;
use crate::diagram::Drawing;
use crate::language::{Language, say};
use crate::wording::rulebook;

/// A page for each game, and an index of them.
pub fn rules_pages(lang: &Language, games: &[Arc<Rules>]) -> Vec<Page> {
    let (mut pages, mut index) = (Vec::new(), Vec::new());
    for game in games {
        let path = format!("rules/{}.html", game.name());
        let sections = rulebook::sections(lang, game);
        let title = lang.game(game.title());
        let opening = sections.first().and_then(|section| section.blocks.first());
        index.push(json!({"path": path, "game": title, "opening": opening}));
        let mut drawing = Drawing::new(game, None);
        let men = drawing.men(game.start().position());
        let facts = json!({"sections": sections, "men": men, "board": drawing.finish()});
        pages.push(Page::new(path, "rules", say!(lang, "rules-title", game = title), facts));
    }
    pages.push(Page::new(
        "rules.html",
        "rulebooks",
        say!(lang, "archive-rules"),
        json!({ "games": index }),
    ));
    pages
}
