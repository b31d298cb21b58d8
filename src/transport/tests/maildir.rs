//! Maildir folders, in and out.

use std::fs::{self, File};
use std::path::Path;
use std::thread;
use std::time::SystemTime;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::transport::maildir::{Inbox, make_folders};
use rig::eventually;

fn inbox(files: &[&str]) -> (TempDir, Inbox) {
    let folder = tempdir().unwrap();
    let inbox = Inbox::new(folder.path());
    make_folders(folder.path()).unwrap();
    files.iter().for_each(|name| fs::write(folder.path().join(name), mail(name)).unwrap());
    (folder, inbox)
}

fn names(inbox: &mut Inbox) -> Vec<String> {
    inbox.list().unwrap().into_iter().map(|entry| entry.name).collect()
}

/// The letters in the order of their names.
fn letters(outbox: &Path) -> Vec<String> {
    let mut reader = Inbox::new(outbox);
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
    assert_eq!(
        (mail.raw.len(), mail.arrived.unwrap().timestamp()),
        (MAX_MAIL_BYTES, 1_000_000_000)
    );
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

/// The stamps of a listing after which nothing is listed.
fn settled(inbox: &mut Inbox) -> String {
    let mut stamps = String::new();
    eventually("both folders have settled", || {
        stamps = inbox.list_since("").unwrap().stamps;
        ["new:", "cur:"].iter().all(|folder| stamps.contains(folder))
    });
    stamps
}

#[test]
fn a_maildir_is_not_made_at_another_path_once_one_has_been_read() {
    let (folder, mut inbox) = inbox(&[]);
    let (stamps, mistyped) = (inbox.list_since("").unwrap().stamps, folder.path().join("inbx"));
    assert!(Inbox::new(&mistyped).list_since(&stamps).is_err() && !mistyped.exists());
}

#[test]
fn only_a_folder_that_has_changed_is_listed_again_even_by_another_process() {
    let (folder, mut inbox) = inbox(&["new/1", "cur/2:2,"]);
    for (added, listed) in [("new/3", ["1", "3"]), ("cur/4:2,", ["2", "4"])] {
        let stamps = settled(&mut inbox);
        inbox = Inbox::new(folder.path());
        assert!(inbox.list_since(&stamps).unwrap().files.is_empty());
        fs::write(folder.path().join(added), "").unwrap();
        let files = inbox.list_since(&stamps).unwrap().files;
        assert!(files.iter().map(|file| &file.name).eq(listed));
    }
}

#[test]
fn no_mail_hides_within_a_step_of_the_file_systems_clock() {
    let (folder, mut inbox) = inbox(&[]);
    let mut stamps = String::new();
    for count in 1..200 {
        fs::write(folder.path().join(format!("new/{count}")), "").unwrap();
        let listing = inbox.list_since(&stamps).unwrap();
        assert_eq!(listing.files.len(), count);
        stamps = listing.stamps;
    }
}

#[test]
fn read_mail_leaves_new_once_there_is_much_of_it_and_keeps_its_name() {
    let (folder, mut inbox) = inbox(&[]);
    for (added, left) in [(0..10, 10), (10..400, 0)] {
        added.for_each(|n| fs::write(folder.path().join(format!("new/{n}")), "").unwrap());
        let before = names(&mut inbox);
        let files = inbox.list().unwrap();
        inbox.put_away(&files).unwrap();
        assert_eq!(fs::read_dir(folder.path().join("new")).unwrap().count(), left);
        assert_eq!(names(&mut inbox), before);
    }
    assert!(folder.path().join("cur/7:2,").exists());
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
    let names = names(&mut Inbox::new(folder.path()));
    let serials = names.iter().map(|name| name[..12].parse::<u32>().unwrap());
    assert!(serials.eq(1..=30));
}

#[test]
fn an_outbox_that_cannot_be_written_fails_no_letter() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let sent = courier(&Outgoing::Maildir(file.path().to_owned())).send(CLUB, CLUB, b"e4");
    assert!(matches!(sent, Err(SendError::Down(why)) if why.to_string().starts_with("Maildir /")));
}
