//! An Exim of the test's own, run from its unpacked packages. It makes no queue runs.

use std::fs;
use std::process::Command;

use rustix::process::{getegid, geteuid};
use tempfile::TempDir;

use super::programs::{ServerProcess, four_free_ports, output_of, unpacked};

/// Debian's build looks its user up by name, so nss_wrapper gives it one.
const SCRIPT: &str = r#"set -e
libraries=$(echo "$0"/usr/lib/*-linux-*)
owner=$(stat -c %u "$0") group=$(stat -c %g "$0")
echo "Debian-exim:x:$owner:$group::/:/bin/false
mail:x:8:8::/:/bin/false" >"$0/passwd"
echo "Debian-exim:x:$group:" >"$0/group"
exec setpriv --reuid "$owner" --regid "$group" --keep-groups env LD_LIBRARY_PATH="$libraries" \
    LD_PRELOAD=libnss_wrapper.so NSS_WRAPPER_PASSWD="$0/passwd" NSS_WRAPPER_GROUP="$0/group" \
    "$0/usr/sbin/exim4" -C "$0/exim.conf" -bdf"#;

pub struct Exim {
    pub port: u16,
    _process: ServerProcess,
    root: TempDir,
}

impl Exim {
    pub fn start() -> Self {
        let (root, port) =
            (tempfile::Builder::new().prefix("exim-").tempdir().unwrap(), four_free_ports());
        output_of(Command::new("cp").arg("-a").arg(unpacked("exim").join(".")).arg(root.path()));
        let config =
            include_str!("exim.conf").replace("@ROOT@", &root.path().display().to_string());
        fs::write(root.path().join("exim.conf"), config.replace("@PORT@", &port.to_string()))
            .unwrap();
        // Exim refuses to deliver as root.
        let own = format!("{}:{}", geteuid().as_raw(), getegid().as_raw());
        let owner = if geteuid().is_root() { "nobody:nogroup" } else { &own };
        output_of(Command::new("chown").args(["-R", owner]).arg(root.path()));
        let process = ServerProcess::until(SCRIPT, root.path(), || {
            std::net::TcpStream::connect((super::HOST, port)).is_ok()
        });
        let log = || fs::read_to_string(root.path().join("log")).unwrap();
        Self {
            port,
            _process: process.unwrap_or_else(|| panic!("Exim did not start: {}", log())),
            root,
        }
    }

    /// How many letters have reached their readers.
    pub fn delivered(&self) -> usize {
        fs::read_dir(self.root.path().join("delivered/new")).map_or(0, Iterator::count)
    }
}
