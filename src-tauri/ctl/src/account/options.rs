//! The options of `add` and `edit`. They stay text: the engine reads them, as it does the window's.

use std::net::Ipv6Addr;
use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use postbell_engine::{Auth, Draft, OAuthClient, OAuthProvider, Only, Protocol, Security};

use crate::output::{Result, Stop, from_word};

#[derive(Clone, clap::Args)]
#[command(group(clap::ArgGroup::new("way").args(["password_stdin", "password_command", "token_command", "oauth"])))]
pub struct Options {
    /// What to call the account [default: its address]
    #[arg(long)]
    name: Option<String>,
    /// Where the mail is [default: what is at --path, imap with --host, otherwise what is found]
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(["imap", "maildir", "mbox", "pop3", "graph"]).try_map(from_word::<Protocol>))]
    pub protocol: Option<Protocol>,
    /// The Maildir's directory or the mbox file; such an account needs no server, user or password
    #[arg(long, value_name = "PATH")]
    path: Option<String>,
    /// The name to sign in with [default: the address]
    #[arg(long)]
    pub user: Option<String>,
    /// The mail server [default: looked up from the address]
    #[arg(long)]
    pub host: Option<String>,
    /// [default: 993 for tls, otherwise 143; for pop3, 995 and 110]
    #[arg(long, allow_negative_numbers = true)]
    pub port: Option<String>,
    /// none is for loopback only [default: starttls on ports 143 and 110, otherwise tls]
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(["tls", "starttls", "none"]).try_map(from_word::<Security>))]
    pub security: Option<Security>,
    /// Trust the one certificate with this fingerprint; empty removes the pin
    #[arg(long, value_name = "SHA256")]
    pin: Option<String>,
    /// A folder to watch; repeat it for more, the main one first [default: INBOX]
    #[arg(long = "folder", value_name = "NAME")]
    pub folders: Vec<String>,
    #[arg(skip)]
    pub has_imported_folders: bool,
    #[arg(skip)]
    pub keep_password: bool,
    /// How often to ask a server that has no push; at least 5 [default: 60; for graph, 30]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    poll_interval: Option<String>,
    /// What a click on a notification opens; it may hold {message_id}, {uid}, {folder}, {address} and {subject}.
    /// Empty for your mail program
    #[arg(long, value_name = "URL")]
    webmail: Option<String>,
    /// Where "Archive" moves mail; empty for the server's own archive
    #[arg(long, value_name = "NAME")]
    archive_folder: Option<String>,
    /// Where "Move to bin" moves mail; empty for the server's own bin
    #[arg(long, value_name = "NAME")]
    trash_folder: Option<String>,
    /// Where "Junk" moves mail; empty for the server's own junk folder
    #[arg(long, value_name = "NAME")]
    junk_folder: Option<String>,
    /// Which mail is announced: primary is Gmail's Primary tab, and people mutes lists and bulk mail [default: all]
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(["all", "primary", "people"]).try_map(from_word::<Only>))]
    only: Option<Only>,
    /// socks5://[USER@]HOST:PORT, http://[USER@]HOST:PORT, none, or environment for ALL_PROXY and HTTPS_PROXY
    /// [default: environment]
    #[arg(long, value_name = "URL")]
    pub proxy: Option<String>,
    /// Read the proxy's password from standard input, after the account's, and keep it in the keyring
    #[arg(long)]
    pub proxy_password_stdin: bool,
    /// Save without connecting
    #[arg(long)]
    pub no_check: bool,

    /// Read the password from standard input, and keep it in the keyring
    #[arg(long, help_heading = "Signing in")]
    pub password_stdin: bool,
    /// Run this for the password; no keyring is needed
    #[arg(long, value_name = "CMD", help_heading = "Signing in")]
    password_command: Option<String>,
    /// Run this for an OAuth access token, as oama or mutt_oauth2 print one
    #[arg(long, value_name = "CMD", help_heading = "Signing in")]
    token_command: Option<String>,
    /// Sign in through the browser
    #[arg(long, help_heading = "Signing in")]
    pub oauth: bool,

    /// [default: by the server]
    #[arg(long, requires = "oauth", help_heading = "OAuth", ignore_case = true,
          value_parser = PossibleValuesParser::new(["google", "microsoft", "other"]).try_map(from_word::<OAuthProvider>))]
    oauth_provider: Option<OAuthProvider>,
    /// The id of a client that you have registered [default: one that is built in, or registered at each sign-in]
    #[arg(long, requires = "oauth", help_heading = "OAuth")]
    client_id: Option<String>,
    /// Read that client's secret from standard input
    #[arg(long, requires = "oauth", help_heading = "OAuth")]
    pub client_secret_stdin: bool,
    /// Microsoft's directory id or domain [default: consumers for Outlook.com, otherwise common]
    #[arg(long, requires = "oauth", help_heading = "OAuth")]
    tenant: Option<String>,
    /// Another provider's authorisation endpoint
    #[arg(long, value_name = "URL", requires = "oauth", help_heading = "OAuth")]
    auth_url: Option<String>,
    /// Another provider's token endpoint
    #[arg(long, value_name = "URL", requires = "oauth", help_heading = "OAuth")]
    token_url: Option<String>,
    /// Another provider's scopes, with spaces between them
    #[arg(long, requires = "oauth", help_heading = "OAuth")]
    scope: Option<String>,
}

