//! Reversing a ruling: whatever it changed is put back as it stood, by further events.

use super::{
    Event, GameRefusal, GameState, GameUpdate, Hold, LogEntry, MoveRecord, PlayedLine, Ply,
    RulingKind, RulingRefusal, Source,
};

/// Those whose reversal has not itself been reversed.
fn reversed_rulings(log: &[LogEntry]) -> Vec<u32> {
    let mut reversed = Vec::new();
    for entry in log.iter().rev() {
        if let Event::Ruled(ruled) = &entry.event
            && !reversed.contains(&ruled.number)
        {
            reversed.extend(ruled.reverses);
        }
    }
    reversed
}

impl GameUpdate {
    pub(super) fn reverse(&mut self, number: u32, log: &[LogEntry]) -> Result<(), GameRefusal> {
        let found = log.iter().enumerate().find_map(|(index, entry)| match &entry.event {
            Event::Ruled(ruled) if ruled.number == number => Some((index, ruled)),
            _ => None,
        });
        let Some((index, ruled)) = found else {
            return Err(RulingRefusal::NoSuchRuling(number).into());
        };
        if reversed_rulings(log).contains(&number) {
            return Err(RulingRefusal::NothingToReverse(number).into());
        }
        let (earlier, rest) = log.split_at(index);
        let (Some(before), Some(then), Some(now)) = (
            GameState::from_log(earlier),
            PlayedLine::from_log(earlier),
            PlayedLine::from_log(log),
        ) else {
            return Err(RulingRefusal::LogUnreadable.into());
        };
        let effects: Vec<&Event> =
            rest.iter().skip(1).take(ruled.span).map(|entry| &entry.event).collect();
        let had = |wanted: fn(&Event) -> bool| effects.iter().any(|event| wanted(event));

        let changed_line = had(|event| matches!(event, Event::Moved(_) | Event::TakenBack { .. }));
        if changed_line {
            self.restore_line(&now, &then, log);
        }
        if changed_line || had(|event| matches!(event, Event::Ended(_) | Event::Reopened)) {
            match before.verdict {
                Some(verdict)
                    if self.state.verdict.as_ref().is_none_or(|standing| {
                        standing.how != verdict.how || standing.winners != verdict.winners
                    }) =>
                {
                    self.record(Event::Ended(verdict));
                }
                None if self.state.board.outcome().is_none() => self.reopen(),
                _ => {}
            }
        }
        for &event in &effects {
            self.invert(event, &effects, ruled.kind)?;
        }
        if self.events.is_empty() {
            return Err(RulingRefusal::NothingToReverse(number).into());
        }
        Ok(())
    }

    /// Moves made since the ruling go back too, since they were made on another board.
    fn restore_line(&mut self, now: &PlayedLine, then: &PlayedLine, log: &[LogEntry]) {
        let shared = now
            .records()
            .zip(then.records())
            .take_while(|(ours, theirs)| ours.plain == theirs.plain)
            .count();
        if shared == now.plies.len() && shared == then.plies.len() {
            return;
        }
        self.take_back(now, shared as u32, log);
        self.reopen();
        for ply in then.plies.iter().skip(shared) {
            // A move that is put back brings its increment back too.
            let chair = self.state.chair(ply.record.seat);
            let (bank, made) = chair.map_or((0, 0), |chair| (chair.bank, chair.moves + 1));
            let usual = || self.state.setup.control.clock.increment(0, made);
            let increment = ply.is_counted().then(|| ply.increment.unwrap_or_else(usual));
            let (bank, board) = (bank + increment.unwrap_or(0), ply.board.clone());
            let record = MoveRecord { source: Source::Record, ..ply.record.clone() };
            self.append(Ply { record, board, bank, increment, on_time: None });
        }
    }

    fn invert(
        &mut self,
        event: &Event,
        effects: &[&Event],
        kind: RulingKind,
    ) -> Result<(), GameRefusal> {
        let only_gave_time = effects.iter().all(|event| matches!(event, Event::TimeGiven { .. }));
        match *event {
            _ if !self.state.is_live() => {}
            // Time that came with another ruling stays: taking it back could forfeit a player unawares.
            Event::TimeGiven { seat, seconds, by } if only_gave_time => {
                self.record(Event::TimeGiven { seat, seconds: -seconds, by });
            }
            Event::Excused(stop) if self.state.stops.contains(&stop) => {
                self.record(Event::Unexcused(stop))
            }
            Event::Unexcused(stop) => self.record(Event::Excused(stop)),
            Event::Seated { seat, from: Some(from), to, .. } if self.state.holder(seat) == to => {
                self.seat_by_ruling(seat, from)?;
            }
            Event::Paused(hold) => self.release(|held| *held == hold),
            // A pause that ended with its case stays over, since no case would end it again.
            Event::Resumed(hold) if hold == Hold::Arbiter || kind == RulingKind::Resume => {
                self.hold(Hold::Arbiter)
            }
            _ => {}
        }
        Ok(())
    }
}
