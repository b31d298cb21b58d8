//! Which certificate authorities to trust.

use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;

use super::PostError;
use super::error::Server;
use crate::config::Account;

/// Those of `ca_file` (PEM or DER), or else the system's. Never empty, and all usable.
pub fn authorities(
    account: &Account,
    server: &Server,
) -> Result<Vec<CertificateDer<'static>>, PostError> {
    let Some(path) = &account.ca_file else {
        return usable(rustls_native_certs::load_native_certs().certs).ok_or_else(|| {
            server.error(
                "this machine has no certificate authorities to check it against",
                "Install the ca-certificates package, or set ca_file under [].",
            )
        });
    };
    let unfit = |cause: &str| {
        server.error(
            format!("ca_file {}: {cause}", path.display()),
            "Point ca_file under [] at the authority's certificate, or remove the key to trust \
             the system's authorities.",
        )
    };
    let bytes = std::fs::read(path).map_err(|error| unfit(&error.to_string()))?;
    let mut found: Vec<_> = CertificateDer::pem_slice_iter(&bytes).map_while(Result::ok).collect();
    if found.is_empty() {
        found.push(CertificateDer::from(bytes));
    }
    usable(found).ok_or_else(|| unfit("it holds no certificate"))
}

fn usable(mut found: Vec<CertificateDer<'static>>) -> Option<Vec<CertificateDer<'static>>> {
    found.retain(|one| rustls::RootCertStore::empty().add(one.clone()).is_ok());
    (!found.is_empty()).then_some(found)
}
