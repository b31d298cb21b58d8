//! A loopback port that gives each connection a thread, until it is dropped.

use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use super::HOST;

pub struct Listener {
    pub port: u16,
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

#[derive(Default)]
struct Shared {
    closing: AtomicBool,
    count: AtomicUsize,
    open: Mutex<Vec<(usize, TcpStream)>>,
}

impl Listener {
    /// `serve` is given each connection and its number, counted from 0.
    pub fn start(serve: impl Fn(&TcpStream, usize) + Send + Sync + 'static) -> Self {
        let socket = TcpListener::bind((HOST, 0)).unwrap();
        let port = socket.local_addr().unwrap().port();
        let (serve, ours) = (Arc::new(serve), Arc::<Shared>::default());
        let shared = ours.clone();
        let thread = thread::spawn(move || {
            for stream in socket.incoming().flatten() {
                if shared.closing.load(Ordering::SeqCst) {
                    break;
                }
                let _ = stream.set_nodelay(true);
                let number = shared.count.fetch_add(1, Ordering::SeqCst);
                shared.open.lock().unwrap().push((number, stream.try_clone().unwrap()));
                let (serve, shared) = (serve.clone(), shared.clone());
                thread::spawn(move || {
                    serve(&stream, number);
                    let _ = stream.shutdown(Shutdown::Both);
                    shared.open.lock().unwrap().retain(|(other, _)| *other != number);
                });
            }
        });
        Self { port, shared: ours, thread: Some(thread) }
    }

    /// How many have been made so far.
    pub fn connections(&self) -> usize {
        self.shared.count.load(Ordering::SeqCst)
    }

    pub fn hang_up(&self) {
        for (_, stream) in self.shared.open.lock().unwrap().drain(..) {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.shared.closing.store(true, Ordering::SeqCst);
        // Only a connection wakes `accept`.
        if TcpStream::connect((HOST, self.port)).is_ok() {
            let _ = self.thread.take().map(JoinHandle::join);
        }
        self.hang_up();
    }
}
