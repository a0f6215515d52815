//! One SSH connection, with a key of its own.

use std::net::SocketAddr;
use std::sync::Arc;

use russh::client::{Config, Handle, Handler, Msg};
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use sha2::{Digest, Sha256};
use tokio::net::TcpSocket;

use crate::Result;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Plain,
    /// 80×24, in true colour.
    Screen,
    /// A screen whose socket fills up unless its output is taken.
    SmallSocket,
    /// A screen that grants one byte of SSH window, and never more.
    NoWindow,
}

pub struct Client {
    channel: Channel<Msg>,
    connection: Handle<Trusting>,
}

pub struct Trusting;

impl Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(
        &mut self,
        _: &PublicKeyOrCertificate,
    ) -> std::result::Result<bool, Self::Error> {
        Ok(true)
    }
}

impl Client {
    /// The same name always has the same key.
    pub async fn run(server: SocketAddr, name: &str, kind: Kind, command: &str) -> Result<Self> {
        let (mut config, socket) = (Config::default(), TcpSocket::new_v4()?);
        match kind {
            Kind::Plain | Kind::Screen => {}
            Kind::SmallSocket => {
                config.channel_buffer_size = 1;
                socket.set_recv_buffer_size(4096)?;
            }
            Kind::NoWindow => config.window_size = 1,
        }
        let stream = socket.connect(server).await?;
        stream.set_nodelay(true)?;
        let mut connection = russh::client::connect_stream(config.into(), stream, Trusting).await?;
        let key = Arc::new(Ed25519Keypair::from_seed(&Sha256::digest(name).into()).into());
        connection.authenticate_publickey(name, PrivateKeyWithHashAlg::new(key, None)).await?;
        let channel = connection.channel_open_session().await?;
        if kind != Kind::Plain {
            channel.request_pty(false, "xterm-256color", 80, 24, 0, 0, &[]).await?;
            channel.set_env(false, "COLORTERM", "truecolor").await?;
            channel.set_env(false, "LANG", "C.UTF-8").await?;
        }
        channel.exec(false, command).await?;
        Ok(Self { channel, connection })
    }

    /// The connection lasts as long as its handle.
    pub fn split(self) -> (ChannelReadHalf, ChannelWriteHalf<Msg>, Handle<Trusting>) {
        let (reader, writer) = self.channel.split();
        (reader, writer, self.connection)
    }

    pub async fn send(&self, keys: &str) -> Result {
        Ok(self.channel.data_bytes(keys.to_owned()).await?)
    }

    /// The next piece of standard output, until the connection ends.
    pub async fn receive(&mut self) -> Option<impl AsRef<[u8]> + use<>> {
        loop {
            match self.channel.wait().await? {
                ChannelMsg::Data { data } => return Some(data),
                ChannelMsg::Close => return None,
                _ => {}
            }
        }
    }
}

/// What a command prints.
pub async fn output_of(server: SocketAddr, name: &str, command: &str) -> Result<String> {
    let (mut client, mut all) = (Client::run(server, name, Kind::Plain, command).await?, vec![]);
    while let Some(piece) = client.receive().await {
        all.extend(piece.as_ref());
    }
    Ok(String::from_utf8(all)?)
}
