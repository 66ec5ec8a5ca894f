//! Reads the autoconfig format (config-v1.1.xml).

use roxmltree::{Document, Node, ParsingOptions};

use crate::accounts::protocol::Protocol;
use crate::accounts::provider::{Found, Source};
use crate::base::address::{clean_host, split_address};
use crate::base::text::one_line;
use crate::platform::net::server::Security;

/// The XML parser recurses, so the depth has to be bounded. Real files have about a hundred nodes.
const MOST_NODES: u32 = 2_000;

/// The first encrypted server in the file, of the first of these protocols that has one.
pub fn read(xml: &str, address: &str, source: Source, protocols: &[Protocol]) -> Option<Found> {
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MOST_NODES, ..ParsingOptions::default() };
    let document = Document::parse_with_options(xml.trim_start_matches(|c| c != '<'), options).ok()?;
    protocols.iter().find_map(|&protocol| {
        let is_wanted = |node: &Node| {
            node.has_tag_name("incomingServer")
                && node.attribute("type").is_some_and(|kind| kind.eq_ignore_ascii_case(&protocol.to_string()))
        };
        document.descendants().filter(is_wanted).find_map(|server| read_server(server, address, source, protocol))
    })
}

fn read_server(server: Node, address: &str, source: Source, protocol: Protocol) -> Option<Found> {
    let (local_part, domain) = split_address(address);
    let field = |name: &str| {
        let text = one_line(server.children().find(|child| child.has_tag_name(name))?.text()?, 300);
        Some(
            text.replace("%EMAILADDRESS%", address)
                .replace("%EMAILLOCALPART%", local_part)
                .replace("%EMAILDOMAIN%", domain),
        )
    };
    let security = match field("socketType")?.to_uppercase().as_str() {
        "SSL" | "TLS" => Security::Tls,
        "STARTTLS" => Security::Starttls,
        _ => return None,
    };
    let port =
        field("port").map_or(Some(protocol.usual_port(security)), |port| port.parse().ok().filter(|&port| port > 0))?;
    let user = field("username").filter(|user| !user.is_empty());
    let found =
        Found::new(source, clean_host(&field("hostname")?)?, port, security, user.as_deref().unwrap_or(address));
    Some(Found { protocol, ..found })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn server(kind: &str, host: &str, socket: &str) -> String {
        format!(
            "<incomingServer type='{kind}'><hostname> {host}\n</hostname><port>143</port>\
             <socketType>{socket}</socketType><username>%EMAILLOCALPART%</username></incomingServer>"
        )
    }

    fn read_servers(servers: &str) -> Option<Found> {
        read(
            &format!(
                "\u{FEFF}\n<?xml version='1.0'?><clientConfig><emailProvider>{servers}</emailProvider></clientConfig>"
            ),
            "ada@example.org",
            Source::Autoconfig,
            &[Protocol::Imap, Protocol::Pop3],
        )
    }

    #[test]
    fn the_first_encrypted_imap_server_is_taken() {
        let servers = [
            server("pop3", "pop", "SSL"),
            server("imap", "plain", "plain"),
            server("imap", "Mail.%EMAILDOMAIN%", "STARTTLS"),
        ];
        let expected = Found::new(Source::Autoconfig, "mail.example.org".into(), 143, Security::Starttls, "ada");
        assert_eq!(read_servers(&servers.concat()), Some(expected));
    }

    #[test]
    fn unencrypted_broken_and_bottomless_files_give_nothing() {
        for servers in
            [server("imap", "example.org", "plain"), server("imap", "not a host", "SSL"), "<a>".repeat(300_000)]
        {
            assert_eq!(read_servers(&servers), None);
        }
    }
}
