//! Maildir folders, in and out.

use std::fs::{self, File};
use std::path::Path;
use std::thread;
use std::time::SystemTime;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::mail::transport::maildir::Inbox;

fn inbox(files: &[&str]) -> (TempDir, Inbox) {
    let folder = tempdir().unwrap();
    let inbox = Inbox::open(folder.path()).unwrap();
    files.iter().for_each(|name| fs::write(folder.path().join(name), mail(name)).unwrap());
    (folder, inbox)
}

fn names(inbox: &mut Inbox) -> Vec<String> {
    inbox.list().unwrap().into_iter().map(|entry| entry.name).collect()
}

/// The letters in the order of their names.
fn letters(outbox: &Path) -> Vec<String> {
    let mut reader = Inbox::open(outbox).unwrap();
    let entries = reader.list().unwrap();
    words(&entries.iter().map(|it| reader.read(it).unwrap().unwrap()).collect::<Vec<_>>())
}

#[test]
fn mail_is_listed_from_new_and_cur_in_order_of_name() {
    let (folder, mut inbox) =
        inbox(&["new/3", "cur/2:2,S", "new/1", "cur/1:2,", "tmp/0", "new/.x"]);
    fs::create_dir(folder.path().join("new/folder")).unwrap();
    assert_eq!(names(&mut inbox), ["1", "2", "3"]);
}

#[test]
fn a_mail_is_its_first_bytes_and_arrived_when_its_file_was_written() {
    let (folder, mut inbox) = inbox(&[]);
    let file = File::create(folder.path().join("new/1")).unwrap();
    file.set_len(30 << 20).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)).unwrap();
    let entries = inbox.list().unwrap();
    let mail = inbox.read(&entries[0]).unwrap().unwrap();
    assert_eq!((mail.raw.len(), mail.arrived.timestamp()), (MAX_MAIL_BYTES, 1_000_000_000));
}

#[test]
fn a_renamed_mail_is_followed_and_a_deleted_one_is_none() {
    let (folder, mut inbox) = inbox(&["new/1", "new/2"]);
    let entries = inbox.list().unwrap();
    fs::rename(folder.path().join("new/1"), folder.path().join("cur/1:2,RS")).unwrap();
    fs::remove_file(folder.path().join("new/2")).unwrap();
    assert_eq!(inbox.read(&entries[0]).unwrap().unwrap().raw, mail("new/1"));
    assert_eq!(inbox.read(&entries[1]).unwrap(), None);
}

#[test]
fn a_settled_folder_is_not_listed_again_until_it_changes() {
    let (folder, mut inbox) = inbox(&["new/1"]);
    inbox.time_step = Duration::from_millis(50);
    names(&mut inbox);
    thread::sleep(inbox.time_step);
    assert_eq!(names(&mut inbox), ["1"]);
    assert_eq!(names(&mut inbox), ["1"], "nothing was settled");
    inbox.settle();
    assert!(names(&mut inbox).is_empty());
    fs::write(folder.path().join("cur/2:2,"), "").unwrap();
    assert_eq!(names(&mut inbox), ["1", "2"]);
}

#[test]
fn a_folders_time_is_not_trusted_while_it_could_hide_a_change() {
    let (_folder, mut inbox) = inbox(&["new/1"]);
    inbox.time_step = FOR_EVER;
    for _ in 0..3 {
        assert_eq!(names(&mut inbox), ["1"]);
        inbox.settle();
    }
}

#[test]
fn names_sort_in_order_of_sending_across_couriers_and_a_lost_counter() {
    let folder = tempdir().unwrap();
    let root = folder.path().join("outbox");
    let mut couriers = [0; 3].map(|_| courier(&Outgoing::Maildir(root.clone())));
    let all: Vec<_> = (0..12).map(|n| n.to_string()).collect();
    for (n, words) in all.iter().enumerate() {
        match n {
            4 => fs::remove_file(root.join("fourpost-serial")).unwrap(),
            8 => fs::write(root.join("fourpost-serial"), [0xff; 99]).unwrap(),
            _ => {}
        }
        couriers[n % 3].send(CLUB, "ann@club.test", &mail(words)).unwrap();
    }
    assert_eq!(letters(&root), all);
    assert_eq!(fs::read_dir(root.join("tmp")).unwrap().count(), 0);
}

#[test]
fn couriers_at_work_together_never_share_a_number() {
    let folder = tempdir().unwrap();
    let outgoing = Outgoing::Maildir(folder.path().to_owned());
    let send = || (0..10).for_each(|_| courier(&outgoing).send(CLUB, CLUB, b"e4").unwrap());
    thread::scope(|scope| (0..3).for_each(|_| drop(scope.spawn(send))));
    let names = names(&mut Inbox::open(folder.path()).unwrap());
    let serials = names.iter().map(|name| name[..12].parse::<u32>().unwrap());
    assert!(serials.eq(1..=30));
}

#[test]
fn an_outbox_that_cannot_be_written_fails_no_letter() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let sent = courier(&Outgoing::Maildir(file.path().to_owned())).send(CLUB, CLUB, b"e4");
    assert!(matches!(sent, Err(SendError::Down(text)) if text.starts_with("Maildir /")));
}
