//! `fourpost init`

use std::fs::File;
use std::io::{ErrorKind, IsTerminal, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use anyhow::{Context as _, Result, bail};
use clap::Args;

use super::context::Context;
use crate::config::{self, Config};

const PASSWORD_FILE: &str = "password";

#[derive(Args)]
pub struct InitArguments {
    /// The club's mail address; the servers are filled in from it, and its password is asked for
    address: Option<String>,
}

/// Never over an existing file.
fn write_new(path: &Path, text: &str) -> std::io::Result<()> {
    File::options().write(true).create_new(true).mode(0o600).open(path)?.write_all(text.as_bytes())
}

impl InitArguments {
    pub fn run(self, context: &Context) -> Result<()> {
        let checked = |text: String| {
            crate::text::address::address(&text).with_context(|| {
                format!("{text:?} is not a mail address; write it like games@example.org")
            })
        };
        let address = self.address.map(checked).transpose()?;
        let (path, text) = (&context.config, config::starter(address.as_deref(), PASSWORD_FILE));
        let folder = path.parent().unwrap_or(Path::new(""));
        Config::parse(&text, folder)?;
        match std::fs::create_dir_all(folder).and_then(|()| write_new(path, &text)) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                bail!(
                    "{} is there already and was left alone; edit it, or name another file with \
                     --config",
                    path.display()
                )
            }
            written => written.with_context(|| format!("cannot write {}", path.display()))?,
        }

        let password = folder.join(PASSWORD_FILE);
        let uses_a_password = text.lines().any(|line| line.starts_with("password_file"));
        if let Some(address) = address
            .as_ref()
            .filter(|_| uses_a_password && !password.exists() && std::io::stdin().is_terminal())
        {
            let typed = rpassword::prompt_password(format!(
                "The password of {address} (an app password, where the provider has them): "
            ))?;
            if !typed.is_empty() {
                write_new(&password, &format!("{typed}\n"))
                    .with_context(|| format!("cannot write {}", password.display()))?;
            }
        }
        let mut steps = Vec::new();
        steps.extend(
            address.is_none().then(|| "put the club's address and mail servers in it".to_owned()),
        );
        steps.extend(
            (!uses_a_password)
                .then(|| "set its password_command to one that prints an access token".to_owned()),
        );
        steps.extend(
            (uses_a_password && !password.exists())
                .then(|| format!("put the mailbox's password in {}", password.display())),
        );
        steps.push("run `fourpost doctor` to try it".into());
        context.done(format!("Wrote {}. Next, {}.", path.display(), steps.join(", then ")))
    }
}
