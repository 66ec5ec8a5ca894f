//! The ports on which discovery asks. Tests have their own, since they cannot listen on the usual ones.

pub struct Ports {
    pub https: u16,
    pub imaps: u16,
    pub imap: u16,
    /// With TLS, and with STLS.
    pub pop3: Option<(u16, u16)>,
}

pub fn for_discovery() -> Ports {
    let chosen = std::env::var("POSTBELL_DISCOVERY_PORTS").unwrap_or_default();
    match chosen.split(',').filter_map(|port| port.trim().parse().ok()).collect::<Vec<_>>()[..] {
        [https, imaps, imap] => Ports { https, imaps, imap, pop3: None },
        [https, imaps, imap, pop3s, pop3] => Ports { https, imaps, imap, pop3: Some((pop3s, pop3)) },
        _ => Ports { https: 443, imaps: 993, imap: 143, pop3: Some((995, 110)) },
    }
}
