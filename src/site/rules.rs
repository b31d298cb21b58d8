//! The rules of each game, from the same source as the letter that answers `rules`.

use std::sync::Arc;

use serde_json::json;

use super::Page;
use crate::chess::rules::{Provenance, Rules};
use crate::diagram::Drawing;
use crate::language::{Language, say};
use crate::wording::rulebook;

/// Where the rules are that a game was played by. A club's own may change, so each version has a page.
pub fn rules_path(game: &Rules) -> String {
    match game.definition().source {
        Provenance::Own => format!("rules/{}.{}.html", game.name(), game.rules_version()),
        _ => format!("rules/{}.html", game.name()),
    }
}

/// A page for each game and for each version of the club's own, and an index of the games.
pub fn rules_pages(lang: &Language, games: &[Arc<Rules>], versions: &[Arc<Rules>]) -> Vec<Page> {
    let page = |path: String, game: &Rules| {
        let mut drawing = Drawing::new(game, None);
        let (sections, men) =
            (rulebook::sections(lang, game), drawing.men(game.start().position()));
        let opening = json!(sections.first().and_then(|section| section.blocks.first()));
        let facts = json!({"sections": sections, "men": men, "board": drawing.finish()});
        let title = lang.game(game.title());
        let entry = json!({"path": path, "game": title, "opening": opening});
        (Page::new(path, "rules", say!(lang, "rules-title", game = title), facts), entry)
    };
    let (mut pages, index): (Vec<_>, Vec<_>) =
        games.iter().map(|game| page(format!("rules/{}.html", game.name()), game)).unzip();
    pages.extend(versions.iter().map(|game| page(rules_path(game), game).0));
    let title = say!(lang, "archive-rules");
    pages.push(Page::new("rules.html", "rulebooks", title, json!({ "games": index })));
    pages
}
