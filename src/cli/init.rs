//! `fourpost init`

use std::fs::File;
use std::io::{IsTerminal, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use anyhow::{Context as _, Result, bail, ensure};
use clap::Args;
use itertools::Itertools;

use super::context::{Context, language_code};
use super::remark;
use crate::config::{self, Config, NewClub, PASSWORD_FILE, Provider};
use crate::language::Languages;
use crate::server::copy::RecoveryKey;
use crate::text::{self, printable};
use crate::time::Zone;

/// At a terminal, whatever is not given is asked for, and so is the mailbox's password.
#[derive(Args)]
pub struct InitArguments {
    /// The club's mail address, from which the servers are filled in
    address: Option<String>,
    /// Who hosts the mail, for an address at the club's own domain, such as fastmail or migadu
    #[arg(long, value_name = "NAME")]
    provider: Option<String>,
    /// The club's name, as letters show it
    #[arg(long)]
    name: Option<String>,
    /// The secretary's own address, which gets alerts and disputes
    #[arg(long, value_name = "ADDRESS")]
    operator: Option<String>,
    /// The club's time zone, such as Europe/London
    #[arg(long, value_name = "ZONE")]
    timezone: Option<String>,
    /// The language of letters: en or de
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
}

fn provider_names() -> String {
    format!("{}, or other", Provider::all().iter().map(|provider| &provider.name).join(", "))
}

/// `None` for "other", whose servers are guessed.
fn provider(name: &str) -> Result<Option<&'static Provider>> {
    match Provider::named(name) {
        None if !name.eq_ignore_ascii_case("other") => {
            bail!("there is no provider {name:?}; choose one of {}", provider_names())
        }
        found => Ok(found),
    }
}

fn address(text: &str) -> Result<String> {
    text::address::address(text)
        .with_context(|| format!("{text:?} is not a mail address; write it like games@example.org"))
}

fn wrapped(text: &str, indent: &str) -> String {
    let lines = textwrap::Options::new(78).subsequent_indent(indent).break_words(false);
    let lines = lines.word_separator(textwrap::WordSeparator::AsciiSpace);
    textwrap::fill(text, lines.word_splitter(textwrap::WordSplitter::NoHyphenation))
}

/// What was given, or else a terminal's answer, which is asked for until it is sound. An empty one means `usual`.
fn answer<T>(
    given: Option<String>,
    question: &str,
    usual: Option<&str>,
    read: impl Fn(&str) -> Result<T>,
) -> Result<Option<T>> {
    if given.is_some() || !std::io::stdin().is_terminal() {
        return given.as_deref().map(read).transpose();
    }
    remark(format_args!("\n{}", wrapped(question, "")));
    loop {
        write!(std::io::stderr(), "{}> ", usual.map(|it| format!("[{it}] ")).unwrap_or_default())?;
        let line = std::io::stdin().lines().next().context("nothing was written")??;
        let Some(typed) = Some(line.trim()).filter(|it| !it.is_empty()).or(usual) else {
            return Ok(None);
        };
        match read(typed) {
            Ok(value) => return Ok(Some(value)),
            Err(error) => remark(wrapped(&format!("Sorry, {error}."), "")),
        }
    }
}

