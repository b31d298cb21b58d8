//! The manual's links and pictures of boards are true.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Parser, Tag};

use crate::club::Club;

fn pages_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let all = entries.flat_map(|path| if path.is_dir() { pages_in(&path) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|it| it == "md")).collect()
}

fn links(text: &str) -> Vec<String> {
    let links = Parser::new(text).filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. }) => Some(dest_url.to_string()),
        _ => None,
    });
    let pictures = text.split("<img src=\"").skip(1).map(|it| it.split('"').next().unwrap().into());
    links.chain(pictures).filter(|link| !link.starts_with("https://")).collect()
}

fn has_heading(page: &Path, anchor: &str) -> bool {
    let text = fs::read_to_string(page).unwrap().to_lowercase().replace([',', '`', '\''], "");
    let mut headings = text.lines().filter(|line| line.starts_with('#'));
    headings.any(|line| line.trim_start_matches(['#', ' ']).replace(' ', "-") == anchor)
}

#[test]
fn every_link_leads_somewhere_and_the_readme_leads_to_every_page() {
    let top = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (pages, readme) = (pages_in(&top.join("docs")), top.join("README.md"));
    let mut from_readme = Vec::new();
    for page in pages.iter().chain([&readme, &top.join("CHANGELOG.md")]) {
        for link in links(&fs::read_to_string(page).unwrap()) {
            let (path, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let target = if path.is_empty() { page.clone() } else { page.with_file_name(path) };
            let is_sound = target.exists() && (anchor.is_empty() || has_heading(&target, anchor));
            assert!(is_sound, "{} links to {link}", page.display());
            from_readme.extend((*page == readme).then_some(target));
        }
    }
    assert!(pages.len() > 20);
    pages.iter().for_each(|page| assert!(from_readme.contains(page), "{}", page.display()));
}

#[test]
fn the_readme_shows_a_board_as_it_is_drawn_and_a_legal_reply() {
    let (club, moves) = (Club::of(&[]), "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6");
    let drawn = club.run("position chess --moves", &[moves]);
    let readme = include_str!("../../README.md");
    assert!(readme.contains(drawn.split("\n\n").next().unwrap()), "{drawn}");
    let reply = readme.split("She replies `").nth(1).unwrap().split('`').next().unwrap();
    club.run("position chess --moves", &[&format!("{moves} {reply}")]);
}
