//! Names. Connections go through the system's resolver, which knows of VPNs and local hosts.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};

use hickory_resolver::config::{NameServerConfig, ResolverConfig};
use hickory_resolver::net::runtime::TokioRuntimeProvider;
use hickory_resolver::{Resolver, TokioResolver};

use crate::base::thread::on_own_thread;

const CHOSEN_SERVER: &str = "POSTBELL_DNS";

pub async fn addresses(host: &str, port: u16) -> io::Result<Vec<SocketAddr>> {
    let ips: Vec<IpAddr> = if host == "localhost" {
        // Never looked up: security "none" relies on this being loopback.
        vec![Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()]
    } else if let Ok(ip) = host.parse() {
        vec![ip]
    } else if std::env::var_os(CHOSEN_SERVER).is_some() {
        Box::pin(resolver()?.lookup_ip(format!("{host}."))).await.map_err(io::Error::other)?.iter().collect()
    } else {
        // The system's resolver cannot be stopped, so a look-up lasts beyond our deadline for it.
        let name = (host.to_owned(), port);
        return Ok(on_own_thread(move || name.to_socket_addrs()).await??.collect());
    };
    Ok(ips.into_iter().map(|ip| SocketAddr::new(ip, port)).collect())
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
