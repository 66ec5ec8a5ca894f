//! The outside world, as any Postbell process has it. Tests put stand-ins here.

use std::sync::Arc;

use super::clock::Clock;
use super::home::Home;
use crate::platform::database::connection::Database;
use crate::platform::net::connector::Connector;
use crate::platform::secrets::interface::Secrets;

#[derive(Clone)]
pub struct Services {
    pub home: Home,
    pub database: Database,
    pub clock: Arc<dyn Clock>,
    pub connector: Arc<dyn Connector>,
    pub secrets: Arc<dyn Secrets>,
}
