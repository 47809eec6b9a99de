//! The flags of `hotseat serve` that are for an operator.

use std::net::{IpAddr, SocketAddr};

use clap::Args;
use hotseat_content::{msg, text};
use ipnet::IpNet;

use super::{say, values};

#[derive(Args, Clone, Default)]
pub(crate) struct OperationArgs {
    #[arg(long, env = "HOTSEAT_TRUSTED_PROXY", hide_env = true, value_name = "CIDR", value_parser = networks, help = say(msg!("help-serve-trusted-proxy")))]
    pub trusted_proxy: Vec<Networks>,
    #[arg(long, value_name = "ADDR:PORT", value_parser = values::address, help = say(msg!("help-serve-metrics")))]
    pub metrics: Option<SocketAddr>,
    #[arg(long, env = "HOTSEAT_LOG", hide_env = true, value_name = "text|json", value_parser = is_json, help = say(msg!("help-serve-log")))]
    log: Option<bool>,
}

impl OperationArgs {
    pub(crate) fn json_log(&self) -> bool {
        self.log == Some(true)
    }
}

#[derive(Clone)]
pub(crate) struct Networks(pub Vec<IpNet>);

fn networks(value: &str) -> Result<Networks, String> {
    let network = |one: &str| {
        let parsed = one.parse().or_else(|_| one.parse::<IpAddr>().map(IpNet::from));
        parsed.map_err(|_| say(msg!("usage-network", typed = text::excerpt(one))))
    };
    let each = value.split([',', ' ']).filter(|one| !one.is_empty());
    each.map(network).collect::<Result<_, _>>().map(Networks)
}

fn is_json(value: &str) -> Result<bool, String> {
    // An empty variable is an unset one.
    if value.is_empty() {
        Ok(false)
    } else {
        values::one_of(value, &[("text", false), ("json", true)])
    }
}
