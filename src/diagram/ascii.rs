//! The board in ASCII, three characters a square, with a legend.

use textwrap::core::display_width;

use super::WIDTH;
use super::layout::Layout;
use super::scene::{Danger, Scene, Spot};
use crate::chess::rules::{ArmyStyle, Kind, Man, Seat, Square};
use crate::language::{Language, say, yes_or_no};
use crate::text::capitalised;

/// Between small boards. Three spaces would pass for an empty square.
const GAP: &str = "  ";
/// For the labels of the rows, and a space.
const MARGIN: usize = 3;
const LONGEST_NAME: usize = 22;

/// Dresses the three characters of a square.
pub(super) type Dress<'a> = &'a dyn Fn(Spot, String) -> String;

/// The board, a blank line and the legend. Every line ends with a newline.
pub fn diagram(scene: &Scene) -> String {
    drawn(scene, &|_, text| text)
}

pub(super) fn drawn(scene: &Scene, dress: Dress) -> String {
    let scene = &Scene { lang: scene.lang.for_game(scene.rules), ..scene.clone() };
    let layout = scene.layout();
    let (columns, rows) = layout.block;
    let labels = column_labels(&layout);
    let mut lines = vec![labels.clone()];
    for (band, band_labels) in layout.rows.chunks(rows).zip(layout.row_labels.chunks(rows)) {
        let mut above: &[Option<Square>] = &[];
        for (at, (row, label)) in band.iter().zip(band_labels).enumerate() {
            let line = rule(above, row, columns);
            lines.push(if layout.river == Some(at) { line.replace('-', "~") } else { line });
            lines.push(squares(scene, row, label, columns, dress));
            above = row;
        }
        lines.extend([rule(&[], above, columns), labels.clone()]);
    }
    let legend = legend(scene, dress);
    lines.extend(legend.first().map(|_| String::new()).into_iter().chain(legend));
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

fn column_labels(layout: &Layout) -> String {
    let block = |labels: &[String]| {
        labels.iter().map(|label| format!("  {label:<2}")).collect::<String>() + " "
    };
    let blocks: Vec<String> = layout.column_labels.chunks(layout.block.0).map(block).collect();
    " ".repeat(MARGIN) + &blocks.join(GAP)
}

/// The line between two rows, wherever either has a square.
fn rule(above: &[Option<Square>], below: &[Option<Square>], columns: usize) -> String {
    let ruled: Vec<bool> = (0..below.len())
        .map(|x| below[x].is_some() || above.get(x).is_some_and(Option::is_some))
        .collect();
    let blocks = ruled
        .chunks(columns)
        .map(|block| framed(block.iter().map(|&ruled| ruled.then_some("---")), '+'));
    " ".repeat(MARGIN) + &blocks.collect::<Vec<_>>().join(GAP)
}

/// A row, with its label close by at both ends if there is room.
fn squares(
    scene: &Scene,
    row: &[Option<Square>],
    label: &str,
    columns: usize,
    dress: Dress,
) -> String {
    let cell =
        |square: &Option<Square>| square.map(|square| cell(scene, scene.spot(square), dress));
    let blocks: Vec<String> =
        row.chunks(columns).map(|block| framed(block.iter().map(cell), '|')).collect();
    let width = 4 * row.len() + blocks.len() * (1 + GAP.len()) - GAP.len();
    let text = blocks.join(GAP);
    let indent = text.len() - text.trim_start().len() + MARGIN - 1;
    let again = if width + 2 * MARGIN <= WIDTH { label } else { "" };
    format!("{label:>indent$} {} {again}", text.trim())
}

/// Cells of three characters with a post on either side of each, and blanks for holes.
fn framed(cells: impl Iterator<Item = Option<impl AsRef<str>>>, post: char) -> String {
    let (mut text, mut after_cell) = (String::new(), false);
    for cell in cells {
        text.push(if after_cell || cell.is_some() { post } else { ' ' });
        text.push_str(cell.as_ref().map_or("   ", AsRef::as_ref));
        after_cell = cell.is_some();
    }
    text.push(if after_cell { post } else { ' ' });
    text
}

fn cell(scene: &Scene, spot: Spot, dress: Dress) -> String {
    let fill = if spot.is_goal {
        '='
    } else if spot.dark {
        ':'
    } else {
        ' '
    };
    let sign = match spot.danger {
        _ if spot.marked => '*',
        Some(Danger::Undefended) => '!',
        Some(Danger::Defended) => '?',
        None => fill,
    };
    let text = match spot.man {
        Some(man) => lettered(scene.lang, scene.rules.mark(man.seat), man.kind, sign),
        None => String::from_iter([fill, sign, fill]),
    };
    dress(spot, text)
}

/// One letter stands in the middle of its square, and two at the right.
fn lettered(lang: &Language, mark: ArmyStyle, kind: Kind, fill: char) -> String {
    let capital = lang.lexicon().letter_of(kind);
    let letter = capital.to_lowercase().next().filter(|_| mark.lower_case).unwrap_or(capital);
    let signs = [fill]
        .into_iter()
        .chain(mark.before.map(|letter| lang.colour_letter(letter)))
        .chain([letter])
        .chain(mark.after)
        .chain([fill]);
    signs.take(3).collect()
}

/// Each line starts with a sample square, so that none can be taken for a move or a command.
fn legend(scene: &Scene, dress: Dress) -> Vec<String> {
    let plain = Spot::default();
    let line =
        |spot, meaning: &str| format!("{:MARGIN$}|{}|  {meaning}", "", cell(scene, spot, dress));
    let army = |seat| {
        let king = Spot {
            man: Some(scene.rules.emblem(seat)),
            frozen: scene.position.is_frozen(seat),
            ..plain
        };
        line(king, &about(scene, seat))
    };
    let has_news = |&seat: &Seat| {
        scene.plight(seat).is_some_and(|plight| plight != "check")
            || !scene.position.reserve(seat).is_empty()
            || scene.position.checks_given(seat) > 0
    };
    let armies = scene.rules.seats().filter(|seat| !scene.is_familiar || has_news(seat));
    let mut lines: Vec<String> = armies.map(army).collect();
    if !scene.is_familiar {
        lines.extend(unusual_signs(scene, &line));
    }
    if !scene.marks.is_empty() {
        lines.push(line(Spot { marked: true, ..plain }, &say!(scene.lang, "diagram-star")));
    }
    for danger in [Danger::Undefended, Danger::Defended] {
        if scene.dangers.iter().any(|&(_, shown)| shown == danger) {
            let defended = yes_or_no(danger == Danger::Defended);
            let meaning = say!(scene.lang, "diagram-danger", defended);
            lines.push(line(Spot { danger: Some(danger), ..plain }, &meaning));
        }
    }
    lines
}

/// The legend's lines for the men and squares that ordinary chess does not have.
fn unusual_signs(scene: &Scene, line: &dyn Fn(Spot, &str) -> String) -> Vec<String> {
    let (Scene { rules, lang, .. }, plain) = (scene, Spot::default());
    let men = rules.men().iter().filter(|man| man.keyword().is_none() && man.kind != Kind::KING);
    let men = men.map(|man| {
        let sample = Spot { man: Some(Man { seat: Seat::new(0), kind: man.kind }), ..plain };
        line(sample, &capitalised(&lang.man(man.kind)))
    });
    let goal = (!rules.shown_goals().is_empty())
        .then(|| line(Spot { is_goal: true, ..plain }, &say!(lang, "diagram-goal")));
    let zone = rules.shaded_zone().filter(|zone| !zone.is_empty()).map(|zone| {
        line(Spot { dark: true, ..plain }, &capitalised(&say!(lang, "diagram-zone", zone)))
    });
    let river =
        rules.river().map(|_| format!("{:MARGIN$}+~~~+  {}", "", say!(lang, "diagram-river")));
    men.chain(goal).chain(zone).chain(river).collect()
}

/// "Player 2 (Ann), in check; reserve Q R B".
fn about(scene: &Scene, seat: Seat) -> String {
    let name = short_name(scene.name(seat));
    let held = scene.position.reserve(seat);
    let letter = |kind| String::from(scene.lang.lexicon().letter_of(kind));
    let letters: Vec<String> = match held.len() {
        ..=8 => held.into_iter().map(letter).collect(),
        _ => held
            .chunk_by(PartialEq::eq)
            .map(|it| format!("{}{}", it.len(), letter(it[0])))
            .collect(),
    };
    let keeps_reserve = scene.rules.has_reserves() && !scene.position.has_left(seat);
    let army = say!(
        scene.lang,
        "diagram-army",
        seat = scene.lang.seat(scene.rules.seat_title(seat)),
        has_name = yes_or_no(!name.is_empty()),
        name,
        plight = scene.plight(seat).unwrap_or("none"),
        has_reserve = if keeps_reserve { yes_or_no(!letters.is_empty()) } else { "never" },
        reserve = letters.join(" "),
    );
    scene.with_checks(seat, army)
}

/// On one line, with nothing in it that a terminal would obey.
fn short_name(name: &str) -> String {
    let mut name = crate::text::one_line(&name.replace(char::is_whitespace, " "));
    let too_long = |text: &str, room| display_width(text).max(text.chars().count()) > room;
    if too_long(&name, LONGEST_NAME) {
        name = name.chars().take(LONGEST_NAME).collect();
        while too_long(&name, LONGEST_NAME - 3) {
            name.pop();
        }
        name += "...";
    }
    name
}
