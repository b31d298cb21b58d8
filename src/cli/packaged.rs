//! The club of the Debian package, which lives in a folder of its own and belongs to a user of its own.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, ensure};

pub const CONFIG: &str = "/var/lib/fourpost/fourpost.toml";
const PROGRAM: &str = "/usr/bin/fourpost";
const USER: &str = "fourpost";

pub fn is_this_program() -> bool {
    std::env::current_exe().is_ok_and(|program| program == Path::new(PROGRAM))
}

/// Root becomes the club's user for good, so that it leaves no file that the daemon cannot open, and runs no
/// `password_command` with its own rights.
pub fn become_its_user() -> Result<()> {
    if rustix::process::geteuid().is_root() {
        let user = privdrop::PrivDrop::default().user(USER);
        user.apply().with_context(|| format!("cannot act as the user {USER}"))?;
    }
    ensure!(
        !std::fs::metadata(CONFIG).is_err_and(|error| error.kind() == ErrorKind::PermissionDenied),
        "this machine's club is private, so put `sudo` before the command; or name another config \
         with --config"
    );
    Ok(())
}
