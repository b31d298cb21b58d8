//! Mail in and letters out through Maildir folders, for a host with its own mail server.

mod inbox;
mod outbox;
mod own_mail;

use std::fs::DirBuilder;
use std::io;
use std::os::unix::fs::DirBuilderExt;
use std::path::Path;

pub use inbox::{Inbox, MaildirFile};
pub(super) use outbox::Outbox;
pub(super) use own_mail::DiskFolder;

/// New folders are private: the mail in them carries tickets.
pub fn make_folders(root: &Path) -> io::Result<()> {
    ["tmp", "new", "cur"]
        .iter()
        .try_for_each(|name| DirBuilder::new().recursive(true).mode(0o700).create(root.join(name)))
}
