//! Cases, and the rulings that settle them.

use anyhow::Result;
use serde_json::json;

use super::correspondence::To;
use super::{Club, Desk, LoadedGame, decline};
use crate::config::Arbiter;
use crate::game::{DAY, Hold, PlayerId, Ruling, RulingRecord, Seconds, Time, later};
use crate::store::{CaseKind, GameId, LetterRow, Player};
use crate::wording::{Draft, one_line, quoted};

const TO_OBJECT: Seconds = 7 * DAY;

/// What every ruling comes with.
pub struct RulingRequest<'a> {
    pub game: GameId,
    pub reason: &'a str,
    pub by: Option<&'a str>,
    pub force: bool,
    pub expect_ply: Option<u32>,
    pub dry_run: bool,
}

pub struct RulingResult {
    pub before: LoadedGame,
    pub after: LoadedGame,
    pub letters: Vec<LetterRow>,
}

impl Desk<'_> {
    /// Those named in the config, or else the operator.
    fn arbiters(&self) -> Vec<Arbiter> {
        let config = &self.club.config;
        let operator = config
            .operator
            .iter()
            .map(|address| Arbiter { name: "the secretary".into(), address: address.clone() });
        if config.arbiters.is_empty() { operator.collect() } else { config.arbiters.clone() }
    }

    fn sits_in(&self, arbiter: &Arbiter, open: &LoadedGame) -> Result<bool> {
        let known_as =
            [self.store.player_at(&arbiter.address)?, self.store.player_named(&arbiter.name)?];
        Ok(known_as.into_iter().flatten().any(|player| open.state().seat_of(player.id).is_some()))
    }

    fn made_last_ruling(&self, arbiter: &Arbiter, open: &LoadedGame) -> Result<bool> {
        let by = open.state().last_ruling.as_ref().and_then(|(ruled, _)| ruled.by);
        Ok(by.map(|by| self.store.words(by)).transpose()?.is_some_and(|name| name == arbiter.name))
    }

    /// Those with no interest in a case.
    fn impartial(&self, open: &LoadedGame, is_appeal: bool) -> Result<Vec<Arbiter>> {
        let mut impartial = Vec::new();
        for arbiter in self.arbiters() {
            if !(self.sits_in(&arbiter, open)?
                || (is_appeal && self.made_last_ruling(&arbiter, open)?))
            {
                impartial.push(arbiter);
            }
        }
        Ok(impartial)
    }

    /// Pauses the game, unless the case is only a late move, and tells the arbiters. A case already open takes it in.
    pub(super) fn open_case(
        &self,
        open: &mut LoadedGame,
        kind: CaseKind,
        player: Option<PlayerId>,
        reason: &str,
        notes: &[String],
    ) -> Result<()> {
        let case = match self.store.open_case(open.id)? {
            Some(case) => case.id,
            None => self.store.add_case(open.id, kind, player, reason, self.now)?,
        };
        if kind != CaseKind::LateMove {
            open.sitting.hold(Hold::Case);
        }
        let name = player
            .map(|id| self.store.player(id))
            .transpose()?
            .map(|player| player.name)
            .unwrap_or_default();
        let what = match kind {
            CaseKind::Dispute => format!("a dispute from {name}"),
            CaseKind::Appeal => format!("an appeal from {name}"),
            CaseKind::Timeout => "a doubtful time-out".into(),
            CaseKind::LateMove => format!("a move from {name} after a forfeit"),
            CaseKind::Restore => "moves that a restore could not recover".into(),
        };
        tracing::warn!("case {case} in game {} needs an arbiter", open.id);
        let title = open.sitting.rules.title();
        let facts = json!({
            "case": case, "what": what, "game": open.id, "title": title,
            "paused": open.state().is_paused(), "reason": quoted(reason), "notes": notes,
        });
        let draft = Draft::game("case", &format!("Case {case} in {title}"), open.id, facts);
        let impartial = self.impartial(open, kind == CaseKind::Appeal)?;
        let told = if impartial.is_empty() { self.arbiters() } else { impartial };
        told.iter().try_for_each(|arbiter| self.write_letter(To::address(&arbiter.address), &draft))
    }

    fn may_bring_case(&self, open: &LoadedGame) -> Result<()> {
        if self.arbiters().is_empty() {
            return decline("This club has named no arbiter, so there is nobody to hear it.");
        }
        if !open.state().has_begun() {
            return decline("Play has not begun in this game.");
        }
        match self.store.open_case(open.id)? {
            Some(_) => decline(
                "The arbiter already has a case open on this game. To add to it, write with \
                 \"secretary\" and your words.",
            ),
            None => Ok(()),
        }
    }

    pub(super) fn dispute(
        &self,
        open: &mut LoadedGame,
        player: &Player,
        reason: &str,
        arrived: Time,
    ) -> Result<()> {
        self.may_bring_case(open)?;
        if open
            .state()
            .verdict
            .as_ref()
            .is_some_and(|verdict| arrived > later(verdict.at, TO_OBJECT))
        {
            return decline(
                "This game ended more than 7 days ago, so it can no longer be disputed.",
            );
        }
        let most = self.club.config.disputes_per_year;
        if self.store.disputes_since(player.id, later(self.now, -365 * DAY))? >= most {
            return decline(format!(
                "You have brought the {most} disputes that a year allows. You can still write \
                 with \"secretary\" and your words."
            ));
        }
        self.open_case(open, CaseKind::Dispute, Some(player.id), reason, &[])
    }

    pub(super) fn appeal(
        &self,
        open: &mut LoadedGame,
        player: &Player,
        reason: &str,
        arrived: Time,
    ) -> Result<()> {
        self.may_bring_case(open)?;
        match &open.state().last_ruling {
            None => decline(
                "There is no ruling in this game to appeal against. To call the arbiter, write \
                 \"dispute\" and your reason.",
            ),
            Some((ruled, _)) if ruled.is_final => {
                decline("That ruling decided an appeal, and is final.")
            }
            Some((_, at)) if arrived > later(*at, TO_OBJECT) => {
                decline("An appeal must come within 7 days of the ruling.")
            }
            Some(_) => self.open_case(open, CaseKind::Appeal, Some(player.id), reason, &[]),
        }
    }

    /// Who is ruling, if that can be known, and whether he has an interest in the game.
    fn presiding(
        &self,
        decree: &RulingRequest,
        open: &LoadedGame,
        is_appeal: bool,
    ) -> Result<(Option<Arbiter>, bool)> {
        let (mut arbiters, impartial) = (self.arbiters(), self.impartial(open, is_appeal)?);
        let arbiter = match decree.by.map(one_line) {
            Some(by) => {
                let named = arbiters.iter().find(|known| {
                    [&known.name, &known.address].iter().any(|text| text.eq_ignore_ascii_case(&by))
                });
                Some(named.cloned().unwrap_or(Arbiter { address: by.clone(), name: by }))
            }
            None if arbiters.len() > 1 => {
                return decline(
                    "The club has several arbiters, so say who is ruling with --by NAME.",
                );
            }
            None => arbiters.pop().filter(|_| arbiters.is_empty()),
        };
        let Some(arbiter) = arbiter else { return Ok((None, false)) };
        let interest = if self.sits_in(&arbiter, open)? {
            "sits in this game"
        } else if is_appeal && !impartial.is_empty() && self.made_last_ruling(&arbiter, open)? {
            "made the ruling that is appealed against"
        } else {
            return Ok((Some(arbiter), false));
        };
        match decree.force {
            true => Ok((Some(arbiter), true)),
            false => decline(format!(
                "{} {interest}. Let another rule with --by NAME, or add --force, which the \
                 players are told.",
                arbiter.name
            )),
        }
    }

    fn rule(
        &self,
        decree: &RulingRequest,
        ruling: impl FnOnce(&Self, &LoadedGame) -> Result<Ruling>,
    ) -> Result<RulingResult> {
        let before = self.open(decree.game)?;
        let (mut open, ply) = (before.clone(), before.state().ply);
        if let Some(expected) = decree.expect_ply.filter(|&expected| expected != ply) {
            return decline(format!(
                "Game {} stands at ply {ply}, not {expected}; look at it again before you rule.",
                open.id
            ));
        }
        if one_line(decree.reason).is_empty() {
            return decline("A ruling needs a reason, which the players are sent.");
        }
        let (ruling, case) = (ruling(self, &open)?, self.store.open_case(open.id)?);
        if case.is_none() && matches!(ruling, Ruling::Dismiss) {
            return decline(format!("Game {} has no open case to dismiss.", open.id));
        }
        let is_final =
            ruling.settles_a_case() && case.is_some_and(|case| case.kind == CaseKind::Appeal);
        let (arbiter, forced) = self.presiding(decree, &open, is_final)?;
        // An address is no name to show the players.
        let by =
            arbiter.map(|arbiter| arbiter.name.split('@').next().unwrap_or_default().to_owned());
        let ruled = RulingRecord {
            number: open.state().last_ruling.as_ref().map_or(1, |(last, _)| last.number + 1),
            kind: ruling.kind().into(),
            reason: self.store.add_words(None, decree.reason)?,
            by: by.map(|name| self.store.add_words(None, &name)).transpose()?,
            forced,
            is_final,
            span: 0,
        };
        open.sitting.rule(&ruling, ruled, &self.store.log(open.id)?)?;
        if ruling.settles_a_case() {
            self.store.close_case(open.id, self.now)?;
        }
        let last_letter = self.store.last_letter_id()?;
        self.commit(open.clone())?;
        Ok(RulingResult { before, after: open, letters: self.store.letters_after(last_letter)? })
    }
}

impl Club {
    /// Makes a ruling, or only tries it. `show` sees the result while the names and words in it can still be looked up.
    pub fn rule<T>(
        &self,
        decree: &RulingRequest,
        ruling: impl FnOnce(&Desk, &LoadedGame) -> Result<Ruling>,
        show: impl FnOnce(&Desk, &RulingResult) -> Result<T>,
    ) -> Result<T> {
        let work = || {
            let desk = self.desk();
            show(&desk, &desk.rule(decree, |desk, open| ruling(desk, open))?)
        };
        if decree.dry_run { self.store.rehearse(work) } else { self.store.write(work) }
    }
}
