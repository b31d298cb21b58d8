//! A proxy in front of a loopback port, which can spoil the link or tamper with replies.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use super::HOST;
use super::listener::Listener;

type Editor = Box<dyn FnMut(Vec<u8>) -> Vec<u8> + Send>;
type Hook = Box<dyn FnMut(&str) + Send>;

#[derive(Default)]
struct State {
    /// Connections with a lower number are half-open.
    frozen_below: usize,
    editor: Option<Editor>,
    hook: Option<Hook>,
    sent: Vec<String>,
    received: usize,
}

pub struct Proxy {
    listener: Listener,
    state: Arc<Mutex<State>>,
}

impl Proxy {
    pub fn to(port: u16) -> Self {
        let state = Arc::<Mutex<State>>::default();
        let shared = state.clone();
        let listener = Listener::start(move |client, number| {
            let Ok(server) = TcpStream::connect((HOST, port)) else { return };
            let _ = server.set_nodelay(true);
            thread::scope(|scope| {
                scope.spawn(|| {
                    let _ = replies(&server, client, &shared, number);
                    if number >= shared.lock().unwrap().frozen_below {
                        let _ = client.shutdown(Shutdown::Both);
                    }
                });
                let _ = commands(client, &server, &shared, number);
                let _ = server.shutdown(Shutdown::Both);
            });
        });
        Self { listener, state }
    }

    pub fn port(&self) -> u16 {
        self.listener.port
    }

    /// Makes the present connections half-open: they stay up and carry nothing. New ones work.
    pub fn freeze(&self) {
        self.state.lock().unwrap().frozen_below = self.listener.connections();
    }

    pub fn hang_up(&self) {
        self.listener.hang_up();
    }

    /// Passes each line from the server through `edit`. Only for links without TLS.
    pub fn edit_replies(&self, edit: impl FnMut(Vec<u8>) -> Vec<u8> + Send + 'static) {
        self.state.lock().unwrap().editor = Some(Box::new(edit));
    }

    /// Replaces `old` in the server's lines, until [`Self::mend`]. Only for links without TLS.
    pub fn replace(&self, old: &str, new: &str) {
        let (old, new) = (old.to_owned(), new.to_owned());
        self.edit_replies(move |line| match str::from_utf8(&line) {
            Ok(text) => text.replace(&old, &new).into_bytes(),
            Err(_) => line,
        });
    }

    /// Calls `hook` with whatever the client sends, before the server has it.
    pub fn before_commands(&self, hook: impl FnMut(&str) + Send + 'static) {
        self.state.lock().unwrap().hook = Some(Box::new(hook));
    }

    pub fn mend(&self) {
        let mut state = self.state.lock().unwrap();
        (state.editor, state.hook) = (None, None);
    }

    /// What clients have sent since the last call, one entry for each write.
    pub fn take_sent(&self) -> Vec<String> {
        std::mem::take(&mut self.state.lock().unwrap().sent)
    }

    /// How many bytes the server has sent in all.
    pub fn received(&self) -> usize {
        self.state.lock().unwrap().received
    }

    pub fn connections(&self) -> usize {
        self.listener.connections()
    }
}

fn commands(
    mut from: &TcpStream,
    mut to: &TcpStream,
    state: &Mutex<State>,
    number: usize,
) -> io::Result<()> {
    let mut piece = [0; 16 * 1024];
    while let count @ 1.. = from.read(&mut piece)? {
        let mut state = state.lock().unwrap();
        if number >= state.frozen_below {
            let text = String::from_utf8_lossy(&piece[..count]).into_owned();
            state.hook.iter_mut().for_each(|hook| hook(&text));
            state.sent.push(text);
            drop(state);
            to.write_all(&piece[..count])?;
        }
    }
    Ok(())
}

fn replies(
    mut from: &TcpStream,
    mut to: &TcpStream,
    state: &Mutex<State>,
    number: usize,
) -> io::Result<()> {
    let (mut piece, mut held) = ([0; 16 * 1024], Vec::new());
    while let count @ 1.. = from.read(&mut piece)? {
        let mut state = state.lock().unwrap();
        if number < state.frozen_below {
            continue;
        }
        state.received += count;
        held.extend(&piece[..count]);
        let mut out = Vec::new();
        match &mut state.editor {
            None => out.append(&mut held),
            Some(edit) => {
                while let Some(end) = held.iter().position(|&byte| byte == b'\n') {
                    out.extend(edit(held.drain(..=end).collect()));
                }
            }
        }
        drop(state);
        to.write_all(&out)?;
    }
    Ok(())
}
