//! What mail providers mean by the things that they say, in words that an operator can act on.
//!
//! The list is only a short cut: words that are not in it get general advice.

use std::time::Duration;

/// The longest back-off that a server may ask for, so that a slip of its own cannot stop the club.
const LONGEST_BACK_OFF: Duration = Duration::from_secs(6 * 3600);

pub(super) struct KnownCause {
    /// In lower case. Any one is enough.
    signs: &'static [&'static str],
    pub kind: CauseKind,
    pub remedy: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum CauseKind {
    /// The server is busy, and has nothing against the password.
    Passing,
    /// The account has been used too much, and more use makes it worse.
    Overuse,
    /// Someone must change a setting.
    Setting,
}

/// The first match counts, so the more particular come first.
const KNOWN: &[KnownCause] = &[
    KnownCause {
        signs: &[
            "too many simultaneous",
            "too many connections",
            "maximum number of connections",
            "432 4.3.2",
        ],
        kind: CauseKind::Passing,
        remedy: "The account has too many connections open; the password is not at fault. Close \
                 other mail programs that use this mailbox.",
    },
    KnownCause {
        signs: &["authenticated but not connected"],
        kind: CauseKind::Passing,
        remedy: "Microsoft took the login, but IMAP is switched off for this mailbox, or user \
                 names a mailbox that the token is not for. Switch on IMAP for it.",
    },
    KnownCause {
        signs: &["sendasdenied", "5.7.60 ", "send as denied"],
        kind: CauseKind::Setting,
        remedy: "This login may not send as the club's address. Log in as that mailbox, or grant \
                 the login Send As. After repeated tries Microsoft throttles it for a time.",
    },
    KnownCause {
        signs: &["5.2.251 ", "5.2.252 ", "5.2.253 ", "5.2.254 ", "5.2.255 "],
        kind: CauseKind::Overuse,
        remedy: "Microsoft has throttled the account after repeated errors: a full mailbox \
                 (5.2.251), a sender that is not allowed (5.2.252), no licence (5.2.253) or bad \
                 recipients (5.2.254, 5.2.255). Mend that, and wait.",
    },
    KnownCause {
        signs: &["request is throttled", "suggested backoff"],
        kind: CauseKind::Overuse,
        remedy: "The provider is throttling the account; the password is not at fault. Fourpost \
                 waits as long as it asks. Close other programs that use this mailbox.",
    },
    KnownCause {
        signs: &["[overquota]", "bandwidth limits", "too many login attempts"],
        kind: CauseKind::Overuse,
        remedy: "The account is over its quota of commands, bandwidth or storage; the password is \
                 not at fault. Close other programs that use this mailbox, see that it is not \
                 full, and wait, which can take a day.",
    },
    KnownCause {
        signs: &["smtpclientauthentication is disabled"],
        kind: CauseKind::Setting,
        remedy: "SMTP is switched off for this account. Have the Microsoft 365 administrator \
                 switch on Authenticated SMTP for the mailbox. Outlook.com has no such switch.",
    },
    KnownCause {
        signs: &["basic authentication is disabled", "basicauthblocked", "takes no password"],
        kind: CauseKind::Setting,
        remedy: "This server takes no password. Microsoft wants auth = \"xoauth2\" under [], and a \
                 password_command that prints an access token; others may want TLS first.",
    },
    KnownCause {
        signs: &["application-specific password", "via your web browser", "app password"],
        kind: CauseKind::Setting,
        remedy: "The provider wants an app password, not the one for webmail. For Google, switch \
                 on 2-Step Verification first, and then make one.",
    },
    KnownCause {
        signs: &["enable imap", "enabled for imap", "imap is disabled", "imap access is disabled"],
        kind: CauseKind::Setting,
        remedy: "IMAP is switched off for this account. Switch it on in the provider's webmail \
                 settings, and check the password too.",
    },
    KnownCause {
        signs: &["unsafe login"],
        kind: CauseKind::Setting,
        remedy: "The provider distrusts this program, though it named itself with ID. Switch on \
                 IMAP in its webmail settings, and use the authorisation code as the password.",
    },
    KnownCause {
        signs: &["5.7.236"],
        kind: CauseKind::Overuse,
        remedy: "Microsoft limits senders at onmicrosoft.com to 100 outside recipients a day, for \
                 the whole tenant. Give the club an address at a domain of its own.",
    },
    KnownCause {
        signs: &["554 6.6.0"],
        kind: CauseKind::Overuse,
        remedy: "Yahoo is throttling the account, which it does after a few letters in quick \
                 succession. Lower per_minute under [smtp], or choose another provider.",
    },
    KnownCause {
        signs: &["550 5.4.6", "unusual sending activity"],
        kind: CauseKind::Overuse,
        remedy: "The provider has blocked the account for sending more than its limit, as Zoho \
                 does. Unblock it in the webmail, and lower per_hour under [smtp].",
    },
    KnownCause {
        signs: &[
            "5.4.5 ",
            "outgoing limit",
            "sending limit",
            "limit for sending",
            "sending quota",
            "emails per hour",
            "submission rate",
        ],
        kind: CauseKind::Overuse,
        remedy: "The account has reached its sending limit. Wait for it to pass, and set per_hour \
                 and per_day under [smtp] below the provider's figures.",
    },
    KnownCause {
        signs: &["relaying disallowed"],
        kind: CauseKind::Setting,
        remedy: "The provider will not relay for this sender: address must be the login's own, or \
                 one of its aliases.",
    },
    KnownCause {
        signs: &["relay not allowed", "relay access denied", "relaying denied", "relay not permit"],
        kind: CauseKind::Setting,
        remedy: "The server will not relay this account's letters to other domains. Under [smtp], \
                 give a password and the port for submission (465 or 587), or allow relaying for \
                 this machine.",
    },
    KnownCause {
        signs: &["[unavailable]", "[inuse]", "[limit]", "[serverbug]", "try again later"],
        kind: CauseKind::Passing,
        remedy: "The server is unavailable for the moment; the password is not at fault. If this \
                 lasts, ask the mail provider.",
    },
];

