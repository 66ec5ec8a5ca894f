//! A small IMAP server whose every answer a test can rewrite.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use async_trait::async_trait;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, DuplexStream};
use tokio::sync::watch;
use tokio::time::{Instant, sleep};

use crate::base::failure::{Failure, Kind};
use crate::base::language::Phrase;
use crate::base::time::Time;
use crate::platform::net::connector::Connector;
use crate::platform::net::server::Server;
use crate::platform::net::stream::Stream;

/// In a script's answer: close the connection here.
pub const CLOSE: &str = "\u{1}close";
/// In a script's answer: say nothing more, and stay connected.
pub const STALL: &str = "\u{1}stall";

pub struct Exchange<'a> {
    pub tag: &'a str,
    /// Without its tag. "greeting" and "push" stand for what the server says unasked.
    pub command: &'a str,
    /// What a well-behaved server would say.
    pub answer: String,
}

impl Exchange<'_> {
    /// `reply` under the command's tag if the command starts with `verb`, or else the usual answer.
    pub fn refuse(self, verb: &str, reply: &str) -> String {
        if self.command.starts_with(verb) { format!("{} {reply}\r\n", self.tag) } else { self.answer }
    }
}

#[derive(Default)]
pub struct Mailbox {
    pub uid_validity: u32,
    pub last_uid: u32,
    /// By UID: the subject, and whether it is read.
    pub messages: BTreeMap<u32, (String, bool)>,
    /// By subject, so that a message keeps its time when it is renumbered.
    pub received: BTreeMap<String, Time>,
}

pub struct Host {
    pub capabilities: &'static str,
    pub folders: BTreeMap<String, Mailbox>,
    pub script: Box<dyn FnMut(Exchange) -> String + Send>,
    pub is_down: bool,
    pub round_trip: Duration,
    /// Connections opened before this instant are closed, or with `true` go silent.
    pub severed: Option<(Instant, bool)>,
    pub attempts: Vec<Instant>,
    pub commands: Vec<String>,
    pub last_spoke: Instant,
    changed: watch::Sender<()>,
    /// Its clock is its own, and does not jump with the machine's.
    began: Instant,
    began_at: Time,
}

/// The host of an account is its index here.
#[derive(Clone)]
pub struct Hosts(Arc<Vec<Mutex<Host>>>);

impl Hosts {
    pub fn new(count: usize, now: Time) -> Self {
        let host = |_| Host {
            capabilities: "IDLE AUTH=PLAIN SASL-IR LOGINDISABLED",
            folders: ["INBOX", "Work", "Archive"]
                .map(|name| (name.to_owned(), Mailbox { uid_validity: 7, ..Mailbox::default() }))
                .into(),
            script: Box::new(|exchange| exchange.answer),
            is_down: false,
            round_trip: Duration::from_millis(5),
            severed: None,
            attempts: Vec::new(),
            commands: Vec::new(),
            last_spoke: Instant::now(),
            changed: watch::Sender::new(()),
            began: Instant::now(),
            began_at: now,
        };
        Self(Arc::new((0..count).map(host).map(Mutex::new).collect()))
    }

    pub fn get(&self, index: usize) -> MutexGuard<'_, Host> {
        self.0[index].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Host {
    pub fn script(&mut self, script: impl FnMut(Exchange) -> String + Send + 'static) {
        self.script = Box::new(script);
    }

    /// Whatever is done to it is pushed.
    pub fn folder(&mut self, name: &str) -> &mut Mailbox {
        self.changed.send_replace(());
        self.folders.entry(name.to_owned()).or_insert(Mailbox { uid_validity: 7, ..Mailbox::default() })
    }

    pub fn deliver_to(&mut self, folder: &str, subject: &str) {
        let now = self.began_at + self.began.elapsed();
        let mailbox = self.folder(folder);
        mailbox.received.entry(subject.to_owned()).or_insert(now);
        mailbox.last_uid += 1;
        mailbox.messages.insert(mailbox.last_uid, (subject.to_owned(), false));
    }

    pub fn deliver(&mut self, subject: &str) {
        self.deliver_to("INBOX", subject);
    }

    /// Gives the inbox's messages new UIDs above `last_uid`, the newest first.
    pub fn renumber(&mut self, uid_validity: u32, last_uid: u32) {
        let inbox = self.folder("INBOX");
        inbox.messages = (last_uid + 1..).zip(std::mem::take(&mut inbox.messages).into_values().rev()).collect();
        inbox.uid_validity = uid_validity;
        inbox.last_uid = last_uid + inbox.messages.len() as u32;
    }

    pub fn sever(&mut self, silently: bool) {
        self.severed = Some((Instant::now(), silently));
        self.changed.send_replace(());
    }

    pub fn count(&self, verb: &str) -> usize {
        self.commands.iter().filter(|command| command.starts_with(verb)).count()
    }
}

#[async_trait]
impl Connector for Hosts {
    async fn resolve(&self, _: &str, port: u16) -> Result<Vec<SocketAddr>, Failure> {
        Ok(vec![([127, 0, 0, 1], port).into()])
    }

