//! The SSH side: listening, who comes in, and carrying a session's bytes.

mod door;
mod link;

use std::io::{Read, Write};
use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{HashAlg, PrivateKey};
use russh::{MethodKind, MethodSet, SshId};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::{oneshot, watch};
use tokio::time::{sleep, timeout};

use self::door::Door;
use super::limits::HANDSHAKE_TIME;
use super::{Shared, log, private_file};
use crate::failure::{Failure, Result};

/// How long a client gets to read its last bytes, and the sessions to end when the server does.
const PARTING: Duration = Duration::from_secs(2);
/// The system would otherwise queue megabytes of frames for a slow reader.
const SEND_BUFFER: u32 = 32 << 10;

/// The server's key, which is made on the first start.
pub fn host_key(path: &Path) -> std::result::Result<PrivateKey, Box<dyn std::error::Error>> {
    let (mut file, mut stored) = (private_file(path)?, Vec::new());
    file.read_to_end(&mut stored)?;
    if !stored.is_empty() {
        let remedy = |cause| format!("no OpenSSH private key ({cause}); restore it from a backup");
        return Ok(PrivateKey::from_openssh(stored).map_err(remedy)?);
    }
    let key = PrivateKey::from(Ed25519Keypair::from_seed(&rand::random()));
    file.write_all(key.to_openssh(LineEnding::LF)?.as_bytes())?;
    file.sync_all()?;
    Ok(key)
}

/// Takes connections until a signal ends the server.
pub fn listen(
    shared: &Arc<Shared>,
    key: PrivateKey,
    announce: impl FnOnce(SocketAddr, &str) -> Result,
) -> Result {
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    let served = runtime.block_on(async {
        let address = shared.config.listen;
        let listener = bind(address).map_err(|cause| {
            Failure::failed(format_args!(
                "cannot listen on {address}: {cause}; try another --listen"
            ))
        })?;
        let ending = ending_signal()?;
        announce(listener.local_addr()?, &key.fingerprint(HashAlg::Sha256).to_string())?;
        let (closing, _) = watch::channel(false);
        tokio::select! {
            () = accept(listener, shared, Arc::new(config(key)), &closing) => {}
            () = ending => {}
        }
        shared.hub.close();
        closing.send_replace(true);
        // Each connection holds a receiver until it has given its terminal back.
        let _ = timeout(PARTING, closing.closed()).await;
        Ok(())
    });
    runtime.shutdown_background();
    served
}

fn bind(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // A restart must not wait for the old connections to time out. Windows would share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.bind(address)?;
    socket.listen(1024)
}

#[cfg(unix)]
fn ending_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut end) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = end.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn ending_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}

fn config(key: PrivateKey) -> russh::server::Config {
    let mut config = russh::server::Config::default();
    config.server_id = SshId::Standard("SSH-2.0-TerminalArena".into());
    config.keys = vec![key];
    config.methods = MethodSet::from(&[MethodKind::PublicKey, MethodKind::KeyboardInteractive][..]);
    // There is no password to guess, so a refusal need not be slow.
    config.auth_rejection_time = Duration::ZERO;
    config.max_channels = 1;
    config.window_size = 64 << 10;
    config.event_buffer_size = 2;
    // A client that has vanished is noticed within a minute, and its seat starts to wait.
    config.keepalive_interval = Some(Duration::from_secs(15));
    config.inactivity_timeout = Some(Duration::from_secs(120));
    config
}

async fn accept(
    listener: TcpListener,
    shared: &Arc<Shared>,
    config: Arc<russh::server::Config>,
    closing: &watch::Sender<bool>,
) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                let (shared, config) = (Arc::clone(shared), Arc::clone(&config));
                tokio::spawn(connect(stream, peer, shared, config, closing.subscribe()));
            }
            Err(error) => {
                log(format_args!("cannot take a connection: {error}"));
                sleep(Duration::from_secs(1)).await;
            }
        }
    }
}

/// One connection, which carries one session. It is closed when this returns.
async fn connect(
    mut stream: TcpStream,
    peer: SocketAddr,
    shared: Arc<Shared>,
    config: Arc<russh::server::Config>,
    closing: watch::Receiver<bool>,
) {
    let handshake = match shared.admissions.handshakes.admit(peer.ip()) {
        Ok(ticket) => ticket,
        // SSH lets a server send lines of text before its own.
        Err(words) => return drop(stream.write_all(format!("{words}\r\n").as_bytes()).await),
    };
    let _ = stream.set_nodelay(true);
    let (sender, arrival) = oneshot::channel();
    let protocol = async {
        let (_, running) = russh::server::start_stream(config, stream, Door::new(sender)).await?;
        running.await
    };
    let session = async {
        if let Ok(Ok((arrival, channel))) = timeout(HANDSHAKE_TIME, arrival).await {
            drop(handshake);
            link::carry(arrival, channel, peer.ip(), &shared, closing.clone()).await;
            sleep(PARTING * 5).await;
        }
    };
    tokio::select! {
        _ = protocol => {}
        () = session => {}
    }
}