pub(super) fn known_cause(words: &str) -> Option<&'static KnownCause> {
    let words = words.to_lowercase() + " ";
    KNOWN.iter().find(|cause| cause.signs.iter().any(|sign| words.contains(sign)))
}

/// What to do about a refusal or a bounce, if its words are known to be about the club's account.
pub fn remedy_for(words: &str) -> Option<String> {
    let cause = known_cause(words).filter(|cause| cause.kind != CauseKind::Passing)?;
    Some(cause.remedy.replace("[]", "[smtp]"))
}

/// Whether an IMAP refusal is of the whole account, so that any further command makes it worse.
pub(super) fn is_throttling(words: &str) -> bool {
    let lower = words.to_lowercase();
    // Yahoo says UNAVAILABLE of single mails.
    (suggested_back_off(words).is_some() && !lower.contains("[unavailable]"))
        || lower.contains("is throttled")
        || lower.contains("bandwidth limits")
}

/// The time in words such as Microsoft's `Suggested Backoff Time: 92415 milliseconds`.
pub(super) fn suggested_back_off(words: &str) -> Option<Duration> {
    let words = words.to_lowercase();
    let leads = ["backoff", "back-off", "retry after", "retry-after", "retry in", "again in"];
    let (_, rest) = leads.iter().find_map(|lead| words.split_once(lead))?;
    let rest = rest.trim_start_matches(" time").trim_start_matches([':', '=', ' ']);
    let unit = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let count: u64 = rest.strip_suffix(unit)?.parse().ok()?;
    let units = [("mil", 1), ("ms", 1), ("min", 60_000), ("h", 3_600_000)];
    let unit = units.iter().find(|(name, _)| unit.trim_start().starts_with(name));
    let milliseconds = count.saturating_mul(unit.map_or(1000, |(_, length)| *length));
    Some(Duration::from_millis(milliseconds).min(LONGEST_BACK_OFF))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_back_off_is_read_in_any_unit_and_is_bounded() {
        for (words, milliseconds) in [
            ("Request is throttled. Suggested Backoff Time: 92415 milliseconds", Some(92_415)),
            ("[LIMIT] Retry after 30s", Some(30_000)),
            ("Try again in 5 minutes", Some(300_000)),
            ("backoff 9999999999999999 hours", Some(21_600_000)),
            ("Try again in a while, error 503", None),
        ] {
            assert_eq!(suggested_back_off(words), milliseconds.map(Duration::from_millis));
        }
    }

    #[test]
    fn each_providers_refusal_to_send_has_its_own_remedy() {
        for (words, remedy) in [
            ("550 5.2.251 Sender throttled due to continuous mailbox full errors.", "throttled"),
            ("554 5.2.252 SendAsDenied", "Send As"),
            ("554 6.6.0 Error sending message for delivery.", "per_minute"),
            ("550 5.4.6 Unusual activity.", "per_hour"),
            ("553 Relaying disallowed", "aliases"),
            ("554 5.7.1 Reached address outgoing limits for", "sending limit"),
            ("550 5.1.2 Relay not allowed", "other domains"),
            ("You have reached a limit for sending mail.", "sending limit"),
            ("550 5.7.236 Your message can't be sent", "onmicrosoft.com"),
        ] {
            assert!(remedy_for(words).is_some_and(|found| found.contains(remedy)), "{words}");
        }
        assert_eq!(remedy_for("550 5.1.1 User unknown"), None);
        assert_eq!(remedy_for("452 4.2.2 Mailbox full, try again later"), None);
    }
}