/// Never over an existing file.
fn write_new(path: &Path, text: &str) -> Result<()> {
    let write = || {
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let mut file = File::options().write(true).create_new(true).mode(0o600).open(path)?;
        file.write_all(text.as_bytes())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

impl InitArguments {
    fn ask(self) -> Result<NewClub> {
        let mailbox = "What is the club's mail address? It needs a mailbox that nobody else uses.";
        let club_address = answer(self.address, mailbox, None, address)?;
        let host = format!("Who hosts that mailbox? Choose one of {}.", provider_names());
        let provider = match club_address.as_deref().and_then(Provider::of_address) {
            Some(known) if self.provider.is_none() => Some(known),
            _ => answer(self.provider, &host, Some("other"), provider)?.flatten(),
        };
        let operator = "What is your own mail address? Alerts and disputes will go there.";
        let zone = "In which time zone are deadlines given? Write it like Europe/London.";
        let here = jiff::tz::TimeZone::system();
        let tongue = "In which language are letters written: en for English, or de for German?";
        let language = |typed: &str| language_code(&Languages::shipped()?, typed);
        Ok(NewClub {
            address: club_address,
            provider,
            name: answer(self.name, "What is the club called?", Some("Fourpost"), |name| {
                Ok(printable(name))
            })?,
            operator: answer(self.operator, operator, None, address)?,
            timezone: answer(self.timezone, zone, here.iana_name().or(Some("UTC")), |name| {
                Ok(Zone::named(name)?.name().to_owned())
            })?,
            language: answer(self.language, tongue, Some("en"), language)?,
        })
    }

    pub fn run(self, context: &Context) -> Result<()> {
        context.enter_club()?;
        let path = &context.config;
        ensure!(
            !path.exists(),
            "{} is there already and was left alone; edit it, or name another file with --config",
            path.display()
        );
        let club = self.ask()?;
        let (text, folder) = (config::starter(&club), path.parent().unwrap_or(Path::new("")));
        let (key, password) = (Config::parse(&text, folder)?.key_file, folder.join(PASSWORD_FILE));

        let takes_token = club.provider.is_some_and(|provider| provider.takes_token);
        let mut steps = advice(&club);
        let mut lacks_password = !takes_token && !password.exists();
        if lacks_password && club.address.is_some() && std::io::stdin().is_terminal() {
            // He may have to make an app password first.
            steps.drain(..).for_each(|step| remark(format_args!("\n{}", wrapped(&step, ""))));
            let typed = rpassword::prompt_password(
                "\nWhat is the mailbox's password? It is not shown as you type.\n> ",
            )?;
            // Even an empty file is private, and has the right owner.
            write_new(&password, &format!("{typed}\n"))?;
            lacks_password = typed.is_empty();
        }
        write_new(path, &text)?;
        if !key.exists() {
            RecoveryKey::make(&key)?;
        }

        let password = password.display();
        steps.extend(lacks_password.then(|| format!("Put the mailbox's password in {password}.")));
        steps.extend(left_to_do(&club, takes_token, &key, context));
        let numbered = |(number, step)| wrapped(&format!("{number}. {step}"), "   ");
        let steps = (1..).zip(steps).map(numbered).join("\n");
        context.done(format!("Wrote the config, {}. Next:\n\n{steps}", path.display()))
    }
}

/// What to do at the provider's, and why to beware of it.
fn advice(club: &NewClub) -> Vec<String> {
    let Some(provider) = club.provider else { return Vec::new() };
    let caution = provider.caution(club.address.as_deref().unwrap_or_default());
    let caution = caution.map(|caution| format!("Beware: {caution}"));
    caution.into_iter().chain(provider.steps.iter().cloned()).collect()
}

fn left_to_do(club: &NewClub, takes_token: bool, key: &Path, context: &Context) -> Vec<String> {
    let program = if context.is_packaged() { "sudo fourpost" } else { "fourpost" };
    let domain =
        club.address.as_ref().and_then(|it| it.rsplit('@').next()).unwrap_or("example.org");
    let guesses = format!(
        "The mail servers imap.{domain} and smtp.{domain} are guesses. If your provider has others, \
         put those in the config."
    );
    let edits = [
        (club.address.is_none(), "Put the club's address in the config."),
        (club.provider.is_none(), &guesses),
        (takes_token, "Set the config's password_command to one that prints an access token."),
        (club.operator.is_none(), "Set operator in the config to your own address."),
    ];
    let edits = edits.into_iter().filter(|(is_needed, _)| *is_needed).map(|(_, it)| it.to_owned());
    let always = [
        format!("Try the mailbox, and mend whatever fails:\n{program} doctor"),
        format!("Start the server:\n{}", context.how_to_start_the_server()),
        format!("Add the first member:\n{program} player add NAME ADDRESS"),
        format!(
            "Keep a copy of {}, the config and the password on another machine. With those three, \
             `fourpost restore` brings the club back if this machine is lost.",
            key.display()
        ),
    ];
    edits.chain(always).collect()
}
