//! The rules of a game as its file gives them. Whatever they leave out is as in chess.

use itertools::Itertools;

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
    let text = sentences.into_iter().map(|it| capitalised(&it)).join(" ");
    RulesBlock::Paragraph(vec![Span { text, typed: false }])
}

pub fn sections(lang: &Language, rules: &Rules, start: String) -> Vec<Section> {
    let book = Rulebook { lang, rules };
    let section = |heading, blocks: Vec<RulesBlock>| {
        (!blocks.is_empty()).then_some(Section { heading, blocks })
    };
    let each =
        |sentences: Vec<String>| Vec::from_iter(sentences.into_iter().map(|it| paragraph([it])));
    let writing = rules.start().legal(rules).last().map(|&it| {
        let example = lang.played(&notation::plain(rules, it));
        let promotes = |kind| !book.powers(Seat::new(0), kind).promotion.to.is_empty();
        let promotes = yes_or_no(rules.kinds().any(promotes));
        let drops = yes_or_no(rules.has_reserves());
        say!(
            lang,
            "file-how-to-write",
            example,
            places = yes_or_no(it.from().is_none()),
            promotes,
            drops
        )
    });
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
        section(Some(say!(lang, "file-writing")), each(Vec::from_iter(writing))),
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

    fn title(&self, seat: Seat) -> String {
        self.lang.seat(self.rules.seat_title(seat))
    }

    fn names(&self, kinds: &[Kind]) -> String {
        self.lang.choices(kinds.iter().map(|&kind| self.lang.man(kind)))
    }

    /// Words that are given once if they hold for every seat, and otherwise seat by seat.
    fn by_seat(&self, words: impl Fn(Seat) -> String) -> String {
        let all: Vec<_> = self.rules.seats().map(|seat| (seat, words(seat))).collect();
        if all.iter().all(|it| it.1 == all[0].1) {
            return all[0].1.clone();
        }
        let of_seat =
            |(seat, words)| say!(self.lang, "file-of-seat", words, seat = self.title(seat));
        all.into_iter().map(of_seat).join("; ")
    }

    pub fn zone(&self, of: impl Fn(Seat) -> Squares) -> String {
        let (lang, board) = (self.lang, self.rules.board());
        // Ranks that are counted from each player's own side would make one zone sound like two.
        let is_shared = self.rules.seats().all(|seat| of(seat) == of(Seat::new(0)));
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
        let size = rules.board().axes().iter().map(|axis| axis.len()).join(" x ");
        let table = match (rules.seat_count(), rules.plays_on_without_a_seat()) {
            (2, _) => "two",
            (_, true) => "alone",
            _ => "teams",
        };
        let (game, seats) = (lang.game(rules.title()), rules.seat_count());
        say!(lang, "file-table", game, table, seats, size)
    }

    fn start(&self) -> Vec<String> {
        let (lang, rules, start) = (self.lang, self.rules, self.rules.start());
        let first = start.position().turn();
        let order = rules.seats().cycle().skip(first.index()).take(rules.seat_count());
        let seats = lang.list(order.map(|it| self.title(it)));
        let mut said = vec![say!(lang, "file-order", seats)];
        if rules.arrays() > 0 {
            said.push(say!(lang, "file-shuffle", last = rules.arrays() - 1));
        }
        let count = start.position().placements_left(first);
        if count > 0 {
            let king = yes_or_no(start.position().reserve(first).contains(&Kind::KING));
            let zone = self.zone(|it| rules.home(it));
            said.push(say!(lang, "file-placements", count, king, zone));
            said.extend(
                (rules.laws().kings == Kings::Mate).then(|| say!(lang, "file-placing-in-check")),
            );
        }
        said.extend(rules.meta().map(|_| say!(lang, "file-negotiation")));
        said
    }

    fn winning(&self) -> Vec<String> {
        let (lang, laws) = (self.lang, self.rules.laws());
        let worth = |worth| ["loss", "draw", "win"][worth as usize];
        let kings = ["mate", "freeze", "mate-last", "capture", "plain"][laws.kings as usize];
        let has_two = self.rules.seat_count() > 2
            || self.rules.start().position().kings(Seat::new(0)).len() > 1;
        let mut said = Vec::new();
        if !laws.forbids_check {
            let several = yes_or_no(has_two);
            said.push(say!(lang, "file-kings", kings, several, worth = worth(laws.checkmate)));
        }
        if laws.stalemate != Worth::Draw || laws.kings == Kings::Plain {
            said.push(say!(lang, "file-stalemate", worth = worth(laws.stalemate)));
        }
        if !laws.racers.is_empty() {
            let (men, zone) = (self.names(&laws.racers), self.zone(|seat| self.rules.goal(seat)));
            said.push(say!(lang, "file-race", men, zone, reply = yes_or_no(laws.race_has_reply)));
        }
        for outcome in [Worth::Loss, Worth::Win] {
            let sets = laws.last_of.iter().filter(|it| it.1 == outcome).map(|it| &it.0[..]);
            let (singles, sets): (Vec<_>, Vec<_>) = sets.partition(|kinds| kinds.len() == 1);
            let sentence = |which: &str, kinds: &[Kind]| {
                say!(lang, "file-last-of", which, men = self.names(kinds), worth = worth(outcome))
            };
            said.extend((!singles.is_empty()).then(|| sentence("any", &singles.concat())));
            for kinds in sets {
                let which = if kinds.len() == self.rules.men().len() { "all" } else { "together" };
                said.push(sentence(which, kinds));
            }
        }
        said.extend((laws.checks > 0).then(|| say!(lang, "file-checks", count = laws.checks)));
        said.extend(laws.bare_king_loses.then(|| say!(lang, "file-bare-king")));
        said.extend(laws.forbids_check.then(|| say!(lang, "file-no-checks")));
        said.extend(laws.forbids_facing_kings.then(|| say!(lang, "file-no-facing")));
        said.extend(laws.must_capture.then(|| say!(lang, "file-must-capture")));
        let royal = yes_or_no(laws.kings != Kings::Plain);
        said.extend(laws.explosions.then(|| say!(lang, "file-explosions", royal)));
        let (captures, lasts) = (yes_or_no(laws.captures_to_hand), yes_or_no(laws.promotions_last));
        said.extend(laws.drops.then(|| say!(lang, "file-drops", captures, lasts)));
        said
    }

    fn promotions(&self) -> Vec<String> {
        let (lang, rules) = (self.lang, self.rules);
        let promotes = |&kind: &Kind| {
            rules.seats().any(|seat| !self.powers(seat, kind).promotion.to.is_empty())
        };
        let sentence = |kind| {
            let of = |seat| &self.powers(seat, kind).promotion;
            let duty = match () {
                () if rules.seats().all(|it| of(it).must_on == of(it).on) => "must",
                () if rules.seats().all(|it| of(it).must_on.is_empty()) => "may",
                () => "mixed",
            };
            let zone = self.zone(|it| of(it).on);
            let must = self.zone(|it| of(it).must_on);
            let men = self.by_seat(|it| self.names(&of(it).to));
            let kind = lang.man_key(kind);
            let mut said = vec![say!(lang, "file-promotion", kind, zone, duty, must, men)];
            let first = of(Seat::new(0));
            said.extend(first.is_from_reserve.then(|| say!(lang, "file-promotion-from-reserve")));
            let limits =
                first.limits.iter().map(|&(kind, most)| format!("{} {most}", lang.man(kind)));
            if !first.limits.is_empty() {
                said.push(say!(lang, "file-promotion-limits", limits = lang.list(limits)));
            }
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
            let has_zone = rules.seats().any(|seat| !self.powers(seat, man.kind).first.is_empty());
            said.extend((has_zone && !has_own).then(|| {
                say!(lang, "file-long-step", kind, most = powers.long_step, zone, passing)
            }));
        }
        if !rules.en_passant().is_empty() && rules.en_passant() != all {
            said.push(say!(lang, "file-en-passant-on", zone = self.zone(|_| rules.en_passant())));
        }
        for kind in
            rules.kinds().filter(|&it| rules.laws().drops && self.powers(first, it).drops_on != all)
        {
            let zone = self.zone(|it| self.powers(it, kind).drops_on);
            said.push(say!(lang, "file-drops-on", kind = lang.man_key(kind), zone));
        }
        let castling = |seat| {
            let one = |it: &Castle| {
                let [king, king_to, rook, rook_to, to] =
                    [it.king, it.king_to, it.rook, it.rook_to, it.to]
                        .map(|it| rules.square_name(it));
                say!(lang, "file-castle", king, king_to, rook, rook_to, to)
            };
            let ways = lang.choices(rules.castles(seat).iter().map(one));
            say!(lang, "file-castling", seat = self.title(seat), ways)
        };
        let castlers = rules.seats().filter(|&seat| !rules.castles(seat).is_empty());
        let castlings = castlers.map(castling).collect_vec();
        said.push(match castlings.is_empty() {
            true => say!(lang, "castling-none"),
            false => castlings.join(" "),
        });
        if rules.talk() != Talk::Open {
            said.push(say!(lang, "file-talk", banned = yes_or_no(rules.talk() == Talk::Banned)));
        }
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
        if rounds > 0 {
            said.push(say!(lang, "file-quiet-rounds", rounds, later = rounds * 3 / 2, men, count));
        }
        said
    }
}
