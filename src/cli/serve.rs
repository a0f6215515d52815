use std::io::Write;
use std::net::SocketAddr;
use std::time::Duration;

use super::parse::whole;
use super::{Options, Result, remote, write_json};
use crate::host::Folders;
use crate::server::{self, Config};

const DAY: u64 = 24 * 60 * 60;

const EXAMPLES: &str = "\
Examples:
  arena serve                        Serve this machine, on port 2222
  arena serve --listen 0.0.0.0:2222  Serve other machines too
  ssh -t -p 2222 NAME@HOST           What a player types";

/// Let others play over SSH, with a lobby and ratings
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The address and port; port 0 takes a free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:2222", value_parser = address)]
    listen: SocketAddr,

    /// Each side's time in a fight between people; every move adds 10 seconds
    #[arg(long, value_name = "SECONDS", default_value_t = 150, value_parser = whole(1..=DAY))]
    clock: u64,

    /// How long a seat waits for a player whose connection is lost
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = whole(0..=DAY))]
    grace: u64,

    /// How many players may be connected at once
    #[arg(long, value_name = "N", default_value_t = server::DEFAULT_SESSIONS)]
    #[arg(value_parser = whole(1..=1_000_000_usize))]
    max_sessions: usize,

    /// For tests: fights between people take seeds from N up, and their dice are no secret
    #[arg(long, value_name = "N", hide = true)]
    known_dice: Option<u64>,
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let numeric = text.trim().replacen("localhost:", "127.0.0.1:", 1);
    numeric.parse().map_err(|_| "give an IP address and a port, as in 0.0.0.0:2222 or [::]:2222")
}

pub fn run(args: Args, options: &Options, out: &mut dyn Write) -> Result {
    let config = Config {
        listen: args.listen,
        clock: Duration::from_secs(args.clock),
        grace: Duration::from_secs(args.grace),
        max_sessions: args.max_sessions,
        known_dice: args.known_dice,
        folder: Folders::find().data("server"),
        catalogue: options.catalogue()?,
        run: remote::run,
    };
    server::serve(config, |address, host_key| {
        match options.json {
            true => {
                write_json(out, &serde_json::json!({"listening": address, "host_key": host_key}))?
            }
            false => welcome(out, address, host_key)?,
        }
        Ok(out.flush()?)
    })
}

fn welcome(out: &mut dyn Write, address: SocketAddr, host_key: &str) -> Result {
    let (ip, port) = (address.ip(), address.port());
    let host = if ip.is_unspecified() { "HOST".to_owned() } else { ip.to_string() };
    writeln!(out, "Terminal Arena is listening on {address}. Send a friend this line:\n")?;
    writeln!(out, "    ssh -t -p {port} NAME@{host}\n")?;
    writeln!(out, "NAME is the name that they want. The host key is {host_key}.")?;
    if ip.is_unspecified() {
        writeln!(
            out,
            "HOST is this machine's name or address; a firewall must let port {port} in."
        )?;
    } else if ip.is_loopback() {
        writeln!(
            out,
            "Only this machine can connect. For others: arena serve --listen 0.0.0.0:{port}"
        )?;
    }
    Ok(writeln!(out, "Ctrl-C stops it. Unfinished fights wait for the next start.")?)
}
