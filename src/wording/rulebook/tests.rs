use std::collections::BTreeSet;
use std::path::Path;

use super::*;
use crate::chess::notation::{Alphabet, looks_like_move};
use crate::chess::variants::ORIGINALS;
use crate::chess::variants::testing::game;
use crate::diagram::WIDTH;
use crate::language::english;
use crate::reading::command;

const REWRITE: &str = "FOURPOST_REWRITE_DOCS";

/// No two of these are played alike.
const VARIANTS: [&str; 15] = [
    "corner players=2",
    "corner king-pawns",
    "corner no-promotion",
    "corner orthodox",
    "corner king-race",
    "corner meta",
    "corner meta proposals=0",
    "corner meta proposals=1",
    "corner meta admit-all",
    "corner meta veto",
    "corner meta uniform",
    "corner players=2 king-pawns no-promotion orthodox king-race meta veto p1.R=NN p2.P=mKcF \
     p2.Q=WDAHCZG",
    "tess setup=early",
    "tess setup=wide",
    "tess setup=2013",
];

fn every_game() -> impl Iterator<Item = Rules> {
    ORIGINALS.into_iter().chain(VARIANTS).map(game)
}

fn markdown(rules: &Rules) -> String {
    let line = |spans: &[Span]| -> String {
        spans
            .iter()
            .map(|Span { text, typed }| if *typed { format!("`{text}`") } else { text.clone() })
            .collect()
    };
    let name = rules.name();
    let mut parts = vec![
        format!(
            "<!-- Made from templates/en/rules/{name}.md by `{REWRITE}=1 cargo test rulebook`. -->\n"
        ),
        format!("# {}\n", rules.title()),
    ];
    for Section { heading, blocks } in sections(english(), rules) {
        parts.extend(heading.map(|heading| format!("## {heading}\n")));
        parts.extend(blocks.iter().map(|block| match block {
            RulesBlock::Paragraph(spans) => line(spans) + "\n",
            RulesBlock::List(items) => {
                items.iter().map(|spans| format!("- {}\n", line(spans))).collect()
            }
            RulesBlock::Diagram(diagram) | RulesBlock::Moves(diagram) => {
                format!("```text\n{diagram}```\n")
            }
        }));
    }
    parts.join("\n")
}

/// What the section with this heading tells a player to type.
fn typed(rules: &Rules, heading: &str) -> Vec<String> {
    let section = sections(english(), rules)
        .into_iter()
        .find(|section| section.heading.as_deref() == Some(heading));
    let spans = section.unwrap().blocks.into_iter().flat_map(|block| match block {
        RulesBlock::Paragraph(spans) => spans,
        RulesBlock::List(items) => items.into_iter().flatten().collect(),
        RulesBlock::Diagram(_) | RulesBlock::Moves(_) => Vec::new(),
    });
    spans.filter(|span| span.typed).map(|span| span.text).collect()
}

#[test]
fn the_docs_say_what_the_source_says() {
    for name in ORIGINALS {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/player/rules/{name}.md"));
        let made = markdown(&game(name));
        if std::env::var_os(REWRITE).is_some() {
            std::fs::write(&path, &made).unwrap();
        }
        let kept = std::fs::read_to_string(&path).unwrap().replace('\r', "");
        assert!(
            kept == made,
            "{} is out of date: run {REWRITE}=1 cargo test rulebook",
            path.display()
        );
    }
}

#[test]
fn every_page_has_the_start_the_notation_the_rulings_and_credit() {
    for game in every_game() {
        let page = markup::plain(&page(english(), &game)) + "\n";
        assert!(page.contains(&diagram(&Scene::new(&game, game.start().position()))), "{page}");
        for heading in ["Drawn games", "Writing your move", "Our rulings", "Credit"] {
            assert!(page.contains(&format!("\n\n{heading}\n---")), "{heading}\n{page}");
        }
        assert!(game.options().iter().all(|option| page.contains(option)), "{page}");
        assert!(!page.contains(['`', '{', '#', '[']), "{page}");
    }
}

#[test]
fn no_line_is_too_wide_or_is_a_command_or_needs_a_bar_to_stop_it() {
    for game in every_game() {
        let blocks = markup::parse(&page(english(), &game));
        for line in markup::as_text(&blocks, None, &|line| command(line).is_some()).lines() {
            assert!(line.chars().count() <= WIDTH && !line.ends_with(' '), "{line:?}");
            assert_eq!(command(line.trim_start_matches("| ")), None, "{line}");
        }
    }
}

#[test]
fn the_short_version_is_a_paragraph_or_two_and_follows_the_options() {
    let shorts: BTreeSet<String> = every_game().map(|game| short(english(), &game)).collect();
    assert_eq!(shorts.len(), ORIGINALS.len() + VARIANTS.len());
    assert!(shorts.iter().all(|short| (1..=2).contains(&short.lines().count())), "{shorts:#?}");
    let corners = ["corner", VARIANTS[7], VARIANTS[11], "corner meta proposals=0 uniform"];
    insta::assert_snapshot!(
        "short",
        corners.map(|name| format!("{name}\n{}\n\n", short(english(), &game(name)))).concat()
    );
}

#[test]
fn every_example_of_a_move_reads_as_one() {
    for game in ORIGINALS.map(game) {
        let mut examples = typed(&game, "Writing your move");
        assert_eq!(examples.pop().as_deref(), Some("moves"));
        assert!(
            examples.len() >= 4
                && examples.iter().all(|example| looks_like_move(example, Alphabet::usual())),
            "{examples:?}"
        );
    }
}

#[test]
fn every_example_in_meta_is_a_command_or_an_option() {
    for example in typed(&game("corner"), "The Meta variant") {
        assert!(
            command(&example).is_some()
                || crate::chess::variants::is_option(game("corner").definition(), &example),
            "{example}"
        );
    }
}

#[test]
fn the_setups_are_given_as_the_men_stand() {
    for example in typed(&game("tess"), "Options").chunks(2) {
        let game = game(&format!("tess {}", example[0]));
        let state = game.start();
        let man = |column| state.position().man_at(game.board().on_grid(column, 0).unwrap());
        let row: String =
            (0..16).map(|column| man(column).map_or('.', |man| man.kind.letter())).collect();
        assert_eq!(example[1].replace(' ', ""), row);
    }
}

#[test]
fn a_race_without_checks_has_one_goal_and_no_mate() {
    let page = page(english(), &game("racing-kings")).replace('\n', " ");
    assert!(page.contains("the block from a8 to h8") && !page.contains("mating"), "{page}");
}
