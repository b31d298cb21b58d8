//! A throwaway authority, and its certificate for the server.

use std::path::Path;
use std::process::Command;

/// Writes `ca.pem`, and `server.pem` and `server.key`, which are good for 127.0.0.1 alone.
/// They last ten years, so that a test may set its clock well ahead.
pub fn write(folder: &Path) {
    issue(folder, "ca", &["-addext", "keyUsage=keyCertSign"]);
    let signed = ["-CA", "ca.pem", "-CAkey", "ca.key"];
    let leaf = ["-addext", "basicConstraints=CA:FALSE", "-addext", "subjectAltName=IP:127.0.0.1"];
    issue(folder, "server", &[signed, leaf].concat());
}

fn issue(folder: &Path, name: &str, options: &[&str]) {
    let output = Command::new("openssl")
        .current_dir(folder)
        .args(["req", "-x509", "-nodes", "-days", "3650", "-subj", &format!("/CN=test {name}")])
        .args(["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"])
        .args(["-keyout", &format!("{name}.key"), "-out", &format!("{name}.pem")])
        .args(options)
        .output()
        .expect("openssl is not installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
