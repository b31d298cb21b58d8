//! Which servers' certificates to trust.

use std::sync::Arc;

use rustls::client::WebPkiServerVerifier;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::aws_lc_rs::default_provider;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};

use super::Result;
use super::error::Server;
use crate::config::Account;

/// Trusts a certificate that an authority has signed for the host, or that is itself in `ca_file`.
#[derive(Debug)]
pub struct CertificateTrust {
    authorities: Arc<WebPkiServerVerifier>,
    /// The operator has vouched for these very bytes, so their names, dates and flags do not
    /// matter. Proton Bridge's, for one, is marked as an authority, which no server's may be.
    pinned: Vec<CertificateDer<'static>>,
}

impl CertificateTrust {
    pub fn of(account: &Account, server: &Server) -> Result<Self> {
        let certificates = authorities(account, server)?;
        let pinned = if account.ca_file.is_some() { certificates.clone() } else { Vec::new() };
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(certificates);
        let builder =
            WebPkiServerVerifier::builder_with_provider(roots.into(), default_provider().into());
        Ok(Self { authorities: builder.build().map_err(|error| server.fault(error))?, pinned })
    }

    pub fn into_client_config(self) -> Result<ClientConfig, Error> {
        Ok(ClientConfig::builder_with_provider(default_provider().into())
            .with_safe_default_protocol_versions()?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(self))
            .with_no_client_auth())
    }

    /// Checks the chain that a server showed in a handshake which is already over.
    pub fn check(&self, chain: Vec<Vec<u8>>, host: &str) -> Result<(), Error> {
        let chain: Vec<_> = chain.into_iter().map(CertificateDer::from).collect();
        let (own, others) = chain.split_first().ok_or(Error::NoCertificatesPresented)?;
        let name = ServerName::try_from(host).map_err(|_| Error::UnsupportedNameType)?;
        self.verify_server_cert(own, others, &name, &[], UnixTime::now()).map(drop)
    }
}

impl ServerCertVerifier for CertificateTrust {
    fn verify_server_cert(
        &self,
        own: &CertificateDer<'_>,
        others: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if self.pinned.contains(own) {
            return Ok(ServerCertVerified::assertion());
        }
        self.authorities.verify_server_cert(own, others, name, ocsp, now)
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.authorities.verify_tls12_signature(message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.authorities.verify_tls13_signature(message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.authorities.supported_verify_schemes()
    }
}

/// Those of `ca_file` (PEM or DER), or else the system's. Never empty, and all usable.
fn authorities(account: &Account, server: &Server) -> Result<Vec<CertificateDer<'static>>> {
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
            "Point ca_file under [] at the authority's certificate or the server's own, or remove \
             the key to trust the system's authorities.",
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
    found.retain(|one| RootCertStore::empty().add(one.clone()).is_ok());
    (!found.is_empty()).then_some(found)
}
