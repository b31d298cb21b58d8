//! Which of a server's folders to read. Names here are spelt as the server spells them.

use data_encoding::BASE64_NOPAD;

use super::response::ListedFolder;
use super::{INBOX, Imap};
use crate::club::Ticket;

/// For servers that do not mark their Junk folder.
const JUNK_NAMES: [&str; 12] = [
    "Junk",
    "Spam",
    "Junk Email",
    "Junk E-mail",
    "Junk Mail",
    "Bulk",
    "Bulk Mail",
    "Spamverdacht",
    "Courrier indésirable",
    "Correo no deseado",
    "Posta indesiderata",
    "Ongewenste e-mail",
];

#[derive(Default)]
pub struct Folders(pub Vec<ListedFolder>);

impl Imap {
    /// The folders to read besides those of tickets.
    /// INBOX, then Junk, then the operator's own; never the one that handled mail is moved to.
    pub fn folders(&self) -> Vec<String> {
        let Self { folders, settings, .. } = self;
        let handled = settings.move_to.as_deref().and_then(|name| folders.find(name));
        let junk = if settings.junk { folders.junk() } else { Vec::new() };
        let others = settings.also_read.iter().filter_map(|name| folders.find(name));
        let mut names = vec![INBOX.to_owned()];
        for name in junk.into_iter().chain(others) {
            if Some(name) != handled && !names.iter().any(|known| known == name) {
                names.push(name.to_owned());
            }
        }
        names
    }

    /// The folders that are named after a ticket, where cPanel files mail to a plus address.
    pub fn ticket_folders(&self) -> Vec<(String, Ticket)> {
        let with_ticket = |folder: &ListedFolder| {
            let mut words = folder.name.split(|c: char| !c.is_ascii_alphanumeric());
            Some((folder.name.clone(), words.find_map(Ticket::claimed)?))
        };
        self.folders.selectable().filter_map(with_ticket).collect()
    }
}

impl Folders {
    pub fn is_junk(&self, name: &str) -> bool {
        name != INBOX && self.junk().contains(&name)
    }

    pub fn trash(&self) -> Option<&str> {
        self.selectable().find(|folder| folder.trash).map(|folder| folder.name.as_str())
    }

    /// The folder that the operator means by this name.
    pub fn find(&self, name: &str) -> Option<&str> {
        let spellings = self.spellings(name);
        let exact = self.selectable().find(|folder| spellings.first() == Some(&folder.name));
        let near = || {
            self.selectable().find(|it| spellings.iter().any(|s| s.eq_ignore_ascii_case(&it.name)))
        };
        exact.or_else(near).map(|folder| folder.name.as_str())
    }

    /// At the top, or under INBOX, where Courier and Cyrus keep every folder.
    pub fn spellings(&self, name: &str) -> [String; 2] {
        let delimiter = self.0.iter().find_map(|folder| folder.delimiter).unwrap_or('/');
        let name = modified_utf7(&name.replace('/', &delimiter.to_string()));
        let under_inbox = format!("{INBOX}{delimiter}{name}");
        [name, under_inbox]
    }

    fn junk(&self) -> Vec<&str> {
        let marked: Vec<_> =
            self.selectable().filter(|it| it.junk).map(|it| it.name.as_str()).collect();
        if marked.is_empty() {
            JUNK_NAMES.iter().filter_map(|name| self.find(name)).collect()
        } else {
            marked
        }
    }

    fn selectable(&self) -> impl Iterator<Item = &ListedFolder> {
        self.0.iter().filter(|folder| folder.selectable)
    }
}

/// RFC 3501, section 5.1.3.
fn modified_utf7(name: &str) -> String {
    let is_plain = |c: &char| (' '..='~').contains(c);
    let letters: Vec<char> = name.chars().collect();
    let runs = letters.chunk_by(|a, b| is_plain(a) == is_plain(b)).map(|run| {
        let text: String = run.iter().collect();
        if run.iter().all(is_plain) {
            return text.replace('&', "&-");
        }
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        format!("&{}-", BASE64_NOPAD.encode(&bytes).replace('/', ","))
    });
    runs.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A name that ends in `!` is marked as Junk.
    fn folders(names: &[&str]) -> Folders {
        let listed = names.iter().map(|name| ListedFolder {
            name: name.trim_end_matches('!').to_owned(),
            delimiter: Some('.'),
            junk: name.ends_with('!'),
            trash: false,
            selectable: true,
        });
        Folders(listed.collect())
    }

    #[test]
    fn the_servers_mark_counts_for_more_than_a_name() {
        assert_eq!(folders(&["INBOX", "Spam", "Skr&AOQ-p!"]).junk(), ["Skr&AOQ-p"]);
    }

    #[test]
    fn unmarked_junk_is_known_by_its_usual_names() {
        let all = folders(&["INBOX", "INBOX.spam", "Courrier ind&AOk-sirable", "Old.Junk"]);
        assert_eq!(all.junk(), ["INBOX.spam", "Courrier ind&AOk-sirable"]);
    }

    #[test]
    fn the_operator_need_not_know_the_servers_spelling() {
        let all = folders(&["INBOX", "INBOX.Club.K&APY-nig &- Dame"]);
        assert_eq!(all.find("club/König & Dame"), Some("INBOX.Club.K&APY-nig &- Dame"));
        assert_eq!(all.find("Club"), None);
    }
}
