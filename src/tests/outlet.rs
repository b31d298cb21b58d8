//! A provider for a club that sends by SMTP, which a test can make misbehave.

use std::fs;
use std::io::ErrorKind;
use std::sync::{Arc, Mutex, MutexGuard};

use super::TestClub;
use crate::config::Config;
use crate::time::{Seconds, later};
use crate::transport::{self, Courier, PostError, SendError};

#[derive(Default)]
pub struct Quirks {
    /// Letters to this address are put off.
    pub defers: Option<String>,
    pub is_down: bool,
    pub discards_letters: bool,
    pub discards_probes: bool,
    /// How far its clock is ahead of the club's.
    pub lead: Seconds,
}

#[derive(Clone)]
pub struct Outlet(Arc<Mutex<Quirks>>);

struct Handler<F>(F);

impl<F: FnMut(&str, &[u8]) -> Result<(), SendError> + Send> Courier for Handler<F> {
    fn send(&mut self, _from: &str, to: &str, raw: &[u8]) -> Result<(), SendError> {
        self.0(to, raw)
    }
}

impl Outlet {
    /// Letters still end up in the club's outbox, and those to itself in its inbox.
    pub fn serving(club: &mut TestClub) -> Self {
        let text = "address = 'a@club.test'\n[smtp]\nhost = '127.0.0.1'\nsecurity = 'none'\n";
        let smtp = Config::parse(text, club.folder.path()).unwrap().outgoing;
        let outbox = std::mem::replace(&mut club.config.outgoing, smtp);
        let (inbox, clock) = (club.folder.path().join("inbox/new"), club.clock.clone());
        let outlet = Self(Arc::default());
        let shared = outlet.clone();
        let send = move |to: &str, raw: &[u8]| match &*shared.quirks() {
            it if it.defers.as_deref() == Some(to) => Err(SendError::Later("451 Not now".into())),
            it if it.is_down => {
                Err(SendError::Down(PostError::maildir(&inbox, &ErrorKind::Other.into())))
            }
            it if it.discards_letters => Ok(()),
            _ if to != "games@club.test" => transport::courier(&outbox).send("", to, raw),
            it if it.discards_probes => Ok(()),
            it => {
                let path = inbox.join(fastrand::u64(..).to_string());
                fs::write(&path, raw).unwrap();
                fs::File::open(path).unwrap().set_modified(later(clock(), it.lead).into()).unwrap();
                Ok(())
            }
        };
        club.mailroom.host.courier = Some(Arc::new(move || Box::new(Handler(send.clone()))));
        outlet
    }

    pub fn quirks(&self) -> MutexGuard<'_, Quirks> {
        self.0.lock().unwrap()
    }
}
