//! Work on many games, shared among the cores. Only the caller's thread touches the database.

use anyhow::Result;
use rayon::prelude::*;

/// Few enough that a batch takes little memory, and that saving one holds the write lock only briefly.
const JOBS_IN_A_BATCH: usize = 24;

/// Does `work` on each job, and gives `take` the results in order, a batch at a time. The next batch is worked on meanwhile.
pub fn in_batches<Job: Send, Done: Send>(
    mut jobs: impl Iterator<Item = Job>,
    work: impl Fn(Job) -> Done + Sync,
    mut take: impl FnMut(Vec<Done>) -> Result<()>,
) -> Result<()> {
    let mut next_batch = || Vec::from_iter(jobs.by_ref().take(JOBS_IN_A_BATCH));
    let (mut batch, mut done) = (next_batch(), Vec::new());
    while !(batch.is_empty() && done.is_empty()) {
        let (working, taking) = (std::mem::take(&mut batch), std::mem::take(&mut done));
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| done = working.into_par_iter().map(&work).collect());
            batch = next_batch();
            if taking.is_empty() { Ok(()) } else { take(taking) }
        })?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_and_stop_at_the_first_error() {
        for count in [0, 1, JOBS_IN_A_BATCH, 100] {
            let mut all = Vec::new();
            let take = |batch: Vec<usize>| {
                all.extend(batch);
                Ok(())
            };
            in_batches(0..count, |job| 2 * job, take).unwrap();
            assert!(all.into_iter().eq((0..count).map(|job| 2 * job)));
        }
        assert!(in_batches(0.., |job: u32| job, |_| anyhow::bail!("full")).is_err());
    }
}
