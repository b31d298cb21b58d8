//! One person who had two records. The log is never changed, so it is read as if he had always had
//! one.

use super::{Event, GameState, Holder, LogEntry};
use crate::ids::PlayerId;

fn replace<'a>(
    holders: impl IntoIterator<Item = &'a mut Option<Holder>>,
    from: PlayerId,
    into: PlayerId,
) {
    let his = holders.into_iter().filter(|holder| **holder == Some(Holder::Player(from)));
    his.for_each(|holder| *holder = Some(Holder::Player(into)));
}

impl GameState {
    pub(super) fn merge(&mut self, from: PlayerId, into: PlayerId) {
        let seated =
            self.chairs.iter_mut().flat_map(|chair| [&mut chair.holder, &mut chair.starter]);
        replace(seated.chain(self.recent.iter_mut().map(|record| &mut record.by)), from, into);
    }
}

/// Puts the record that was kept in place of the other, in every event before a merge.
pub fn follow_merges(log: &mut [LogEntry]) {
    for place in 0..log.len() {
        let Event::Merged { from, into } = log[place].event else { continue };
        for entry in &mut log[..place] {
            match &mut entry.event {
                Event::Opened { holders, .. } => replace(holders, from, into),
                Event::Seated { from: old, to, .. } => replace([old, to], from, into),
                Event::Moved(ply) => replace([&mut ply.record.by], from, into),
                Event::TakenBack { recent, .. } => {
                    replace(recent.iter_mut().map(|it| &mut it.by), from, into)
                }
                Event::Vanished { player: Some(player), .. } | Event::Retired { player, .. }
                    if *player == from =>
                {
                    *player = into
                }
                _ => {}
            }
        }
    }
}
