//! Draws by material, by repetition and by the count of quiet rounds.

use super::{Ending, Kind, Man, Position, Rules, Seat};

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
    pub(super) fn is_too_little(self, rules: &Rules, position: &Position) -> bool {
        let mut others = position.men().filter(|(_, man)| man.kind != Kind::King);
        match (self, others.next()) {
            (Material::AlwaysEnough, _) => false,
            (Material::TwoKings, None) => position.men().count() == 2,
            (Material::Orthodox | Material::BareKings, None) => true,
            (Material::Orthodox, Some((_, man))) if man.kind == Kind::Knight => {
                others.next().is_none()
            }
            (Material::Orthodox, Some((first, man))) if man.kind == Kind::Bishop => {
                let is_dark = |square| rules.board().is_dark(square);
                others.all(|(square, man)| {
                    man.kind == Kind::Bishop && is_dark(square) == is_dark(first)
                })
            }
            (_, Some(_)) => false,
        }
    }
}

impl Rules {
    /// Whether no series of moves could let this seat mate, so that it cannot win on time either.
    /// Only games of two in which bare kings draw have this rule.
    pub fn has_too_little_to_mate(&self, position: &Position, seat: Seat) -> bool {
        let (own, other): (Vec<_>, Vec<_>) = position
            .men()
            .filter(|(_, man)| man.kind != Kind::King)
            .partition(|(_, man)| man.seat == seat);
        match (self.spec.material, own.as_slice()) {
            _ if self.seat_count() != 2 => false,
            (Material::Orthodox | Material::BareKings, []) => true,
            // The mated king needs a man of his own to block him in, and a queen could always take the knight.
            (Material::Orthodox, [(_, Man { kind: Kind::Knight, .. })]) => {
                other.iter().all(|(_, man)| man.kind == Kind::Queen)
            }
            // A rook or queen that blocks him in could always come between.
            (Material::Orthodox, [(first, _), ..]) => {
                let is_dark = |square| self.board().is_dark(square);
                own.iter().chain(&other).all(|&(square, man)| match man.kind {
                    Kind::Bishop => is_dark(square) == is_dark(*first),
                    kind => man.seat != seat && matches!(kind, Kind::Rook | Kind::Queen),
                })
            }
            _ => false,
        }
    }
}

/// What the draw rules remember: how long it is since the last progress, and the positions since then.
#[derive(Clone, Copy)]
pub(super) struct DrawCounters<'a> {
    /// Lost turns included.
    pub turns: usize,
    /// The present position is last.
    pub keys: &'a [u64],
}

impl DrawCounters<'_> {
    pub fn claimable(self, rules: &Rules) -> Option<Ending> {
        self.reaches(rules, (3, Ending::ThirdRepetition), (50, Ending::FiftyMoves))
    }

    pub fn automatic(self, rules: &Rules) -> Option<Ending> {
        self.reaches(rules, (5, Ending::FifthRepetition), (75, Ending::SeventyFiveMoves))
    }

    fn reaches(
        self,
        rules: &Rules,
        repeats: (usize, Ending),
        rounds: (usize, Ending),
    ) -> Option<Ending> {
        let now = self.keys.last()?;
        if self.keys.iter().filter(|&key| key == now).count() >= repeats.0 {
            Some(repeats.1)
        } else {
            (self.turns >= rounds.0 * rules.seat_count()).then_some(rounds.1)
        }
    }
}
