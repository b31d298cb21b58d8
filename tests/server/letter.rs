//! A letter as its reader sees it, and his reply.

use mail_parser::MessageParser;

use rig::Accepted;

#[derive(Clone, Debug)]
pub struct Letter {
    /// The part of the address before the @.
    pub to: String,
    pub subject: String,
    pub text: String,
    pub id: String,
    pub reply_to: String,
}

impl Letter {
    pub fn of(accepted: &Accepted) -> Self {
        Self::parse(&accepted.to, &accepted.raw)
    }

    pub fn parse(to: &str, raw: &[u8]) -> Self {
        let message = MessageParser::default().parse(raw).unwrap();
        let reply_to = message.reply_to().or(message.from()).unwrap().first().unwrap();
        Self {
            to: to.split('@').next().unwrap().into(),
            subject: message.subject().unwrap().into(),
            text: message.body_text(0).unwrap().into(),
            id: message.message_id().unwrap().into(),
            reply_to: reply_to.address().unwrap().into(),
        }
    }

    pub fn is_about(&self, game: u32) -> bool {
        self.subject.contains(&format!("#{game}]"))
    }

    pub fn is_a_call(&self) -> bool {
        self.subject.starts_with("Your move")
    }

    /// Whether the text has these words, however it is wrapped.
    pub fn says(&self, words: &str) -> bool {
        self.text.split_whitespace().collect::<Vec<_>>().join(" ").contains(words)
    }

    /// The header of a reply, without its blank line.
    pub fn reply_header(&self) -> String {
        let Self { to, subject, id, reply_to, .. } = self;
        format!(
            "From: {to}@club.test\r\nTo: {reply_to}\r\nSubject: Re: {subject}\r\n\
             Message-ID: <{}@phone.test>\r\nIn-Reply-To: <{id}>\r\n",
            fastrand::u64(..)
        )
    }

    pub fn reply(&self, words: &str) -> Vec<u8> {
        let quote: String = self.text.lines().map(|line| format!("> {line}\r\n")).collect();
        let words = words.replace('\n', "\r\n");
        format!("{}\r\n{words}\r\n\r\nOn Monday, Fourpost wrote:\r\n{quote}", self.reply_header())
            .into()
    }
}

/// Who was written to, in order.
pub fn readers(letters: &[Letter]) -> Vec<&str> {
    letters.iter().map(|letter| letter.to.as_str()).collect()
}

/// The one letter to this person.
#[track_caller]
pub fn to<'a>(letters: &'a [Letter], name: &str) -> &'a Letter {
    let his: Vec<_> = letters.iter().filter(|letter| letter.to == name).collect();
    assert_eq!(his.len(), 1, "letters to {name} among {letters:#?}");
    his[0]
}
