//! What the club's own mail provider says of a mail's From address, in Authentication-Results (RFC 8601).

use std::net::IpAddr;

use mail_parser::parsers::MessageStream;
use mail_parser::{Host, Received};

use super::headers::Headers;

/// The first verdict among the fields that our provider wrote. The sender's side could have written any other.
pub fn has_failed(headers: &Headers) -> bool {
    if !headers.has("authentication-results") {
        return false;
    }
    let route = Route::of(headers);
    let mut nearest = None;
    let verdict = headers.placed("authentication-results").find_map(|(place, field)| {
        let field = without_remarks(&String::from_utf8_lossy(field).to_ascii_lowercase());
        // Microsoft leaves its name out.
        let name = field.split([';', ' ', '\t', '\r', '\n']).find(|word| !word.is_empty());
        let writer = name.filter(|name| !name.contains('=')).map(organisation);
        let is_named = |side: &[String]| writer.as_ref().is_some_and(|it| side.contains(it));
        // iCloud writes below its own Received field, and under another name than that has.
        let is_near = place < route.entry
            || (place < route.before && writer.is_some() && !is_named(&route.theirs));
        let is_ours =
            is_named(&route.ours) || (is_near && *nearest.get_or_insert(writer.clone()) == writer);
        dmarc_result(&field).filter(|_| is_ours).map(|result| result == "fail")
    });
    verdict.unwrap_or(false)
}

fn dmarc_result(field: &str) -> Option<&str> {
    let results = field.split(';').filter_map(|result| result.split_once('='));
    // A method may carry a version, as in `dmarc/1`.
    let mut dmarc =
        results.filter(|(method, _)| method.split('/').next().map(str::trim) == Some("dmarc"));
    dmarc.next()?.1.split_whitespace().next()
}

fn organisation(host: &str) -> String {
    let host = host.trim_end_matches('.').to_ascii_lowercase();
    psl::domain_str(&host).unwrap_or(&host).to_owned()
}

/// The servers that a mail passed, as its Received fields show them.
struct Route {
    ours: Vec<String>,
    theirs: Vec<String>,
    /// The places of the field that records its entry from outside, and of the one for the step before.
    entry: usize,
    before: usize,
}

impl Route {
    fn of(headers: &Headers) -> Self {
        let mut route =
            Self { ours: Vec::new(), theirs: Vec::new(), entry: usize::MAX, before: usize::MAX };
        for (place, field) in headers.placed("received") {
            let parsed = MessageStream::new(field).parse_received();
            let Some(step) = parsed.as_received() else { continue };
            let named = |host: &Option<Host>| match host {
                Some(Host::Name(name)) => Some(organisation(name)),
                _ => None,
            };
            let from = [named(&step.from), step.from_iprev.as_deref().map(organisation)];
            if place > route.entry {
                route.before = route.before.min(place);
                route.theirs.extend(named(&step.by));
                continue;
            }
            route.ours.extend(named(&step.by));
            if is_from_outside(step) && !from.iter().flatten().any(|it| route.ours.contains(it)) {
                route.entry = place;
                route.theirs.extend(from.into_iter().flatten());
            }
        }
        route
    }
}

fn is_from_outside(step: &Received) -> bool {
    match (step.from_ip, &step.from) {
        (Some(IpAddr::V4(ip)), _) => !(ip.is_private() || ip.is_loopback()),
        (Some(IpAddr::V6(ip)), _) => {
            !(ip.is_unique_local() || ip.is_loopback() || ip.is_unicast_link_local())
        }
        (None, from) => matches!(from, Some(Host::Name(name)) if name.contains('.')),
    }
}

