//! `fourpost init`

use std::fs::File;
use std::io::{ErrorKind, IsTerminal, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use anyhow::{Context as _, Result, bail};
use clap::Args;

use super::context::Context;
use super::remark;
use crate::config::{self, Config, Provider};
use crate::server::copy::RecoveryKey;
use crate::text::address::address;

const PASSWORD_FILE: &str = "password";

#[derive(Args)]
pub struct InitArguments {
    /// The club's mail address; the servers are filled in from it, and its password is asked for
    address: Option<String>,
    /// Who hosts the mail, for an address at the club's own domain, such as fastmail or migadu
    #[arg(long, value_name = "NAME")]
    provider: Option<String>,
    /// The secretary's own address, which gets alerts and disputes
    #[arg(long, value_name = "ADDRESS")]
    operator: Option<String>,
}

fn provider_names() -> String {
    let names: Vec<_> = Provider::all().iter().map(|provider| provider.name.as_str()).collect();
    format!("{}, or other", names.join(", "))
}

/// `None` for "other", whose servers are guessed.
fn provider_named(name: &str) -> Result<Option<&'static Provider>> {
    match Provider::named(name) {
        None if !name.eq_ignore_ascii_case("other") => {
            bail!("there is no provider {name:?}; choose one of {}", provider_names())
        }
        found => Ok(found),
    }
}

/// Asks until the answer is a provider, "other" or nothing.
fn ask_for_provider(address: &str) -> Result<Option<&'static Provider>> {
    let question = format!("Who hosts the mail of {address}? Choose one of {}.", provider_names());
    let lines = textwrap::Options::new(78).word_splitter(textwrap::WordSplitter::NoHyphenation);
    remark(format_args!("{}", textwrap::fill(&question, lines)));
    for line in std::io::stdin().lines() {
        match line?.trim() {
            "" => break,
            answer => match provider_named(answer) {
                Ok(provider) => return Ok(provider),
                Err(error) => remark(format_args!("Sorry, {error}.")),
            },
        }
    }
    Ok(None)
}

/// Asks until the answer is an address or nothing.
fn ask_for_operator() -> Result<Option<String>> {
    remark("What is the secretary's own mail address? Alerts and disputes will go there.");
    for line in std::io::stdin().lines() {
        let line = line?;
        match address(&line) {
            None if !line.trim().is_empty() => remark("Sorry, that is not a mail address."),
            found => return Ok(found),
        }
    }
    Ok(None)
}

/// Never over an existing file.
fn write_new(path: &Path, text: &str) -> std::io::Result<()> {
    File::options().write(true).create_new(true).mode(0o600).open(path)?.write_all(text.as_bytes())
}

impl InitArguments {
    pub fn run(self, context: &Context) -> Result<()> {
        let checked = |text: String| {
            address(&text).with_context(|| {
                format!("{text:?} is not a mail address; write it like games@example.org")
            })
        };
        let address = self.address.map(checked).transpose()?;
        let path = &context.config;
        let may_ask = std::io::stdin().is_terminal() && !path.exists();
        let provider = match (&self.provider, &address) {
            (Some(name), _) => provider_named(name)?,
            (None, Some(address)) => match Provider::of_address(address) {
                None if may_ask => ask_for_provider(address)?,
                known => known,
            },
            (None, None) => None,
        };
        let operator = match self.operator {
            None if may_ask && address.is_some() => ask_for_operator()?,
            given => given.map(checked).transpose()?,
        };
        let text =
            config::starter(address.as_deref(), operator.as_deref(), provider, PASSWORD_FILE);
        let folder = path.parent().unwrap_or(Path::new(""));
        let key = Config::parse(&text, folder)?.key_file;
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

        if !key.exists() {
            RecoveryKey::make(&key)?;
        }

        let password = folder.join(PASSWORD_FILE);
        let uses_a_password = !provider.is_some_and(|provider| provider.takes_token);
        if let Some(address) =
            address.as_ref().filter(|_| uses_a_password && !password.exists() && may_ask)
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
        steps.extend((address.is_some() && provider.is_none()).then(|| {
            "check the servers in it, which are guesses (`init --provider NAME` knows many)".into()
        }));
        steps.extend(
            (!uses_a_password)
                .then(|| "set its password_command to one that prints an access token".to_owned()),
        );
        steps.extend(
            (uses_a_password && !password.exists())
                .then(|| format!("put the mailbox's password in {}", password.display())),
        );
        steps.extend(operator.is_none().then(|| "set operator in it to your own address".into()));
        steps.push("run `fourpost doctor` to try it".into());
        let mut lines = vec![format!("Wrote {}. Next, {}.", path.display(), steps.join(", then "))];
        if let Some(provider) = provider {
            lines.extend(provider.steps.iter().map(|step| format!("- {step}")));
            let caution = provider.caution(address.as_deref().unwrap_or_default());
            lines.extend(caution.map(|caution| format!("Beware: {caution}")));
        }
        lines.push(format!(
            "Keep {}, the config and the password in a safe place on another machine too. With \
             those three, `fourpost restore` brings the club back if this machine is lost.",
            key.display()
        ));
        context.done(lines.join("\n"))
    }
}
