//! The functions that signatures have beyond standard CEL.

use std::collections::HashMap;
use std::net::IpAddr;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use cel::common::types::DYN_TYPE;
use cel::common::value::{CowVal, Val};
use cel::{DeclarationError, Env, ExecutionError, Value};
use ipnet::IpNet;
use serde_json::Value as Json;
use x509_parser::prelude::{GeneralName, Pem};

use super::value::to_json;
use crate::model::time;

/// `None` when an argument is not what the function takes.
type Function = fn(&[Json]) -> Option<Value>;

const FUNCTIONS: [(&str, usize, Function); 7] = [
    ("epoch", 1, |args| time::parse(args[0].as_str()?).map(Value::Int)),
    ("quantity", 1, |args| args[0].as_f64().or_else(|| quantity(args[0].as_str()?)).map(Value::Float)),
    ("selects", 2, |args| Some(crate::index::selects(&args[0], &args[1]).into())),
    ("inCidr", 2, |args| {
        let pair = args[0].as_str()?.parse::<IpAddr>().ok().zip(args[1].as_str()?.parse::<IpNet>().ok());
        Some(pair.is_some_and(|(address, network)| network.contains(&address)).into())
    }),
    ("cidrsOverlap", 2, |args| {
        let pair = args[0].as_str()?.parse::<IpNet>().ok().zip(args[1].as_str()?.parse::<IpNet>().ok());
        Some(pair.is_some_and(|(a, b)| a.contains(&b) || b.contains(&a)).into())
    }),
    ("decode", 1, |args| Some(decode(args[0].as_str()?).into())),
    ("certificates", 1, |args| Some(certificates(args[0].as_str()?).into())),
];

pub fn declare(env: &mut Env) -> Result<(), DeclarationError> {
    FUNCTIONS.into_iter().try_for_each(|(name, arity, function)| {
        env.add_overload_with(name, name, (0..arity).map(|_| DYN_TYPE).collect::<Vec<_>>(), move |args| {
            let args: Vec<_> = args.iter().map(|arg| to_json(arg.as_ref())).collect();
            let value = function(&args)
                .ok_or_else(|| ExecutionError::function_error(name, "an argument has the wrong type or form"))?;
            Box::<dyn Val>::try_from(value).map(CowVal::Owned)
        })
    })
}

fn quantity(text: &str) -> Option<f64> {
    let number = text.trim_end_matches(char::is_alphabetic);
    let power =
        |letter: &str| ["K", "M", "G", "T", "P", "E"].iter().position(|known| *known == letter).map(|at| at as i32 + 1);
    let scale = match &text[number.len()..] {
        "" => 1.0,
        "n" => 1e-9,
        "u" => 1e-6,
        "m" => 1e-3,
        "k" => 1e3,
        suffix => match suffix.strip_suffix('i') {
            Some(letter) => 1024f64.powi(power(letter)?),
            None => 1000f64.powi(power(suffix)?),
        },
    };
    Some(number.parse::<f64>().ok()? * scale)
}

/// The text behind base64 or a `data:` URL; empty when there is none.
fn decode(text: &str) -> String {
    let bytes = match text.strip_prefix("data:").and_then(|url| url.split_once(',')) {
        Some((kind, data)) if kind.ends_with("base64") => BASE64_STANDARD.decode(data).unwrap_or_default(),
        Some((_, data)) => percent_encoding::percent_decode_str(data).collect(),
        None => BASE64_STANDARD.decode(text).unwrap_or_default(),
    };
    String::from_utf8_lossy(&bytes).into_owned()
}

fn certificates(text: &str) -> Vec<Value> {
    let pem = if text.contains("-----BEGIN") { text.to_owned() } else { decode(text) };
    let describe = |block: Pem| {
        let certificate = block.parse_x509().ok()?;
        let alternatives = certificate.subject_alternative_name().ok().flatten();
        let names = alternatives.iter().flat_map(|names| &names.value.general_names).filter_map(|name| match name {
            GeneralName::DNSName(name) => Some(name.to_string()),
            GeneralName::IPAddress(bytes) => {
                let address = <[u8; 4]>::try_from(*bytes)
                    .map(IpAddr::from)
                    .or_else(|_| <[u8; 16]>::try_from(*bytes).map(IpAddr::from));
                address.ok().map(|address| address.to_string())
            }
            _ => None,
        });
        let validity = certificate.validity();
        Some(Value::from(HashMap::from([
            ("subject", Value::from(certificate.subject().to_string())),
            ("names", names.collect::<Vec<_>>().into()),
            ("notBefore", validity.not_before.timestamp().into()),
            ("notAfter", validity.not_after.timestamp().into()),
            ("expires", time::rfc3339(validity.not_after.timestamp()).into()),
        ])))
    };
    Pem::iter_from_buffer(pem.as_bytes()).map_while(Result::ok).filter_map(describe).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn quantities() {
        for (text, value) in [("16Gi", 17_179_869_184.0), ("500m", 0.5), ("2k", 2000.0), ("1M", 1e6), ("1e3", 1000.0)] {
            assert_eq!(super::quantity(text), Some(value), "{text}");
        }
        assert_eq!(super::quantity("1Xi"), None);
    }
}
