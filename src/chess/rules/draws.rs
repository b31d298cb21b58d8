//! Draws by material, by repetition and by the count of quiet rounds.

use super::{Ending, Game, Kind, Position};

/// When there is too little left to play on with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    /// Kings with at most one knight, or with only bishops that share a colour.
    Orthodox,
    BareKings,
    /// Two men are left, both kings.
    TwoKings,
    AlwaysEnough,
}

impl Material {
    pub(super) fn is_too_little(self, game: &Game, position: &Position) -> bool {
        let mut others = position.men().filter(|(_, man)| man.kind != Kind::King);
        match (self, others.next()) {
            (Material::AlwaysEnough, _) => false,
            (Material::TwoKings, None) => position.men().count() == 2,
            (Material::Orthodox | Material::BareKings, None) => true,
            (Material::Orthodox, Some((_, man))) if man.kind == Kind::Knight => {
                others.next().is_none()
            }
            (Material::Orthodox, Some((first, man))) if man.kind == Kind::Bishop => {
                let is_dark = |square| game.board().is_dark(square);
                others.all(|(square, man)| {
                    man.kind == Kind::Bishop && is_dark(square) == is_dark(first)
                })
            }
            (_, Some(_)) => false,
        }
    }
}

/// What the draw rules remember: how long it is since the last progress, and the positions since then.
#[derive(Clone, Copy)]
pub(super) struct Lull<'a> {
    /// Lost turns included.
    pub turns: usize,
    /// The present position is last.
    pub keys: &'a [u64],
}

impl Lull<'_> {
    pub fn claimable(self, game: &Game) -> Option<Ending> {
        self.reaches(game, (3, Ending::ThirdRepetition), (50, Ending::FiftyMoves))
    }

    pub fn automatic(self, game: &Game) -> Option<Ending> {
        self.reaches(game, (5, Ending::FifthRepetition), (75, Ending::SeventyFiveMoves))
    }

    fn reaches(
        self,
        game: &Game,
        repeats: (usize, Ending),
        rounds: (usize, Ending),
    ) -> Option<Ending> {
        let now = self.keys.last()?;
        if self.keys.iter().filter(|&key| key == now).count() >= repeats.0 {
            Some(repeats.1)
        } else {
            (self.turns >= rounds.0 * game.seat_count()).then_some(rounds.1)
        }
    }
}
