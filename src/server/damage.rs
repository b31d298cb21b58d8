//! Telling the operator of damage that stops the server's work. It may stop the queue too, so this letter goes round it.

use anyhow::{Error, Result};

use super::Mailroom;
use crate::club::Alert;
use crate::letters;
use crate::store::{beside, is_damage};
use crate::transport;

/// Does nothing for any other error.
pub fn report(mailroom: &Mailroom, error: &Error) {
    if is_damage(error)
        && let Err(failure) = write_once_a_day(mailroom, error)
    {
        tracing::error!("the operator cannot be told of the damage: {failure:#}");
    }
}

fn write_once_a_day(mailroom: &Mailroom, error: &Error) -> Result<()> {
    let (tx, config) = (mailroom.club.tx(), &mailroom.club.config);
    let (told, today) = (beside(&config.database, "damage-told"), tx.zone.day(tx.now).to_string());
    let is_told = std::fs::read_to_string(&told).is_ok_and(|day| day == today);
    let Some(operator) = config.operator.as_ref().filter(|_| !is_told) else { return Ok(()) };
    let alert = Alert::Damaged { mail: None, error: format!("{error:#}") };
    let raw = letters::print_alert(&tx, &mailroom.renderer, operator, alert)?;
    // This comes first, so that a mail server which refuses us is not tried without end.
    std::fs::write(told, today)?;
    Ok(transport::courier(&config.outgoing).send(&config.address, operator, &raw)?)
}
