//! Draws by material, by repetition and by the count of quiet rounds.

use super::{
    ArmySpec, Ending, Kind, Kings, Laws, Man, Passage, Position, Powers, Rules, Seat, Spec, Worth,
};

/// When there is too little left to play on with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Material {
    /// Kings with at most one knight, or with only bishops that share a colour.
    Orthodox,
    BareKings,
    /// Two men are left, both kings.
    TwoKings,
    AlwaysEnough,
}

impl Material {
    /// It follows from the other rules, so that a changed game never inherits a draw that is wrong for it.
    pub fn of(spec: &Spec) -> Material {
        let (laws, board) = (&spec.laws, &spec.board);
        let kings = || spec.armies.iter().map(|army| &army.powers[Kind::KING.index()]);
        let steps_alike = |one: &Powers| {
            let goes = |delta| {
                kings().all(|it| it.strides.iter().any(|it| it.delta == delta && it.captures > 0))
            };
            one.strides.iter().all(|it| {
                it.captures <= 1 && it.passage == Passage::Clear && goes(it.delta.map(|by| -by))
            })
        };
        let is_free = |king: &Powers| {
            king.within == board.squares() && king.strides.iter().all(|it| it.from == king.within)
        };
        let can_meet = !kings().all(|king| steps_alike(king) && is_free(king));
        let is_plain = |it: &ArmySpec| {
            let stays = |kind: Kind| it.powers[kind.index()].promotion.to.is_empty();
            it.starts(Kind::KING).len() == 1
                && it.reserve.is_empty()
                && Kind::PROMOTIONS.into_iter().all(stays)
        };
        let is_orthodox = spec.armies.len() == 2
            && board.is_flat()
            && board.squares().len() == board.width() * board.height()
            && spec.men.iter().all(|man| man.moves_as_usual)
            && spec.armies.iter().all(is_plain)
            && !(laws.explosions || laws.must_capture || laws.checks > 0);
        let mates_decide = (laws.checkmate, laws.stalemate) == (Worth::Loss, Worth::Draw)
            && laws.last_of.is_empty()
            && !laws.bare_king_loses;
        match laws.kings {
            Kings::Capture | Kings::Plain => Material::AlwaysEnough,
            _ if laws.drops || !laws.racers.is_empty() || spec.meta.is_some() => {
                Material::AlwaysEnough
            }
            _ if can_meet && !laws.forbids_facing_kings => Material::AlwaysEnough,
            Kings::MateLast => Material::TwoKings,
            _ if !mates_decide => Material::TwoKings,
            _ if is_orthodox => Material::Orthodox,
            _ => Material::BareKings,
        }
    }

    pub(super) fn is_too_little(self, rules: &Rules, position: &Position) -> bool {
        if self == Material::AlwaysEnough || position.placements != [0; 4] {
            return false;
        }
        let mut others = position.men().filter(|(_, man)| man.kind != Kind::KING);
        match (self, others.next()) {
            (Material::TwoKings, None) => position.men().count() == 2,
            (Material::Orthodox | Material::BareKings, None) => true,
            (Material::Orthodox, Some((_, man))) if man.kind == Kind::KNIGHT => {
                others.next().is_none()
            }
            (Material::Orthodox, Some((first, man))) if man.kind == Kind::BISHOP => {
                let is_dark = |square| rules.board().is_dark(square);
                others.all(|(square, man)| {
                    man.kind == Kind::BISHOP && is_dark(square) == is_dark(first)
                })
            }
            _ => false,
        }
    }
}

impl Rules {
    /// Whether no series of moves could let this seat mate, so that it cannot win on time either.
    /// Only games of two in which bare kings draw have this rule.
    pub fn has_too_little_to_mate(&self, position: &Position, seat: Seat) -> bool {
        let (own, other): (Vec<_>, Vec<_>) = position
            .men()
            .filter(|(_, man)| man.kind != Kind::KING)
            .partition(|(_, man)| man.seat == seat);
        match (self.material, own.as_slice()) {
            _ if self.seat_count() != 2 || position.placements != [0; 4] => false,
            (Material::Orthodox | Material::BareKings, []) => true,
            // The mated king needs a man of his own to block him in, and a queen could always take the knight.
            (Material::Orthodox, [(_, Man { kind: Kind::KNIGHT, .. })]) => {
                other.iter().all(|(_, man)| man.kind == Kind::QUEEN)
            }
            // A rook or queen that blocks him in could always come between.
            (Material::Orthodox, [(first, _), ..]) => {
                let is_dark = |square| self.board().is_dark(square);
                own.iter().chain(&other).all(|&(square, man)| match man.kind {
                    Kind::BISHOP => is_dark(square) == is_dark(*first),
                    kind => man.seat != seat && matches!(kind, Kind::ROOK | Kind::QUEEN),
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
        self.reaches(rules, (0, Ending::ThirdRepetition), (2, Ending::FiftyMoves))
    }

    /// Two repetitions later, or after half as many rounds again.
    pub fn automatic(self, rules: &Rules) -> Option<Ending> {
        self.reaches(rules, (2, Ending::FifthRepetition), (3, Ending::SeventyFiveMoves))
    }

    /// How often the present position has stood.
    pub fn repeats(self) -> usize {
        self.keys.iter().filter(|&key| Some(key) == self.keys.last()).count()
    }

    fn reaches(
        self,
        rules: &Rules,
        (further, by_repeats): (usize, Ending),
        (halves, by_count): (usize, Ending),
    ) -> Option<Ending> {
        let &Laws { repetitions, quiet_rounds, arbiter_judges_repetition, .. } = rules.laws();
        // The usual endings are named after their figures.
        if repetitions > 0 && !arbiter_judges_repetition && self.repeats() >= repetitions + further
        {
            return Some(if repetitions == 3 { by_repeats } else { Ending::Repetition });
        }
        let is_long =
            quiet_rounds > 0 && self.turns >= quiet_rounds * halves / 2 * rules.seat_count();
        is_long.then_some(if quiet_rounds == 50 { by_count } else { Ending::QuietRounds })
    }
}