    async fn connect(&self, addresses: Vec<SocketAddr>) -> Result<Stream, Failure> {
        let index = usize::from(addresses[0].port()) - 1;
        let mut host = self.get(index);
        host.attempts.push(Instant::now());
        assert!(host.capabilities != "PANIC", "a planted panic");
        if host.is_down {
            return Err(Kind::Network.failure(Phrase::verbatim("The server refused the connection.")));
        }
        let (ours, theirs) = tokio::io::duplex(64 * 1024);
        tokio::spawn(serve(self.clone(), index, theirs));
        Ok(Box::new(ours))
    }

    async fn secure(&self, stream: Stream, _: &Server) -> Result<Stream, Failure> {
        Ok(stream)
    }
}

#[derive(Default)]
struct Conversation {
    open: Option<String>,
    /// The open folder's UIDs and flags as the client has been told them.
    known: Vec<(u32, bool)>,
    /// The tag of a command that is waiting for a further line.
    waiting: Option<String>,
    idles: bool,
    notifies: bool,
}

async fn serve(hosts: Hosts, index: usize, stream: DuplexStream) -> Option<()> {
    let (mut lines, mut talk, opened) = (BufReader::new(stream).lines(), Conversation::default(), Instant::now());
    let mut changed = hosts.get(index).changed.subscribe();
    let mut line = "* greeting".to_owned();
    loop {
        let round_trip = hosts.get(index).round_trip;
        sleep(round_trip).await;
        let said = match &mut *hosts.get(index) {
            Host { severed: Some((at, silently)), .. } if *at >= opened => {
                if *silently { STALL } else { CLOSE }.to_owned()
            }
            host => talk.reply(host, &line),
        };
        let (said, ending) = said.split_once('\u{1}').unwrap_or((&said, ""));
        lines.get_mut().write_all(said.as_bytes()).await.ok()?;
        if !said.is_empty() {
            hosts.get(index).last_spoke = Instant::now();
        }
        if !ending.is_empty() {
            while ending.starts_with("stall") && lines.next_line().await.ok()?.is_some() {}
            return None;
        }
        line = tokio::select! {
            biased;
            line = lines.next_line() => line.ok()??,
            _ = changed.changed() => "* push".to_owned(),
        };
    }
}

impl Conversation {
    fn reply(&mut self, host: &mut Host, line: &str) -> String {
        let waiting = self.waiting.take_if(|_| line != "* push");
        let (tag, command) =
            waiting.as_deref().map_or_else(|| line.split_once(' ').unwrap_or(("*", line)), |tag| (tag, line));
        let answer = match command {
            "greeting" => format!("* OK [CAPABILITY IMAP4rev1 {}] ready\r\n", host.capabilities),
            "push" if self.idles || self.notifies => self.updates(host),
            "push" => String::new(),
            "IDLE" => format!("+ idling\r\n{}", self.updates(host)),
            _ if command.ends_with('}') || (command.starts_with("AUTHENTICATE") && command.split(' ').count() == 2) => {
                "+ go ahead\r\n".to_owned()
            }
            _ => match self.execute(host, tag, command) {
                Some(data) => format!("{data}{}{tag} OK done\r\n", self.updates(host)),
                None => format!("{tag} NO [NONEXISTENT] No such folder\r\n"),
            },
        };
        let said = (host.script)(Exchange { tag, command, answer });
        if command != "push" {
            host.commands.push(command.to_owned());
            let continues = said.lines().any(|line| line.starts_with('+')) && !said.contains(&format!("{tag} OK"));
            self.waiting = continues.then(|| tag.to_owned());
            self.idles = continues && command == "IDLE";
        }
        if said.contains(&format!("{tag} NO")) && command.starts_with("NOTIFY") {
            self.notifies = false;
        }
        said
    }

