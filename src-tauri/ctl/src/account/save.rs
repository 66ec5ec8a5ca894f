//! `add` and `edit`: find the server, get the secret, test, save.

use std::io::{self, IsTerminal};
use std::net::Ipv6Addr;

use postbell_engine::{Account, Auth, Draft, Postbell, Protocol, Security, Submission, desktop};

use super::options::Options;
use super::prompt::{agrees, read_secret};
use crate::output::{Result, Stop, print, remark};

pub async fn add(postbell: &Postbell, address: String, mut options: Options) -> Result {
    let mut draft = Draft::default();
    draft.address = address;
    draft.protocol = options.protocol(Protocol::Imap)?;
    draft.proxy = options.proxy.clone().unwrap_or_default();
    let secrets = read_early_secrets(&options).await?;
    if draft.protocol == Protocol::Imap && options.host.is_none() {
        discover(postbell, &mut draft, &mut options, &secrets).await?;
    }
    options.apply(&mut draft);
    let account = save(postbell, None, draft, &options, secrets).await?;
    print(format!("Added {}.", account.name))?;
    if !postbell.status().await?.running {
        remark("To watch it, start `postbell`, or `postbellctl watch`.");
    }
    Ok(())
}

pub async fn edit(postbell: &Postbell, old: Account, address: Option<String>, options: Options) -> Result {
    let mut draft = Draft::from(&old);
    draft.address = address.unwrap_or(draft.address);
    draft.protocol = options.protocol(old.protocol)?;
    options.apply(&mut draft);
    // The old port and security stay only where nothing that was given implies others.
    let host = options.host.as_deref().unwrap_or_default().trim().trim_end_matches('/');
    let port_in_host = host.rsplit_once(':').map(|(_, port)| port).filter(|_| host.parse::<Ipv6Addr>().is_err());
    let port = options.port.as_deref().or(port_in_host.filter(|port| port.parse::<u16>().is_ok())).map(str::trim);
    let implies_security = host.contains("://") || port.is_some_and(|port| ["143", "993"].contains(&port));
    if options.security.is_none() && implies_security && old.server.security != Security::None {
        draft.security = None;
    }
    let has_usual_port = [143, 993].contains(&old.server.port) && draft.security != Some(old.server.security);
    if options.port.is_none() && (port.is_some() || has_usual_port) {
        draft.port.clear();
    }
    let secrets = read_early_secrets(&options).await?;
    print(format!("Saved {}.", save(postbell, Some(&old), draft, &options, secrets).await?.name))
}

/// What had to be read before anything could be looked up.
#[derive(Default)]
struct EarlySecrets {
    /// The account's password or its OAuth client's secret.
    of_account: Option<String>,
    of_proxy: String,
}

/// Discovery needs the proxy's password, and in a pipe that comes after the account's.
async fn read_early_secrets(options: &Options) -> Result<EarlySecrets> {
    let mut secrets = EarlySecrets::default();
    if options.proxy_password_stdin {
        if (options.password_stdin || options.client_secret_stdin) && !io::stdin().is_terminal() {
            secrets.of_account = Some(read_secret(String::new()).await?);
        }
        secrets.of_proxy = read_secret("Password for the proxy: ".to_owned()).await?;
    }
    Ok(secrets)
}

impl EarlySecrets {
    async fn of_account(&mut self, prompt: String) -> Result<String> {
        match self.of_account.take() {
            Some(secret) => Ok(secret),
            None => read_secret(prompt).await,
        }
    }
}

/// Says what it found, and where, before any password is read.
async fn discover(postbell: &Postbell, draft: &mut Draft, options: &mut Options, secrets: &EarlySecrets) -> Result {
    let mut submission = Submission::new(None, draft.clone());
    submission.proxy_password.clone_from(&secrets.of_proxy);
    let discovery = postbell.discover_for(&submission).await?;
    let found = discovery.found.ok_or_else(|| {
        Stop::failed(format!("No IMAP server was found for {}. Name it with --host.", discovery.address))
    })?;
    remark(format!("Server: {} port {}, {}, from {}.", found.host, found.port, found.security, found.origin));
    if let Some(advice) = &discovery.advice {
        remark(format!("{}: {} {}", advice.provider, advice.text, advice.link));
    }
    if found.needs_consent
        && !agrees("That host is outside your address's domain, and DNS can be forged. Use it? [y/N]").await?
    {
        return Err(Stop::failed(format!(
            "{0} is outside the address's domain, so no password was sent. If it is right, give --host {0} --port {1}.",
            found.host, found.port
        )));
    }
    if options.port.is_none() && options.security.is_none_or(|security| security == found.security) {
        draft.port = found.port.to_string();
        draft.security = Some(found.security);
    }
    draft.host = found.host;
    draft.user = found.user;
    draft.webmail = discovery.webmail.unwrap_or_default();
    options.oauth |= discovery.oauth_only && !options.names_a_way_to_sign_in();
    Ok(())
}

async fn save(
    postbell: &Postbell,
    old: Option<&Account>,
    mut draft: Draft,
    options: &Options,
    mut secrets: EarlySecrets,
) -> Result<Account> {
    let id = old.map(|old| old.id);
    if options.oauth {
        let usual = postbell.validate(id, &draft).await?.oauth_provider();
        draft.auth = Auth::Oauth { client: options.oauth_client(&draft.auth, usual) };
    }
    let account = postbell.validate(id, &draft).await?;
    let mut submission = Submission::new(id, draft);
    submission.proxy_password.clone_from(&secrets.of_proxy);
    let has_no_sign_in = old.is_none_or(|old| old.auth == Auth::None);
    match &account.auth {
        Auth::Password if options.password_stdin || (has_no_sign_in && io::stdin().is_terminal()) => {
            submission.password =
                secrets.of_account(format!("Password for {} at {}: ", account.user, account.server.host)).await?;
        }
        Auth::Password if has_no_sign_in => {
            return Err(Stop::failed(
                "There is no terminal to ask for the password. \
                 Give --password-stdin, --password-command, --token-command or --oauth.",
            ));
        }
        Auth::Oauth { client } if options.oauth => {
            let secret = if options.client_secret_stdin {
                secrets.of_account("Client secret: ".to_owned()).await?
            } else {
                String::new()
            };
            submission.sign_in = Some(postbell.sign_in_with_browser_for(&submission, client, &secret, visit).await?);
        }
        _ => {}
    }
    let connects_as_before = old.is_some_and(|old| {
        (&old.server, &old.path, &old.user, &old.folders, &old.proxy, old.only)
            == (&account.server, &account.path, &account.user, &account.folders, &account.proxy, account.only)
    });
    if !options.no_check && (options.names_a_way_to_sign_in() || options.proxy_password_stdin || !connects_as_before) {
        postbell.check_account(&submission, |_| {}).await.map_err(|error| match Stop::from(error) {
            Stop::Failed(why) => {
                Stop::Failed(format!("{why}\nNothing was saved. --no-check saves without connecting."))
            }
            other => other,
        })?;
    }
    postbell.save_account(&submission).await?;
    Ok(account)
}

fn visit(url: &str) {
    remark(format!("Sign in with your browser. If it does not open, go to:\n{url}"));
    let url = url.to_owned();
    tokio::spawn(async move {
        if let Err(error) = desktop::open_in_browser(&url).await {
            remark(format!("No browser could be opened: {error}. Open the address above yourself."));
        }
    });
}