impl Options {
    pub fn names_a_way_to_sign_in(&self) -> bool {
        self.password_stdin || self.password_command.is_some() || self.token_command.is_some() || self.oauth
    }

    /// The protocol that these options give an account, which has `present` so far.
    pub fn protocol(&self, present: Protocol) -> Result<Protocol> {
        let names_a_server =
            [&self.host, &self.port, &self.user, &self.pin, &self.proxy].iter().any(|option| option.is_some())
                || self.security.is_some()
                || self.proxy_password_stdin
                || self.names_a_way_to_sign_in();
        let is_file =
            |path: &String| Path::new(path).is_file() || (present == Protocol::Mbox && !Path::new(path).is_dir());
        let of_path = self.path.as_ref().map(|path| if is_file(path) { Protocol::Mbox } else { Protocol::Maildir });
        match self.protocol.or(of_path).unwrap_or(present) {
            protocol if !protocol.is_local() && self.path.is_some() => {
                Err(Stop::failed("--path is for --protocol maildir or mbox."))
            }
            protocol if protocol.is_local() && names_a_server => Err(Stop::failed(format!(
                "{protocol} has no host, port, security, pin, proxy, user or password. Leave those out, or give --protocol imap."
            ))),
            protocol => Ok(protocol),
        }
    }

    /// For a draft that has a server already. Its port and security stay only where nothing here implies others.
    pub fn change(&self, draft: &mut Draft) -> Result {
        let old = draft.clone();
        draft.protocol = self.protocol(old.protocol)?;
        self.apply(draft);
        let host = self.host.as_deref().unwrap_or_default().trim().trim_end_matches('/');
        let port_in_host = host.rsplit_once(':').map(|(_, port)| port).filter(|_| host.parse::<Ipv6Addr>().is_err());
        let port = self.port.as_deref().or(port_in_host.filter(|port| port.parse::<u16>().is_ok())).map(str::trim);
        let is_usual = |protocol: Protocol, port: &str| {
            [Security::Tls, Security::Starttls]
                .iter()
                .any(|&security| protocol.usual_port(security).to_string() == port)
        };
        let implies_security = host.contains("://") || port.is_some_and(|port| is_usual(draft.protocol, port));
        if self.security.is_none() && implies_security && old.security != Some(Security::None) {
            draft.security = None;
        }
        let has_other_usual_port = (draft.protocol, draft.security) != (old.protocol, old.security);
        if self.port.is_none() && (port.is_some() || (is_usual(old.protocol, &old.port) && has_other_usual_port)) {
            draft.port.clear();
        }
        if draft.protocol != old.protocol && [draft.protocol, old.protocol].contains(&Protocol::Graph) {
            draft.host = self.host.clone().unwrap_or_default();
            draft.port = self.port.clone().unwrap_or_default();
            draft.security = self.security;
        }
        Ok(())
    }

    /// All but OAuth, which depends on the server.
    pub fn apply(&self, draft: &mut Draft) {
        overwrite([
            (&mut draft.name, &self.name),
            (&mut draft.path, &self.path),
            (&mut draft.user, &self.user),
            (&mut draft.host, &self.host),
            (&mut draft.port, &self.port),
            (&mut draft.pin, &self.pin),
            (&mut draft.poll_interval, &self.poll_interval),
            (&mut draft.webmail, &self.webmail),
            (&mut draft.archive_folder, &self.archive_folder),
            (&mut draft.trash_folder, &self.trash_folder),
            (&mut draft.junk_folder, &self.junk_folder),
            (&mut draft.proxy, &self.proxy),
        ]);
        draft.only = self.only.unwrap_or(draft.only);
        draft.security = self.security.or(draft.security);
        if !self.folders.is_empty() {
            draft.folders.clone_from(&self.folders);
        }
        if let Some(command) = self.password_command.clone() {
            draft.auth = Auth::PasswordCommand { command };
        } else if let Some(command) = self.token_command.clone() {
            draft.auth = Auth::TokenCommand { command };
        } else if self.password_stdin {
            draft.auth = Auth::Password;
        }
    }

    pub fn oauth_client(&self, present: &Auth, usual: Option<OAuthProvider>) -> OAuthClient {
        let (mut client, usual) = match present {
            Auth::Oauth { client } => (client.clone(), Some(client.provider)),
            _ => (OAuthClient::default(), usual),
        };
        client.provider = self.oauth_provider.or(usual.filter(|_| self.auth_url.is_none())).unwrap_or_default();
        overwrite([
            (&mut client.client_id, &self.client_id),
            (&mut client.tenant, &self.tenant),
            (&mut client.auth_url, &self.auth_url),
            (&mut client.token_url, &self.token_url),
            (&mut client.scope, &self.scope),
        ]);
        client
    }
}

fn overwrite<const N: usize>(fields: [(&mut String, &Option<String>); N]) {
    for (field, given) in fields {
        if let Some(given) = given {
            field.clone_from(given);
        }
    }
}
