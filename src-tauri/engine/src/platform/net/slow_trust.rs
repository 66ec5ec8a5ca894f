//! Windows and macOS check a certificate in a call that may fetch revocation lists for many seconds.

use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{DigitallySignedStruct, Error, SignatureScheme};
use tokio::runtime::{Handle, RuntimeFlavor};

/// Hands the other accounts to another thread while it checks.
#[derive(Debug)]
pub struct SlowTrust(pub Arc<dyn ServerCertVerifier>);

impl ServerCertVerifier for SlowTrust {
    fn verify_server_cert(
        &self,
        leaf: &CertificateDer,
        chain: &[CertificateDer],
        name: &ServerName,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let verify = || self.0.verify_server_cert(leaf, chain, name, ocsp, now);
        match Handle::current().runtime_flavor() {
            RuntimeFlavor::MultiThread => tokio::task::block_in_place(verify),
            _ => verify(),
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        leaf: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.0.verify_tls12_signature(message, leaf, signed)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        leaf: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.0.verify_tls13_signature(message, leaf, signed)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_verify_schemes()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    /// Trusts a certificate only if another task gets to run while it waits.
    #[derive(Debug)]
    struct Waiting;

    impl ServerCertVerifier for Waiting {
        fn verify_server_cert(
            &self,
            _: &CertificateDer,
            _: &[CertificateDer],
            _: &ServerName,
            _: &[u8],
            _: UnixTime,
        ) -> Result<ServerCertVerified, Error> {
            let (tell, told) = std::sync::mpsc::channel();
            tokio::spawn(async move { tell.send(ServerCertVerified::assertion()) });
            told.recv_timeout(Duration::from_secs(20)).map_err(|error| Error::General(error.to_string()))
        }

        fn verify_tls12_signature(
            &self,
            _: &[u8],
            _: &CertificateDer,
            _: &DigitallySignedStruct,
        ) -> Result<HandshakeSignatureValid, Error> {
            unreachable!()
        }

        fn verify_tls13_signature(
            &self,
            _: &[u8],
            _: &CertificateDer,
            _: &DigitallySignedStruct,
        ) -> Result<HandshakeSignatureValid, Error> {
            unreachable!()
        }

        fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
            unreachable!()
        }
    }

    #[tokio::test(flavor = "multi_thread", worker_threads = 1)]
    async fn the_only_worker_goes_on_during_a_check() {
        let check = tokio::spawn(async {
            let name = "mail.example.org".try_into().unwrap();
            SlowTrust(Arc::new(Waiting)).verify_server_cert(&Vec::new().into(), &[], &name, &[], UnixTime::now())
        });
        check.await.unwrap().unwrap();
    }
}
