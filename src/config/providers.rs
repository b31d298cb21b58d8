//! The mail providers that `init` and `doctor` know, as config/providers.toml lists them.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Config;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Provider {
    pub name: String,
    aliases: Vec<String>,
    domains: String,
    pub(super) imap: PresetServer,
    pub(super) smtp: PresetServer,
    /// It takes an OAuth access token, and no password.
    pub takes_token: bool,
    pub(super) plus_addressing: Option<bool>,
    per_minute: Option<u32>,
    per_hour: Option<u32>,
    per_day: Option<u32>,
    per_day_at_its_domains: Option<u32>,
    /// What to switch on at the provider.
    pub steps: Vec<String>,
    caution: Option<String>,
    caution_at_its_domains: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct PresetServer {
    pub host: String,
    pub host_for_own_domain: Option<String>,
    pub port: Option<u16>,
    pub security: Option<String>,
    pub user_is_local_part: bool,
    pub ca_file: Option<String>,
}

#[derive(Deserialize)]
struct ProviderFile {
    provider: Vec<Provider>,
}

/// A test proves that the file parses.
static PROVIDERS: LazyLock<Vec<Provider>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../config/providers.toml"))
        .map_or(Vec::new(), |file: ProviderFile| file.provider)
});

impl Provider {
    pub fn all() -> &'static [Self] {
        &PROVIDERS
    }

    /// Case and punctuation do not matter.
    pub fn named(name: &str) -> Option<&'static Self> {
        let bare = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        Self::all().iter().find(|provider| {
            provider.aliases.iter().chain([&provider.name]).any(|it| bare(it) == bare(name))
        })
    }

    /// The provider that owns the address's domain.
    pub fn of_address(address: &str) -> Option<&'static Self> {
        Self::all().iter().find(|provider| provider.owns(address))
    }

    /// The provider that the club sends through. Of two on one server, the address decides.
    pub fn of_config(config: &Config) -> Option<&'static Self> {
        let account = config.smtp_account()?;
        let is_its_server = |provider: &&Self| {
            let PresetServer { host, host_for_own_domain, port, .. } = &provider.smtp;
            // On loopback, only the port tells a bridge from the machine's own mail server.
            host_for_own_domain
                .iter()
                .chain([host])
                .any(|it| it.eq_ignore_ascii_case(&account.host))
                && (host != "127.0.0.1" || *port == Some(account.port))
        };
        let candidates = Self::all().iter().filter(is_its_server);
        candidates.max_by_key(|provider| provider.owns(&config.address))
    }

    /// Its sending limits for this address, by their keys under `[smtp]`.
    pub fn limits(&self, address: &str) -> [(&'static str, Option<u32>); 3] {
        let per_day = self.per_day_at_its_domains.filter(|_| self.owns(address)).or(self.per_day);
        [("per_minute", self.per_minute), ("per_hour", self.per_hour), ("per_day", per_day)]
    }

    /// Why a club at this address may want another provider.
    pub fn caution(&self, address: &str) -> Option<&String> {
        self.caution_at_its_domains
            .as_ref()
            .filter(|_| self.owns(address))
            .or(self.caution.as_ref())
    }

    pub(super) fn owns(&self, address: &str) -> bool {
        let domain = format!(".{}", address.rsplit('@').next().unwrap_or_default().to_lowercase());
        self.domains.split_whitespace().any(|known| domain.ends_with(&format!(".{known}")))
    }
}
