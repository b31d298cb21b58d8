//! Whose fault an SMTP refusal is: the letter's, or our account's.

use std::error::Error as _;
use std::fmt;

use lettre::transport::smtp::Error;

/// Closing down (421), Microsoft's limit on connections (432), and trouble with the login.
const ACCOUNT_CODES: [u16; 7] = [421, 432, 454, 530, 534, 535, 538];

/// Postfix and Exim hold back their verdict on the sender until RCPT, and Gmail and Microsoft
/// theirs on the allowance until DATA. Only the words tell these from a bad recipient.
const ACCOUNT_WORDS: [&str; 27] = [
    "5.1.7 ",
    "5.1.8 ",
    "5.4.5 ",
    "authentication required",
    "not authenticated",
    "client host rejected",
    "helo command rejected",
    "relay access denied",
    "relaying denied",
    "relay not permitted",
    "sender address",
    "sender verify failed",
    "sendasdenied",
    "send as this sender",
    "outboundspam",
    "quotaexceededexception",
    "submission rate",
    "sending limit",
    "sending quota",
    "sending rate",
    "send quota",
    "daily limit",
    "daily message",
    "too many messages",
    "too much mail",
    "messages per",
    "emails per",
];

/// The recipient's own server speaks through ours, or his mailbox is the subject.
const RECIPIENT_WORDS: [&str; 5] =
    ["undeliverable address", "unverified address", "5.1.1 ", "4.2.1 ", "is receiving"];

pub struct SmtpRefusal {
    pub code: u16,
    pub text: String,
}

impl SmtpRefusal {
    /// `None` if the error is not a 4xx or 5xx reply.
    pub fn of(error: &Error) -> Option<Self> {
        let text = error.source().map(ToString::to_string).unwrap_or_default();
        Some(Self { code: error.status()?.into(), text })
    }

    /// Whether any other letter would have met the same refusal.
    pub fn blames_account(&self, recipient: &str) -> bool {
        let text = self.text.to_lowercase().replace(&recipient.to_lowercase(), "");
        let says = |words: &[&str]| words.iter().any(|word| text.contains(word));
        ACCOUNT_CODES.contains(&self.code) || (says(&ACCOUNT_WORDS) && !says(&RECIPIENT_WORDS))
    }
}

impl fmt::Display for SmtpRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.code, self.text)
    }
}
