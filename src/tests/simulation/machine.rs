//! The club's machine: the daemon and cron as two processes on one database, with kills and a full disk.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use anyhow::Result;
use tempfile::TempDir;

use super::faults::WorldFault;
use super::provider::{ProviderLink, SimulatedProvider};
use super::trace;
use crate::admin;
use crate::club::RestoreReport;
use crate::config::Config;
use crate::server::copy::RecoveryKey;
use crate::server::{self, Host, Mailroom};
use crate::store::Store;
use crate::time::later;

pub const KEEP_MAIL_DAYS: i64 = 20;

#[derive(PartialEq)]
pub enum RunEnd {
    Finished,
    Failed,
    Killed,
}

pub struct ClubMachine {
    /// The daemon and cron. There are none while a restore is made.
    processes: Vec<Mailroom>,
    config: Config,
    host: Host,
    provider: Arc<Mutex<SimulatedProvider>>,
    folder: TempDir,
}

impl ClubMachine {
    /// `limit` is a line of the config on how many letters may go.
    pub fn new(folder: TempDir, provider: Arc<Mutex<SimulatedProvider>>, limit: &str) -> Self {
        let text = format!(
            "address = 'games@club.test'\noperator = 'secretary@club.test'\n\
             keep_mail_days = {KEEP_MAIL_DAYS}\n[maildir]\ninbox = 'inbox'\n\
             [smtp]\nhost = '127.0.0.1'\nport = 1\nsecurity = 'none'\n{limit}\n"
        );
        let (world, outlet) = (provider.clone(), provider.clone());
        let now = move || {
            let world = world.lock().unwrap();
            later(world.now, world.weather.clock_errors().0)
        };
        let host = Host {
            now: Arc::new(now),
            survives_reading: |_| true,
            courier: Some(Arc::new(move || Box::new(ProviderLink(outlet.clone())))),
        };
        let config = Config::parse(&text, folder.path()).unwrap();
        RecoveryKey::make(&config.key_file).unwrap();
        let mut machine = Self { processes: Vec::new(), config, host, provider, folder };
        machine.start();
        // Tickets decide how full the database's pages are, and so when a full disk shows.
        machine.store().connection().execute("UPDATE club SET secret = zeroblob(32)", []).unwrap();
        machine.start();
        machine
    }

    fn start(&mut self) {
        let open = |_| Mailroom::open(self.config.clone(), self.host.clone()).unwrap();
        self.processes = (0..2).map(open).collect();
    }

    pub fn mailroom(&self) -> &Mailroom {
        &self.processes[0]
    }

    pub fn store(&self) -> &Store {
        &self.mailroom().club.store
    }

    /// With `killed_after`, the process dies in place of the commit that follows so many.
    pub fn serve(&mut self, killed_after: Option<u32>) -> RunEnd {
        let ended = self.run(0, killed_after, |it| server::serve_once(it, Arc::default()));
        if ended == RunEnd::Finished {
            let provider = self.provider.lock().unwrap();
            ["new", "cur"].into_iter().for_each(|folder| provider.move_mail(folder, "read"));
        }
        ended
    }

    pub fn cron(&mut self, killed_after: Option<u32>) -> RunEnd {
        self.run(1, killed_after, server::remind)
    }

    fn run(
        &mut self,
        process: usize,
        killed_after: Option<u32>,
        work: fn(&Mailroom) -> Result<()>,
    ) -> RunEnd {
        let (process, provider) = (&mut self.processes[process], self.provider.clone());
        let (is_full, is_clock_behind) = {
            let mut provider = provider.lock().unwrap();
            provider.deliver();
            (provider.weather.has(WorldFault::DiskFull), provider.weather.clock_errors().0 < 0)
        };
        // The file cannot grow, so small writes still succeed.
        let pages = if is_full { 1 } else { 1 << 30 };
        process.club.store.connection().pragma_update(None, "max_page_count", pages).unwrap();
        // Whether the Maildir's stamps are saved depends on the real time, so that commit is not counted.
        let (mut commits_left, is_stamps) = (killed_after, Arc::new(AtomicBool::new(false)));
        let seen = is_stamps.clone();
        let note_table = move |_, _: &str, table: &str, _| {
            seen.fetch_or(table == "maildir_stamps", Ordering::Relaxed);
        };
        process.club.store.connection_mut().update_hook(Some(note_table)).unwrap();
        let is_dead = move || {
            if is_stamps.swap(false, Ordering::Relaxed) {
                return false;
            }
            let is_dead = commits_left == Some(0);
            commits_left = commits_left.map(|left| left.saturating_sub(1));
            provider.lock().unwrap().is_sender_dead = is_dead;
            is_dead
        };
        process.club.store.connection_mut().commit_hook(Some(is_dead)).unwrap();
        let result = work(process);
        process.club.store.connection_mut().commit_hook(None::<fn() -> bool>).unwrap();
        process.club.store.connection().pragma_update(None, "max_page_count", 1 << 30).unwrap();
        let was_killed = std::mem::take(&mut self.provider.lock().unwrap().is_sender_dead);
        let Err(error) = &result else {
            return if was_killed { RunEnd::Killed } else { RunEnd::Finished };
        };
        trace(|| format!("  the run failed (killed: {was_killed}): {error:#}"));
        assert!(was_killed || is_full || is_clock_behind, "the server failed: {error:#}");
        if was_killed { RunEnd::Killed } else { RunEnd::Failed }
    }

    pub fn back_up(&self) {
        admin::back_up(&self.config, &self.folder.path().join("backup"), (self.host.now)())
            .unwrap();
        self.provider.lock().unwrap().delete_read_mail();
    }

    /// Nothing is left but the config, the key, the mailbox, and perhaps a backup.
    pub fn lose_and_restore(&mut self, has_backup: bool) -> RestoreReport {
        self.processes.clear();
        self.provider.lock().unwrap().move_mail("read", "cur");
        std::fs::remove_file(&self.config.database).unwrap();
        let backup = has_backup.then(|| self.folder.path().join("backup"));
        let (report, _) =
            admin::restore(&self.config, backup.as_deref(), self.host.clone()).unwrap();
        self.start();
        report
    }
}
