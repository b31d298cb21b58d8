use crate::mail::parse::{MembersError, members};

fn listed(bytes: &[u8]) -> Vec<String> {
    members(bytes)
        .unwrap()
        .iter()
        .map(|member| format!("{} {} {}", member.line, member.name, member.address))
        .collect()
}

#[test]
fn a_list_is_read_however_the_spreadsheet_laid_it_out() {
    for (text, line) in [
        ("Name,Email\nZoë Lee,Z@x.org\n", 2),
        ("\u{feff}E-MAIL ADDRESS;NAME\r\nz@x.org;Zoë Lee\r\n;\r\n", 2),
        (
            "Members 2027,,\nAsk sec@x.org,,\n\n,,\nNo.,Full name,e-mail\n\n1,\"Zoë\nLee\",z@x.org",
            7,
        ),
        ("Surname\tFirst name\tAddress\tEmail\rLee\tZoë\t4, Mill Lane\tz@x.org\r", 2),
        ("sep=;\nVorname;Name;E-Mail-Adresse\nZoë;Lee;z@x.org\n", 3),
        ("Zoë Lee,z@x.org\n", 1),
        ("Our club\n7,Zoë,Lee,z@x.org\n", 2),
        ("z@x.org, Zoë Lee\n", 1),
        ("Zoë Lee <z@x.org>\n", 1),
    ] {
        assert_eq!(listed(text.as_bytes()), [format!("{line} Zoë Lee z@x.org")], "{text}");
    }
}

#[test]
fn a_list_is_read_in_windows_encodings() {
    let text = "name\temail\r\nZoë\tz@x.org\r\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&utf16[..], &encoding_rs::WINDOWS_1252.encode(text).0] {
        assert_eq!(listed(bytes), ["2 Zoë z@x.org"]);
    }
}

#[test]
fn every_bad_row_is_named_by_its_line() {
    let fault =
        members(b"name,email\nAnna,a@x.org\nBen,ben\n\n,c@x.org\nDan,\nEve,A@x.org\n").unwrap_err();
    let expected = "line 3: \"ben\" is not a mail address\nline 5: there is no name for c@x.org\n\
                    line 6: there is no mail address\nline 7: a@x.org is also on line 2";
    assert_eq!(fault.to_string(), expected);
    assert!(members(b"Anna,anna\nBen,b@x.org\n").unwrap_err().to_string().starts_with("line 1:"));
}

#[test]
fn a_workbook_or_an_empty_list_is_refused() {
    assert_eq!(members(b"PK\x03\x04rest"), Err(MembersError::Workbook));
    assert_eq!(members(b"name,email\n"), Err(MembersError::Empty));
    assert_eq!(members(b""), Err(MembersError::Empty));
}
