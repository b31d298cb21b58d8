//! `fourpost mail`

use std::io::{IsTerminal, Write};

use anyhow::{Context as _, Result, ensure};
use clap::Subcommand;
use serde_json::json;

use super::context::Context;
use super::terminal::{print, print_json};
use crate::club::arbiters::timeline::may_hold_secrets;
use crate::ids::MailId;
use crate::language::{Worded, english};

#[derive(Subcommand)]
pub enum MailCommand {
    /// Print a mail as it came; `arbiter case` and `queue list` give the numbers
    Show {
        id: MailId,
        /// Print it even if it may hold or quote conditional moves or private talk
        #[arg(long)]
        private: bool,
    },
}

impl MailCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self::Show { id, private } = self;
        let club = context.club()?;
        let store = &club.store;
        let mail = store.mail(id)?.with_context(|| {
            format!("there is no mail {id}; `fourpost arbiter case N` lists a game's mail")
        })?;
        ensure!(
            private || !may_hold_secrets(&club.tx(), &mail)?,
            "mail {id} may hold or quote conditional moves or private talk; add --private to see \
             it"
        );
        let raw = store
            .mail_body(id)?
            .with_context(|| format!("mail {id} is no longer kept: it was pruned or erased"))?;
        if context.json {
            let mut value = json!({"mail": mail, "raw": String::from_utf8_lossy(&raw)});
            value["mail"]["outcome"] = mail.handling.words(english()).into();
            print_json(&value)
        } else if std::io::stdout().is_terminal() {
            print(&String::from_utf8_lossy(&raw))
        } else {
            Ok(std::io::stdout().write_all(&raw)?)
        }
    }
}