/// Comments and quoted strings become spaces. They may repeat what the sender wrote, or what another server found.
fn without_remarks(field: &str) -> String {
    let (mut kept, mut depth, mut is_quoted) = (String::new(), 0_usize, false);
    let mut chars = field.chars();
    while let Some(c) = chars.next() {
        let is_in_remark = is_quoted || depth > 0;
        match c {
            '\\' if is_in_remark => drop(chars.next()),
            '"' if depth == 0 => is_quoted = !is_quoted,
            '(' if !is_quoted => depth += 1,
            ')' if depth > 0 => depth -= 1,
            _ => {}
        }
        kept.push(if is_in_remark || is_quoted || depth > 0 { ' ' } else { c });
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fails(fields: &[&str]) -> bool {
        let raw: String =
            fields.iter().map(|field| format!("Authentication-Results: {field}\r\n")).collect();
        has_failed(&Headers::split(raw.as_bytes()).0)
    }

    #[test]
    fn a_failure_is_found_however_it_is_laid_out() {
        for field in [
            "mx.test; dmarc=fail (p=QUARANTINE) header.from=club.test",
            "spf=none (sender IP is 192.0.2.1)\r\n smtp.mailfrom=a.test;dmarc=fail action=none",
            "dmarc=fail action=oreject header.from=club.test;compauth=fail reason=000",
            "mx.test;\r\n\tDMARC=Fail(p=REJECT);",
            "mx.test 1; (why) dmarc / 1 = (it is) fail",
            r#"mx.test; spf=pass (a "quote) smtp.mailfrom="(\""@a.test; dmarc=fail"#,
        ] {
            assert!(fails(&[field]), "{field}");
        }
    }

    #[test]
    fn other_results_comments_and_quoted_strings_are_no_failure() {
        for field in [
            "",
            "mx.test; none",
            "mx.test; spf=fail; dkim=fail; dmarc=pass",
            "mx.test; dmarc=temperror; x-dmarc=fail; dmarc=failover",
            "mx.test; arc=pass (i=1 (nested); dmarc=fail ); dmarc=pass",
            r"mx.test; arc=pass (\); dmarc=fail )",
            r#"mx.test; spf=pass smtp.mailfrom="\"; dmarc=fail "@a.test"#,
            "mx.test; spf=pass smtp.mailfrom=dmarc=fail",
            "mx.test; spf=pass (never closed; dmarc=fail",
        ] {
            assert!(!fails(&[field]), "{field}");
        }
    }

    #[test]
    fn the_first_verdict_under_one_name_counts() {
        let (pass, fail) = ("mx.club.test; dmarc=pass", "mx.club.test; dmarc=fail");
        assert!(fails(&[fail, pass]) && !fails(&[pass, fail]) && !fails(&[]));
        assert!(fails(&["mx.club.test; spf=pass", "mx.club.test; arc=none", fail]));
        assert!(!fails(&["mx.club.test; spf=pass", "box.home.test; dmarc=fail"]));
    }

    #[test]
    fn only_the_receiving_providers_fields_count() {
        let inside = "Received: from mx3 ([10.2.2.2]) by store.internal with LMTP";
        let entry = |by| {
            format!("Received: from box.home.co.uk (box.home.co.uk [192.0.2.1]) by {by} (Postfix)")
        };
        let (ours, nameless) = (entry("mx.club.co.uk"), entry("smtpin-60"));
        let first = "Received: from phone ([198.51.100.7]) by box.home.co.uk with ESMTPSA";
        for (fields, fails) in [
            (vec![inside, "mx.club.co.uk; arc=none", "mx.club.co.uk; dmarc=fail", &ours], true),
            (
                vec![
                    &nameless,
                    "bimi.icloud.com; bimi=skipped",
                    "dmarc.icloud.com; dmarc=fail",
                    first,
                ],
                true,
            ),
            (vec![inside, "spf=none; dmarc=fail action=none", &ours], true),
            (vec![&ours, "box.home.co.uk; dmarc=pass", first, "mx.club.co.uk; dmarc=fail"], true),
            (vec![inside, &ours, "box.home.co.uk; dmarc=fail", first], false),
            (vec![&ours, "dkim=none; dmarc=fail", first], false),
            (vec![&ours, first, "elsewhere.test; dmarc=fail"], false),
        ] {
            let name = |field: &str| {
                if field.starts_with("Received") { "" } else { "Authentication-Results: " }
            };
            let raw: String =
                fields.iter().map(|field| format!("{}{field}\r\n", name(field))).collect();
            assert_eq!(has_failed(&Headers::split(raw.as_bytes()).0), fails, "{raw}");
        }
    }
}
