//! Names. Connections go through the system's resolver, which knows of VPNs and local hosts.

use std::collections::BTreeMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::sync::{Arc, Mutex};

use hickory_resolver::config::{NameServerConfig, ResolverConfig};
use hickory_resolver::net::runtime::TokioRuntimeProvider;
use hickory_resolver::{Resolver, TokioResolver};
use tokio::sync::Semaphore;

use crate::base::sync::lock;
use crate::base::thread::on_own_thread;

const CHOSEN_SERVER: &str = "POSTBELL_DNS";
const MOST_LOOK_UPS: usize = 32;
/// So that a name which is never answered leaves turns for the others.
const MOST_LOOK_UPS_OF_A_NAME: usize = 4;

pub async fn addresses(host: &str, port: u16) -> io::Result<Vec<SocketAddr>> {
    let ips: Vec<IpAddr> = if host == "localhost" {
        // Never looked up: security "none" relies on this being loopback.
        vec![Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()]
    } else if let Ok(ip) = host.parse() {
        vec![ip]
    } else if std::env::var_os(CHOSEN_SERVER).is_some() {
        Box::pin(resolver()?.lookup_ip(format!("{host}."))).await.map_err(io::Error::other)?.iter().collect()
    } else {
        let name = (host.to_owned(), port);
        return Ok(in_turn(host, move || name.to_socket_addrs()).await??.collect());
    };
    Ok(ips.into_iter().map(|ip| SocketAddr::new(ip, port)).collect())
}

/// The system's resolver cannot be stopped, so a look-up keeps its thread and its turn beyond our deadline for it.
async fn in_turn<T: Send + 'static>(host: &str, look_up: impl FnOnce() -> T + Send + 'static) -> io::Result<T> {
    static IN_ALL: Semaphore = Semaphore::const_new(MOST_LOOK_UPS);
    static BY_NAME: Mutex<BTreeMap<String, Arc<Semaphore>>> = Mutex::new(BTreeMap::new());
    let of_name = {
        let mut by_name = lock(&BY_NAME);
        by_name.retain(|_, turns| Arc::strong_count(turns) > 1);
        by_name.entry(host.to_owned()).or_insert_with(|| Semaphore::new(MOST_LOOK_UPS_OF_A_NAME).into()).clone()
    };
    let turns = (of_name.acquire_owned().await, IN_ALL.acquire().await);
    on_own_thread(move || {
        let _turns = turns;
        look_up()
    })
    .await
}

pub fn resolver() -> io::Result<TokioResolver> {
    let builder = match std::env::var(CHOSEN_SERVER) {
        Ok(address) => {
            let address: SocketAddr = address.parse().map_err(io::Error::other)?;
            let mut server = NameServerConfig::udp_and_tcp(address.ip());
            server.connections.iter_mut().for_each(|connection| connection.port = address.port());
            Resolver::builder_with_config(
                ResolverConfig::from_name_servers(vec![server]),
                TokioRuntimeProvider::default(),
            )
        }
        Err(_) => Resolver::builder_tokio().map_err(io::Error::other)?,
    };
    builder.build().map_err(io::Error::other)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn look_ups_that_are_never_answered_keep_few_threads_and_hold_up_no_other_name() {
        let answer = Arc::new(std::sync::OnceLock::<()>::new());
        for _ in 0..100 {
            let answer = answer.clone();
            let _ = tokio::time::timeout(Duration::from_secs(1), in_turn("silent.test", move || *answer.wait())).await;
        }
        assert_eq!(Arc::strong_count(&answer) - 1, MOST_LOOK_UPS_OF_A_NAME);
        assert_eq!(in_turn("other.test", || 7).await.unwrap(), 7);
        answer.set(()).unwrap();
        assert_eq!(in_turn("silent.test", || 8).await.unwrap(), 8);
    }
}
