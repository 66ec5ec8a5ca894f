//! goimapnotify's settings, in JSON or YAML: one account, a list, or a list under `configurations`.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::candidate::{Findings, Remote, command_auth, inbox_first};
use crate::accounts::protocol::Protocol;
use crate::platform::net::server::Security;
use crate::setup::draft::Draft;

const EXTENSIONS: [&str; 4] = ["conf", "json", "yaml", "yml"];

pub fn find(_home: &Path, findings: &mut Findings) {
    for file in files() {
        let Some(text) = findings.read(&file) else { continue };
        let settings = match parse(&text) {
            Ok(settings) => settings,
            Err(why) => {
                findings.unreadable(&file, why);
                continue;
            }
        };
        let list = Some(field(&settings, "configurations")).filter(|list| !list.is_null()).unwrap_or(&settings);
        for account in list.as_array().map_or(std::slice::from_ref(list), Vec::as_slice) {
            let text = |name| field(account, name).as_str().unwrap_or_default();
            if !text("hostCmd").is_empty() || !text("usernameCmd").is_empty() {
                let name = [text("alias"), text("username"), text("host")].into_iter().find(|name| !name.is_empty());
                findings.leave_out(&file, name.unwrap_or_default(), "a command gives its host or its user name");
            } else if !text("host").is_empty() {
                findings.drafts.push(draft(account));
            } else if !account.is_null() {
                findings.unreadable(&file, "an account in it has no host");
            }
        }
    }
}

/// Its systemd unit and Home Manager keep a file for each account.
fn files() -> Vec<PathBuf> {
    let config = dirs::config_dir().unwrap_or_default();
    let entries = ["goimapnotify", "imapnotify"].into_iter().flat_map(|name| config.join(name).read_dir()).flatten();
    let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|found| EXTENSIONS.iter().any(|known| found == *known)));
    files.sort();
    files
}

/// The parsers' own words could quote a password, so only the line is told.
fn parse(text: &str) -> Result<Value, String> {
    if text.trim_start().starts_with(['{', '[']) {
        return serde_json::from_str(text).map_err(|error| format!("it is not valid JSON at line {}", error.line()));
    }
    let line = |error: yaml_serde::Error| error.location().map_or(1, |place| place.line());
    yaml_serde::from_str(text).map_err(|error| format!("it is not valid YAML at line {}", line(error)))
}

fn draft(account: &Value) -> Draft {
    let text = |name| field(account, name).as_str().unwrap_or_default();
    let is_on = |of, name| field(of, name) == true;
    let security = match (is_on(account, "tls"), is_on(field(account, "tlsOptions"), "starttls")) {
        (_, true) => Security::Starttls,
        (true, false) => Security::Tls,
        (false, false) => Security::None,
    };
    let port = field(account, "port").as_u64().map_or_else(|| text("port").to_owned(), |port| port.to_string());
    let (name, host, user) = (text("alias"), text("host"), text("username"));
    let boxes = field(account, "boxes").as_array().into_iter().flatten();
    let folders = boxes.filter_map(|one| one.as_str().or(field(one, "mailbox").as_str())).map(str::to_owned);
    Draft {
        folders: inbox_first(folders.collect()),
        auth: command_auth(text("passwordCmd"), is_on(account, "xoauth2")),
        ..Remote { protocol: Protocol::Imap, address: "", name, host, port: &port, security, user }.draft()
    }
}

/// It takes the names in any letter case.
fn field<'a>(object: &'a Value, name: &str) -> &'a Value {
    let found = object.as_object().and_then(|fields| fields.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)));
    found.map_or(&Value::Null, |(_, value)| value)
}