    fn execute(&mut self, host: &mut Host, tag: &str, command: &str) -> Option<String> {
        let words: Vec<_> = command.split(' ').collect();
        let name = command.split('"').nth(1).unwrap_or_default();
        let unread = |mailbox: &Mailbox| mailbox.messages.values().filter(|(_, seen)| !seen).count();
        Some(match words[..] {
            ["CAPABILITY"] => format!("* CAPABILITY IMAP4rev1 {}\r\n", host.capabilities),
            ["LIST", ..] => host.folders.keys().map(|name| format!("* LIST () \"/\" \"{name}\"\r\n")).collect(),
            ["NOTIFY", ..] => {
                self.notifies = command != "NOTIFY NONE";
                String::new()
            }
            ["STATUS", ..] => {
                let mailbox = host.folders.get(name)?;
                let (count, next) = (mailbox.messages.len(), mailbox.last_uid + 1);
                format!(
                    "* STATUS \"{name}\" (MESSAGES {count} UIDNEXT {next} UIDVALIDITY {} UNSEEN {})\r\n",
                    mailbox.uid_validity,
                    unread(mailbox)
                )
            }
            ["EXAMINE" | "SELECT", ..] => {
                self.open = None;
                let mailbox = host.folders.get(name)?;
                self.open = Some(name.to_owned());
                self.known = flags(mailbox);
                format!(
                    "* {} EXISTS\r\n* OK [UIDVALIDITY {}] ok\r\n* OK [UIDNEXT {}] ok\r\n",
                    self.known.len(),
                    mailbox.uid_validity,
                    mailbox.last_uid + 1
                )
            }
            ["UID", "SEARCH", "RETURN", ..] => {
                format!("* ESEARCH (TAG \"{tag}\") UID COUNT {}\r\n", unread(host.folders.get(self.open.as_ref()?)?))
            }
            ["UID", "SEARCH", ref criteria @ ..] => {
                let uids = match *criteria {
                    ["UID", set, ..] => self.select(set),
                    ["UNSEEN", "DELETED"] => Vec::new(),
                    [numbers, ..] if numbers.contains(':') => self.numbered(numbers)?,
                    [number] => vec![self.known.get(number.parse::<usize>().ok()? - 1)?.0],
                    _ => self.select("1:*"),
                };
                let messages = &host.folders.get(self.open.as_ref()?)?.messages;
                let wanted = uids
                    .iter()
                    .filter(|uid| messages.get(uid).is_some_and(|(_, seen)| !(*seen && command.contains("UNSEEN"))));
                format!("* SEARCH{}\r\n", wanted.map(|uid| format!(" {uid}")).collect::<String>())
            }
            ["UID", "FETCH", set, ..] | ["FETCH", set, ..] => {
                let mailbox = host.folders.get(self.open.as_ref()?)?;
                let uids = if words[0] == "UID" { self.select(set) } else { self.numbered(set)? };
                uids.into_iter().filter_map(|uid| fetch_line(mailbox, uid)).collect()
            }
            ["UID", "STORE", uid, ..] => {
                host.folders.get_mut(self.open.as_ref()?)?.messages.get_mut(&uid.parse().ok()?)?.1 = true;
                String::new()
            }
            _ => String::new(),
        })
    }

    fn numbered(&self, range: &str) -> Option<Vec<u32>> {
        let (first, last) = range.split_once(':')?;
        Some(
            self.known.get(first.parse::<usize>().ok()? - 1..last.parse().ok()?)?.iter().map(|&(uid, _)| uid).collect(),
        )
    }

    /// As RFC 3501 has it, `n:*` holds the last message even where that is below n.
    fn select(&self, set: &str) -> Vec<u32> {
        let number = |text: &str| text.parse().unwrap_or(self.known.last().map_or(0, |&(uid, _)| uid));
        let ranges: Vec<_> = set
            .split(',')
            .map(|range| range.split_once(':').unwrap_or((range, range)))
            .map(|(a, b)| (number(a), number(b)))
            .collect();
        self.known
            .iter()
            .map(|&(uid, _)| uid)
            .filter(|uid| ranges.iter().any(|&(a, b)| (a.min(b)..=a.max(b)).contains(uid)))
            .collect()
    }

    fn updates(&mut self, host: &Host) -> String {
        let Some(mailbox) = self.open.as_ref().and_then(|name| host.folders.get(name)) else { return String::new() };
        let before = std::mem::replace(&mut self.known, flags(mailbox));
        let mut said = String::new();
        for (index, (uid, was_seen)) in before.iter().enumerate().rev() {
            match mailbox.messages.get(uid) {
                None => said += &format!("* {} EXPUNGE\r\n", index + 1),
                Some((_, seen)) if seen != was_seen => said += &format!("* {} FETCH (FLAGS (\\Seen))\r\n", index + 1),
                Some(_) => {}
            }
        }
        let new: Vec<_> =
            mailbox.messages.keys().filter(|&&uid| before.last().is_none_or(|&(last, _)| uid > last)).collect();
        if !new.is_empty() {
            said += &format!("* {} EXISTS\r\n", self.known.len());
            said.extend(new.into_iter().filter(|_| self.notifies).filter_map(|&uid| fetch_line(mailbox, uid)));
        }
        said
    }
}

fn flags(mailbox: &Mailbox) -> Vec<(u32, bool)> {
    mailbox.messages.iter().map(|(&uid, &(_, seen))| (uid, seen)).collect()
}

fn fetch_line(mailbox: &Mailbox, uid: u32) -> Option<String> {
    let (subject, seen) = mailbox.messages.get(&uid)?;
    let header = format!(
        "From: Ada <ada@example.org>\r\nSubject: {subject}\r\nMessage-ID: <{}@example.org>\r\n\r\n",
        subject.replace(' ', ".")
    );
    let flags = if *seen { "\\Seen" } else { "" };
    let date = mailbox.received.get(subject)?.timestamp().strftime("%d-%b-%Y %H:%M:%S +0000");
    Some(format!(
        "* 1 FETCH (UID {uid} FLAGS ({flags}) INTERNALDATE \"{date}\" \
         BODY[HEADER.FIELDS (FROM SUBJECT)] {{{}}}\r\n{header} BODY[TEXT]<0> NIL)\r\n",
        header.len()
    ))
}
