//! A member's `enter` and `withdraw`, and his answer to someone who wants him as a partner.

use super::CommandHandler;
use crate::club::seasons::{self, entries};
use crate::club::{
    Decision, EntryNews, EntryRequest, EntryWish, Note, Refusal, members, refusal_of,
};
use crate::store::seasons::Season;
use crate::store::{Player, RateLimit, Store};

impl CommandHandler<'_> {
    /// The season that he names, or else the one whose letter he answers, or else the only one that fits.
    pub(super) fn season_for(&self, request: &EntryRequest) -> Decision<Season> {
        let (store, all) = (self.tx.store, self.tx.store.seasons()?);
        let open: Vec<_> = all.iter().filter(|it| it.is_undrawn && !it.is_closed).collect();
        let mut fitting = match (&request.name, request.season) {
            (Some(name), _) => seasons::answering_to(&all, name),
            (None, Some(uid)) => all.iter().filter(|season| season.uid == uid).collect(),
            (None, None) => open.clone(),
        };
        if fitting.len() > 1 {
            fitting.retain(|season| open.iter().any(|open| open.id == season.id));
        }
        let is_his = |season: &&Season| {
            store.entries(season.id).is_ok_and(|all| all.iter().any(|it| it.0 == self.player.id))
        };
        if fitting.len() > 1 && request.wish == EntryWish::Withdraw && fitting.iter().any(is_his) {
            fitting.retain(is_his);
        }
        let [season] = fitting[..] else {
            let names = open.iter().map(|season| season.name.clone()).collect();
            return Err(Refusal::WhichSeason(names).into());
        };
        entries::check_taking_entries(season)?;
        Ok(season.clone())
    }

    pub(super) fn change_entry(&mut self, request: &EntryRequest) -> Decision<()> {
        let (tx, store, me) = (self.tx, self.tx.store, self.player.clone());
        let season = self.season_for(request)?;
        self.receipt.season = Some(season.uid);
        let asker = request.asker.filter(|_| request.season == Some(season.uid));
        let asker = asker.map(|uid| store.player_by_uid(uid)).transpose()?.flatten();
        let mut news = None;
        self.has_changed |= match (request.wish, asker) {
            (EntryWish::Enter, asker) => {
                let named = request.partner.as_deref().map(|name| partner_named(store, name));
                let partner = named.transpose()?.or(asker);
                // Naming a partner sends him a letter.
                if partner.is_some() && !tx.allows(RateLimit::Partners(me.id))? {
                    return Err(Refusal::TooManyPartners.into());
                }
                entries::enter(tx, &season, &me, partner.as_ref())?
            }
            (EntryWish::Decline, Some(asker)) => {
                if store.entries(season.id)?.contains(&(me.id, Some(asker.id))) {
                    store.put_entry(season.id, me.id, None)?;
                }
                news = Some(EntryNews::Declined(asker.name));
                entries::turn_down(tx, &season, &me, |it| it == asker.id)?
            }
            (EntryWish::Withdraw | EntryWish::Decline, _) => entries::remove(tx, &season, &me)?,
        };

        for news in news.into_iter().chain([entries::news_of(store, &season, me.id)?]) {
            self.note(Note::AboutEntry { season: Box::new(season.clone()), news });
        }
        Ok(())
    }

    /// For a reply to a season's letter in which nothing was understood.
    pub(super) fn explain_entering(&mut self) -> anyhow::Result<()> {
        let (store, Some(uid)) = (self.tx.store, self.reading.season) else { return Ok(()) };
        let is_it = |season: &Season| season.uid == uid && season.is_undrawn && !season.is_closed;
        if let Some(season) = store.seasons()?.into_iter().find(is_it) {
            let news = entries::news_of(store, &season, self.player.id)?;
            self.receipt.season = Some(uid);
            self.note(Note::AboutEntry { season: Box::new(season), news });
        }
        Ok(())
    }
}

fn partner_named(store: &Store, name: &str) -> Decision<Player> {
    match refusal_of(members::to_play_named(store, name))? {
        Err(Refusal::NoSuchPlayer(name)) => Err(Refusal::NoSuchPartner(name).into()),
        found => Ok(found?),
    }
}
