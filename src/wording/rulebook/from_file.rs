//! The rules of a game as its file gives them. Whatever they leave out is as in chess.

use super::men::men;
use super::{RulesBlock, Section, Span};
use crate::chess::notation;
use crate::chess::rules::{
    Castle, Kind, Kings, Laws, Man, Powers, Rules, Seat, Squares, Talk, Worth,
};
use crate::chess::variants::option_names;
use crate::language::{Language, say, yes_or_no};
use crate::text::capitalised;
use crate::wording::typed;

pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> RulesBlock {
    let sentences: Vec<_> = sentences.into_iter().map(|it| capitalised(&it)).collect();
    RulesBlock::Paragraph(vec![Span { text: sentences.join(" "), typed: false }])
}

pub fn sections(lang: &Language, rules: &Rules, start: String) -> Vec<Section> {
    let book = Rulebook { lang, rules };
    let section = |heading, blocks: Vec<RulesBlock>| {
        (!blocks.is_empty()).then_some(Section { heading, blocks })
    };
    let each =
        |sentences: Vec<String>| Vec::from_iter(sentences.into_iter().map(|it| paragraph([it])));
    let start_state = rules.start();
    let example =
        start_state.legal(rules).last().map(|&it| lang.played(&notation::plain(rules, it)));
    let options = typed::options(lang, &option_names(rules.definition()));
    let options = (!options.is_empty())
        .then(|| say!(lang, "file-options", options = lang.quotations(&options)));
    let credit = rules.definition().credit().map(|credit| say!(lang, "file-credit", credit));
    let all = [
        section(None, vec![paragraph([book.table()].into_iter().chain(book.winning()))]),
        section(
            Some(say!(lang, "file-start")),
            vec![paragraph(book.start()), RulesBlock::Diagram(start)],
        ),
        section(Some(say!(lang, "file-men")), men(lang, rules)),
        section(
            Some(say!(lang, "file-play")),
            each([book.promotions(), book.play(), Vec::from_iter(options)].concat()),
        ),
        section(
            Some(say!(lang, "file-writing")),
            each(Vec::from_iter(example.map(|example| {
                let promotes = |kind| !book.powers(Seat::new(0), kind).promotion.to.is_empty();
                let promotes = yes_or_no(rules.kinds().any(promotes));
                say!(
                    lang,
                    "file-how-to-write",
                    example,
                    promotes,
                    drops = yes_or_no(rules.has_reserves())
                )
            }))),
        ),
        section(Some(say!(lang, "file-credit-heading")), each(Vec::from_iter(credit))),
    ];
    all.into_iter().flatten().collect()
}

pub struct Rulebook<'a> {
    pub lang: &'a Language,
    pub rules: &'a Rules,
}

