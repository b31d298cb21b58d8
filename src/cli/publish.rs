//! `fourpost publish`

use anyhow::Result;
use clap::Subcommand;

use super::context::Context;

#[derive(Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _context: &Context) -> Result<()> {
        match self {}
    }
}
