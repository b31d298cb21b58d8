//! What the moves of one game can be made of, so that a move can be told from prose before there is a board.

use std::sync::LazyLock;

use crate::chess::rules::{Kind, Man, ManSpec, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet {
    pub men: Vec<ManSpec>,
    /// Each seat's name and title.
    pub seats: Vec<(String, String)>,
    pub(super) ranks: usize,
    /// Each kind that promotes, with one that it may become.
    pub(super) promotions: Vec<(Kind, Kind)>,
    /// It is that of the original games together, which promote only on edges that are known.
    pub(super) is_usual: bool,
}

impl Alphabet {
    pub fn usual() -> &'static Alphabet {
        static USUAL: LazyLock<Alphabet> = LazyLock::new(|| {
            let numbered = (1..=4).map(|number| (format!("p{number}"), format!("Player {number}")));
            let titles =
                ["White", "Black", "Yellow", "Red", "White A", "Black A", "White B", "Black B"];
            let titled = titles.map(|title| (title.to_lowercase().replace(' ', "-"), title.into()));
            Alphabet {
                men: Kind::ORDINARY.map(ManSpec::ordinary).into(),
                seats: titled.into_iter().chain(numbered).collect(),
                ranks: 14,
                promotions: Kind::PROMOTIONS.map(|kind| (Kind::PAWN, kind)).into(),
                is_usual: true,
            }
        });
        &USUAL
    }

    /// `None` for a game that the usual one serves.
    pub fn of(rules: &Rules) -> Option<Alphabet> {
        let usual = Some(Alphabet::usual()).filter(|_| !rules.is_original())?;
        let becomes =
            |man: Man| rules.powers(man).promotion.to.iter().map(move |&to| (man.kind, to));
        let names = |seat| (rules.seat_name(seat).into(), rules.seat_title(seat).into());
        Some(Alphabet {
            men: rules.men().into(),
            seats: rules.seats().map(names).chain(usual.seats.clone()).collect(),
            ranks: usual.ranks.max(rules.board().axes()[1].len()),
            promotions: rules
                .every_man()
                .flat_map(becomes)
                .chain(usual.promotions.clone())
                .collect(),
            is_usual: false,
        })
    }
}
