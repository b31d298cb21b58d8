//! Reading records into the form in which they are written, to test that the two agree.

use super::{ReadMove, Record, RecordError, RecordedMove, read_each};
use crate::chess::notation::{self, Step};
use crate::chess::rules::Rules;
use crate::chess::variants::Library;

/// Every game in the file, or the first fault.
pub fn read(bytes: &[u8], fallback: Option<&Rules>) -> Result<Vec<Record>, RecordError> {
    let records = read_each(&crate::text::decode(bytes), &Library::default(), fallback, None)?;
    records.into_iter().map(|record| record.and_then(for_writing)).collect()
}

pub fn for_writing(record: Record<ReadMove>) -> Result<Record, RecordError> {
    let Record { variant, options, start, moves, result, details } = record;
    let rules = Library::default().load(&variant, &options).map_err(|_| RecordError::Empty)?;
    let mut state = start.clone().unwrap_or_else(|| rules.start());
    let entry = |ReadMove { step, plain }| {
        state.play_on();
        let (seat, text) = match step {
            Step::Move(mv) => (state.position().turn(), notation::write(&rules, &state, mv).short),
            Step::Out(seat) => (seat, plain.clone()),
        };
        let entry = RecordedMove { seat, round: state.round(), plain, text };
        step.play(&rules, &mut state);
        entry
    };
    let moves = moves.into_iter().map(entry).collect();
    Ok(Record { variant, options, start, moves, result, details })
}
