//! What the club's own mail provider says of a mail's From address, in Authentication-Results (RFC 8601).

use super::headers::Headers;

/// Only the topmost field is our provider's. The sender could have written any other.
pub fn has_failed(headers: &Headers) -> bool {
    let Some(field) = headers.raw("authentication-results").next() else { return false };
    // The server's name is not skipped, since Microsoft leaves it out.
    without_remarks(&String::from_utf8_lossy(field).to_ascii_lowercase()).split(';').any(|result| {
        result.split_once('=').is_some_and(|(method, rest)| {
            // A method may carry a version, as in `dmarc/1`.
            method.split('/').next().map(str::trim) == Some("dmarc")
                && rest.split_whitespace().next() == Some("fail")
        })
    })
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
    fn only_the_topmost_field_counts() {
        let (pass, fail) = ("mx.test; dmarc=pass", "mx.test; dmarc=fail");
        assert!(fails(&[fail, pass]) && !fails(&[pass, fail]));
        assert!(!fails(&["mx.test; spf=pass", fail]) && !fails(&[]));
    }
}