impl Rulebook<'_> {
    pub fn powers(&self, seat: Seat, kind: Kind) -> &Powers {
        self.rules.powers(Man { seat, kind })
    }

    fn names(&self, kinds: &[Kind]) -> String {
        self.lang.choices(kinds.iter().map(|&kind| self.lang.man(kind)))
    }

    /// Words that are given once if they hold for every seat, and otherwise seat by seat.
    fn by_seat(&self, words: impl Fn(Seat) -> String) -> String {
        let all: Vec<_> = self.rules.seats().into_iter().map(|seat| (seat, words(seat))).collect();
        if all.iter().all(|it| it.1 == all[0].1) {
            return all[0].1.clone();
        }
        let of_seat = |(seat, words)| {
            say!(
                self.lang,
                "file-of-seat",
                words,
                seat = self.lang.seat(self.rules.seat_title(seat))
            )
        };
        all.into_iter().map(of_seat).collect::<Vec<_>>().join("; ")
    }

    pub fn zone(&self, of: impl Fn(Seat) -> Squares) -> String {
        let (lang, board) = (self.lang, self.rules.board());
        // Ranks that are counted from each player's own side would make one zone sound like two.
        let is_shared = self.rules.seats().into_iter().all(|seat| of(seat) == of(Seat::new(0)));
        self.by_seat(|seat| {
            let (zone, side) = (of(seat), self.rules.side(seat));
            let block = |(from, to)| match [from, to].map(|it| board.name(it)) {
                [from, to] if from != to => say!(lang, "file-block", from, to),
                [square, _] => square,
            };
            match side.ranks_filled(board, zone).filter(|_| board.is_flat() && !is_shared) {
                _ if zone == side.last_rank(board) && !is_shared => say!(lang, "file-last-rank"),
                _ if zone.is_empty() => say!(lang, "file-nowhere"),
                Some((first, last)) => {
                    say!(lang, "file-ranks", first, last, count = 1 + last - first)
                }
                None => lang.list(board.blocks(zone).into_iter().map(block)),
            }
        })
    }

    fn table(&self) -> String {
        let (lang, rules) = (self.lang, self.rules);
        let size = rules
            .board()
            .axes()
            .iter()
            .map(|axis| axis.len().to_string())
            .collect::<Vec<_>>()
            .join(" x ");
        let table = match (rules.seat_count(), rules.plays_on_without_a_seat()) {
            (2, _) => "two",
            (_, true) => "alone",
            _ => "teams",
        };
        say!(
            lang,
            "file-table",
            game = lang.game(rules.title()),
            table,
            seats = rules.seat_count(),
            size
        )
    }

    fn start(&self) -> Vec<String> {
        let (lang, rules, start) = (self.lang, self.rules, self.rules.start());
        let first = start.position().turn();
        let order = rules.seats().into_iter().cycle().skip(first.index()).take(rules.seat_count());
        let mut said = vec![say!(
            lang,
            "file-order",
            seats = lang.list(order.map(|it| lang.seat(rules.seat_title(it))))
        )];
        said.extend(
            (rules.arrays() > 0).then(|| say!(lang, "file-shuffle", last = rules.arrays() - 1)),
        );
        let count = start.position().placements_left(first);
        said.extend((count > 0).then(|| {
            let king = yes_or_no(start.position().reserve(first).contains(&Kind::KING));
            say!(lang, "file-placements", count, king, zone = self.zone(|it| rules.home(it)))
        }));
        said
    }

    fn winning(&self) -> Vec<String> {
        let (lang, laws) = (self.lang, self.rules.laws());
        let worth = |worth| ["loss", "draw", "win"][worth as usize];
        let kings = ["mate", "freeze", "mate-last", "capture", "plain"][laws.kings as usize];
        let has_two = self.rules.seat_count() > 2
            || self.rules.start().position().kings(Seat::new(0)).len() > 1;
        let mate = say!(
            lang,
            "file-kings",
            kings,
            several = yes_or_no(has_two),
            worth = worth(laws.checkmate)
        );
        let mut said = Vec::from_iter((!laws.forbids_check).then_some(mate));
        let is_unusual = laws.stalemate != Worth::Draw || laws.kings == Kings::Plain;
        said.extend(
            is_unusual.then(|| say!(lang, "file-stalemate", worth = worth(laws.stalemate))),
        );
        if !laws.racers.is_empty() {
            let (men, zone) = (self.names(&laws.racers), self.zone(|seat| self.rules.goal(seat)));
            said.push(say!(lang, "file-race", men, zone, reply = yes_or_no(laws.race_has_reply)));
        }
        for outcome in [Worth::Loss, Worth::Win] {
            let sets = laws.last_of.iter().filter(|it| it.1 == outcome).map(|it| &it.0[..]);
            let (singles, sets): (Vec<_>, Vec<_>) = sets.partition(|kinds| kinds.len() == 1);
            let of_any = (!singles.is_empty()).then(|| ("any", singles.concat()));
            let whole = |kinds: &[Kind]| {
                (
                    if kinds.len() == self.rules.men().len() { "all" } else { "together" },
                    kinds.to_vec(),
                )
            };
            for (which, kinds) in of_any.into_iter().chain(sets.into_iter().map(whole)) {
                said.push(say!(
                    lang,
                    "file-last-of",
                    which,
                    men = self.names(&kinds),
                    worth = worth(outcome)
                ));
            }
        }
        let others = [
            (laws.checks > 0, say!(lang, "file-checks", count = laws.checks)),
            (laws.bare_king_loses, say!(lang, "file-bare-king")),
            (laws.forbids_check, say!(lang, "file-no-checks")),
            (laws.forbids_facing_kings, say!(lang, "file-no-facing")),
            (laws.must_capture, say!(lang, "file-must-capture")),
            (
                laws.explosions,
                say!(lang, "file-explosions", royal = yes_or_no(laws.kings != Kings::Plain)),
            ),
            (
                laws.drops,
                say!(
                    lang,
                    "file-drops",
                    captures = yes_or_no(laws.captures_to_hand),
                    lasts = yes_or_no(laws.promotions_last)
                ),
            ),
        ];
        said.into_iter()
            .chain(others.into_iter().filter_map(|(holds, said)| holds.then_some(said)))
            .collect()
    }

    fn promotions(&self) -> Vec<String> {
        let (lang, seats) = (self.lang, self.rules.seats());
        let promotes = |&kind: &Kind| {
            seats.iter().any(|&seat| !self.powers(seat, kind).promotion.to.is_empty())
        };
        let sentence = |kind| {
            let of = |seat| &self.powers(seat, kind).promotion;
            let holds = |test: &dyn Fn(Seat) -> bool| seats.iter().all(|&seat| test(seat));
            let duty = match (
                holds(&|it| of(it).must_on == of(it).on),
                holds(&|it| of(it).must_on.is_empty()),
            ) {
                (true, _) => "must",
                (_, true) => "may",
                _ => "mixed",
            };
            let zone = self.zone(|it| of(it).on);
            let must = self.zone(|it| of(it).must_on);
            let men = self.by_seat(|it| self.names(&of(it).to));
            let mut said = vec![say!(
                lang,
                "file-promotion",
                kind = lang.man_key(kind),
                zone,
                duty,
                must,
                men
            )];
            let first = of(seats[0]);
            said.extend(first.is_from_reserve.then(|| say!(lang, "file-promotion-from-reserve")));
            let limits =
                first.limits.iter().map(|&(kind, most)| format!("{} {most}", lang.man(kind)));
            said.extend(
                (!first.limits.is_empty())
                    .then(|| say!(lang, "file-promotion-limits", limits = lang.list(limits))),
            );
            said.join(" ")
        };
        let said: Vec<_> = self.rules.kinds().filter(promotes).map(sentence).collect();
        if said.is_empty() { vec![say!(lang, "file-no-promotion")] } else { said }
    }

    fn play(&self) -> Vec<String> {
        let (lang, rules, mut said) = (self.lang, self.rules, Vec::new());
        let (first, all) = (Seat::new(0), rules.board().squares());
        for man in
            rules.men().iter().filter(|it| it.is_pawn || self.powers(first, it.kind).long_step > 1)
        {
            let (powers, kind) = (self.powers(first, man.kind), lang.man_key(man.kind));
            let passing = yes_or_no(powers.strides.iter().any(|stride| stride.is_long_step));
            let zone = self.zone(|seat| self.powers(seat, man.kind).first);
            let has_own = powers.long_step == 1
                && powers.strides.iter().any(|it| it.from == powers.first && it.from != all);
            said.extend((!has_own).then(|| {
                say!(lang, "file-long-step", kind, most = powers.long_step, zone, passing)
            }));
        }
        let is_limited = !rules.en_passant().is_empty() && rules.en_passant() != all;
        said.extend(
            is_limited.then(|| {
                say!(lang, "file-en-passant-on", zone = self.zone(|_| rules.en_passant()))
            }),
        );
        for kind in
            rules.kinds().filter(|&it| rules.laws().drops && self.powers(first, it).drops_on != all)
        {
            said.push(say!(
                lang,
                "file-drops-on",
                kind = lang.man_key(kind),
                zone = self.zone(|it| self.powers(it, kind).drops_on)
            ));
        }
        let castlings = |seat| {
            let one = |it: &Castle| {
                let [king, king_to, rook, rook_to, to] =
                    [it.king, it.king_to, it.rook, it.rook_to, it.to]
                        .map(|it| rules.square_name(it));
                say!(lang, "file-castle", king, king_to, rook, rook_to, to)
            };
            let seat_title = lang.seat(rules.seat_title(seat));
            (!rules.castles(seat).is_empty()).then(|| {
                say!(
                    lang,
                    "file-castling",
                    seat = seat_title,
                    ways = lang.choices(rules.castles(seat).iter().map(one))
                )
            })
        };
        let castlings: Vec<_> = rules.seats().into_iter().filter_map(castlings).collect();
        said.push(if castlings.is_empty() {
            say!(lang, "castling-none")
        } else {
            castlings.join(" ")
        });
        said.extend(
            (rules.talk() != Talk::Open)
                .then(|| say!(lang, "file-talk", banned = yes_or_no(rules.talk() == Talk::Banned))),
        );
        let &Laws { quiet_rounds: rounds, repetitions, arbiter_judges_repetition, .. } =
            rules.laws();
        let is_judged = yes_or_no(arbiter_judges_repetition);
        said.extend((repetitions > 0).then(|| {
            say!(lang, "file-repetition", is_judged, count = repetitions, later = repetitions + 2)
        }));
        let restarters = Vec::from_iter(
            rules.kinds().filter(|&kind| rules.restarts_count(Man { seat: first, kind })),
        );
        let (men, count) = (self.names(&restarters), restarters.len());
        said.extend(
            (rounds > 0).then(|| {
                say!(lang, "file-quiet-rounds", rounds, later = rounds * 3 / 2, men, count)
            }),
        );
        said
    }
}
