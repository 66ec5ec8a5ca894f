//! Mailnag's `mailnag.cfg`, which has a section for each account.

use std::path::Path;

use ini::Properties;

use super::candidate::{Findings, Remote, inbox_first, made_up_address};
use crate::accounts::account::INBOX;
use crate::accounts::protocol::Protocol;
use crate::base::address::clean_address;
use crate::phrase;
use crate::platform::net::server::Security;
use crate::setup::draft::Draft;

pub fn find(_home: &Path, findings: &mut Findings) {
    let file = dirs::config_dir().unwrap_or_default().join("mailnag/mailnag.cfg");
    let Some(sections) = findings.read_ini(&file) else { return };
    for (title, section) in &sections {
        if findings.is_full() {
            return;
        }
        if title.is_some_and(|title| title.starts_with("account")) && section.get("enabled") == Some("1") {
            match read_account(section) {
                Some(draft) => findings.drafts.push(draft),
                None => {
                    findings.leave_out(&file, section.get("name").unwrap_or_default(), phrase!("import-unknown-type"))
                }
            }
        }
    }
}

fn read_account(section: &Properties) -> Option<Draft> {
    let get = |name| section.get(name).unwrap_or_default();
    let protocol = match (get("type"), get("imap")) {
        ("pop3", _) | ("", "0") => Protocol::Pop3,
        ("imap" | "", _) => Protocol::Imap,
        ("maildir", _) => Protocol::Maildir,
        ("mbox", _) => Protocol::Mbox,
        _ => return None,
    };
    let name = get("name");
    let draft = if protocol.is_local() {
        let address = clean_address(name).unwrap_or_else(|_| made_up_address(name, "localhost"));
        Draft { protocol, address, name: name.to_owned(), path: get("path").to_owned(), ..Draft::default() }
    } else {
        // Without TLS, Mailnag takes STARTTLS where it is offered.
        let security = if get("ssl") == "0" { Security::None } else { Security::Tls };
        Remote { protocol, address: "", name, host: get("server"), port: get("port"), security, user: get("user") }
            .draft()
    };
    let folders = if protocol.is_read_only() { Vec::new() } else { read_folders(get("folder"), protocol) };
    Some(Draft { folders, ..draft })
}

/// A JSON list, or in older files names with commas between them.
fn read_folders(text: &str, protocol: Protocol) -> Vec<String> {
    let with_commas = || text.split(',').map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect();
    let names: Vec<String> = serde_json::from_str(text).unwrap_or_else(|_| with_commas());
    let our_name = |name: String| match protocol {
        Protocol::Maildir if name.is_empty() => INBOX.to_owned(),
        Protocol::Maildir => name.replace('.', "/"),
        _ => name,
    };
    inbox_first(names.into_iter().map(our_name).collect())
}
