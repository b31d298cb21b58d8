use super::{ListOptions, MemberList, MembersError, members};

fn read(bytes: &[u8]) -> Result<MemberList, MembersError> {
    members(bytes, &ListOptions::default())
}

fn lines(list: MemberList) -> Vec<String> {
    let members = list.members.iter().map(|it| format!("{} {} {}", it.line, it.name, it.address));
    members.chain(list.faults.iter().map(|(line, why)| format!("line {line}: {why}"))).collect()
}

fn listed(bytes: &[u8]) -> Vec<String> {
    lines(read(bytes).unwrap())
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
        ("\"Lee, Zoë\" <z@x.org>;\n", 1),
        ("Zoë Lee z@x.org\n", 1),
        ("Name,Email,Left handed,Former club\nZoë Lee,z@x.org,yes,Leeds 1998", 2),
        ("(1) Zoë Lee - 1850 / z@x.org\n", 1),
        ("1. Zoë Lee - z@x.org\n", 1),
        ("Zoë Lee: z@x.org\n", 1),
        ("Zoë Lee    1850   z@x.org\n", 1),
        ("To: Zoë\n Lee <z@x.org>\n", 1),
        ("Name,Email,Town,Second email\nZoë Lee,z@x.org,St Albans,y@x.org", 2),
        ("Name,Email,Parent name,Parent email\nZoë Lee,z@x.org,Jo Lee,j@x.org", 2),
        ("Name,Email,FIDE,Unsubscribed,Bounced\nZoë Lee,z@x.org,inactive,FAUX,0.0", 2),
        (
            "Timestamp,Email Address,What is your name?,Game\n2027/1/1,z@x.org,Zoë Lee,Double chess",
            2,
        ),
        ("z@x.org,Zoë,Lee\n", 1),
        ("First Name,Last Name,Display Name,Primary Email\nZoë,,Zoë Lee,z@x.org", 2),
        ("EMAIL,FNAME,LNAME,STATUS\nz@x.org,Zoë,Lee,subscribed\n", 2),
        (
            "First Name,Last Name,E-mail 1 - Label,E-mail 1 - Value\nZoë,Lee,* Home,z@x.org ::: y@x.org",
            2,
        ),
        ("Prénom,Deuxième prénom,Nom,Adresse de messagerie\nZoë,Ann,Lee,z@x.org", 2),
        ("Nombre,Apellidos,Dirección de correo electrónico\nZoë,Lee,z@x.org", 2),
        ("Příjmení;Jméno;Kontakt\nLee;Zoë;z@x.org", 2),
        ("Name,Surname,Parent's email,Player's email\nZoë Lee,Lee,p@x.org,z@x.org", 2),
        ("Member,Name,Mail\nM17,\"Lee, Zoe\u{308}\",z@x.org", 2),
        ("Who,Town,Where\nZoë Lee,Leeds,z@x.org", 2),
        ("Secretary:,sec@x.org\nName,Email\nZoë Lee,z@x.org\nName,Email\n", 3),
    ] {
        assert_eq!(listed(text.as_bytes()), [format!("{line} Zoë Lee z@x.org")], "{text}");
    }
}

#[test]
fn the_recipients_of_a_mail_are_a_list() {
    let expected = ["1 Anna a@x.org", "1 Ben Cole b@x.org", "1 Dev Gill d@x.org"];
    assert_eq!(listed(b"Anna <a@x.org>, \"Cole, Ben\" <b@x.org>; Gill, Dev <d@x.org>"), expected);
}

#[test]
fn a_heading_is_no_name_and_a_recipient_without_one_is_named() {
    let found = listed(b"To: Anna <a@x.org>, b@x.org\nCc: Dev Gill <d@x.org>");
    assert_eq!(
        found,
        ["1 Anna a@x.org", "2 Dev Gill d@x.org", "line 1: there is no name for b@x.org"]
    );
}

#[test]
fn a_line_that_lacks_its_comma_is_not_said_to_lack_an_address() {
    let found = listed(b"Ben Cole, b@x.org\nAnna Berg a@x.org\nDev Gill, d@x.org");
    assert_eq!(
        found[2],
        "line 2: the mail address is not in the same column as on the other lines"
    );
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
fn a_short_list_in_an_old_encoding_is_detected_or_named() {
    let czech = encoding_rs::WINDOWS_1250
        .encode("Jméno;E-mail\nJiří Dvořák;j@x.org\nŠárka Růžičková;s@x.org")
        .0;
    assert_eq!(listed(&czech), ["2 Jiří Dvořák j@x.org", "3 Šárka Růžičková s@x.org"]);
    let russian = encoding_rs::WINDOWS_1251.encode("Фамилия;Имя;Почта\nИванов;Пётр;p@x.org").0;
    assert_eq!(listed(&russian), ["2 Пётр Иванов p@x.org"]);
    let options = ListOptions { encoding: Some(encoding_rs::MACINTOSH), ..Default::default() };
    assert_eq!(lines(members(b"Zo\x91,z@x.org", &options).unwrap()), ["1 Zoë z@x.org"]);
}

#[test]
fn every_bad_row_is_named_by_its_line() {
    let list =
        b"email,name\na@x.org,Anna\nben,Ben\n\nc@x.org,\n,Dan\nA@x.org,Eve\nf@x.org,Fox, Fay\n\
                 j@x.org,Ji?i\ng@x.org,\"Gil\nh@x.org,Hal\n";
    let expected = [
        "2 Anna a@x.org",
        "line 3: \"ben\" is not a mail address",
        "line 5: there is no name for c@x.org",
        "line 6: there is no mail address",
        "line 7: a@x.org is also on line 2",
        "line 8: \"Fay\" is beyond the last heading",
        "line 9: letters are lost",
        "line 10: a quotation mark is not closed",
    ];
    let found = listed(list);
    assert_eq!(found.len(), expected.len());
    found.iter().zip(expected).for_each(|(found, it)| assert!(found.starts_with(it), "{found}"));
    assert!(listed(b"Anna,anna\nBen,b@x.org\n")[1].starts_with("line 1:"));
}

#[test]
fn columns_that_could_be_mistaken_must_be_named() {
    let list = b"Kin,Called,Parent,Child,Born\nLee,Zoe,p@x.org,z@x.org,1990\n";
    let mut options = ListOptions::default();
    let unsure = |options: &ListOptions| members(list, options).unwrap_err().to_string();
    assert!(unsure(&options).contains("\"Parent\", \"Child\" with --address-column"));
    options.address = Some("child".into());
    assert!(unsure(&options).contains("--name-column"));
    options.name = vec!["B".into(), "1".into()];
    let read = members(list, &options).unwrap();
    assert_eq!(read.layout.ignored_columns, ["\"Parent\"", "\"Born\""]);
    assert_eq!(lines(read), ["2 Zoe Lee z@x.org"]);
    options.wants_ratings = true;
    assert!(unsure(&options).contains("--rating-column"));
    options.rating = Some("Elo".into());
    assert!(unsure(&options).contains("no column \"Elo\""));
}

#[test]
fn a_rating_is_read_however_its_number_is_written() {
    let options = ListOptions { wants_ratings: true, ..Default::default() };
    let rating = |cell: &str| {
        let list =
            format!("Name;FIDE ID;FIDE rating;Mail\nA;1234;1500;a@x.org\nB;2345;{cell};b@x.org");
        members(list.as_bytes(), &options).unwrap().members.get(1).map(|member| member.rating)
    };
    for cell in ["1850", "1,850", "1.850", "1 850", "1850.0", "1.850,00", "1850P", "1850-45"] {
        assert_eq!(rating(cell), Some(Some(1850.0)), "{cell}");
    }
    for cell in ["", "-", "0", "Unrated"] {
        assert_eq!(rating(cell), Some(None), "{cell}");
    }
    for cell in ["150", "18500", "1.85", "-1850", "1800-1900", "strong", "1e3"] {
        assert_eq!(rating(cell), None, "{cell}");
    }
}

#[test]
fn a_town_a_lost_letter_or_a_first_row_with_no_address_is_not_taken_in_silence() {
    let towns = read("Bonn;Anna Berg;a@x.org\nKöln;Ben Cole;b@x.org".as_bytes());
    assert!(matches!(towns, Err(MembersError::WhichColumn { .. })), "{towns:?}");
    for text in
        ["Anna Berg,Unbekannt\nBen Cole,b@x.org", "Fritz M\u{81}ller,f@x.org\nBen Cole,b@x.org"]
    {
        assert_eq!(read(text.as_bytes()).unwrap().faults.len(), 1, "{text}");
    }
}

#[test]
fn a_broken_workbook_or_an_empty_list_is_refused() {
    assert!(matches!(read(b"PK\x03\x04rest"), Err(MembersError::Workbook(_))));
    assert_eq!(read(b"name,email\n"), Err(MembersError::Empty));
    assert_eq!(read(b""), Err(MembersError::Empty));
    assert!(matches!(read(b"A\0,\0a\0@\0x\0.\0o\0"), Err(MembersError::NotText(_))));
}

#[test]
fn address_books_and_lists_of_recipients_are_read() {
    for text in [
        "z@x.org (Zoë Lee)",
        "'Zoë Lee' <z@x.org>;",
        "BEGIN:VCARD\r\nFN:Zoë\r\n  Lee\r\nEMAIL:old@x.org\r\nitem1.EMAIL;type=pref:z@x.org\r\nEND:VCARD",
        "begin:vcard\nN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Lee;Zo=C3=\n=AB;;;\nEMAIL:z@x.org\nend:vcard",
    ] {
        assert_eq!(listed(text.as_bytes()), ["1 Zoë Lee z@x.org"], "{text}");
    }
}

#[test]
fn a_workbook_is_read_from_its_only_sheet_with_addresses() {
    for file in ["members.xlsx", "members.ods"] {
        let bytes =
            std::fs::read(format!("{}/tests/data/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let list =
            members(&bytes, &ListOptions { wants_ratings: true, ..Default::default() }).unwrap();
        assert_eq!(list.members[0].rating, Some(1850.0));
        assert_eq!(lines(list), ["4 Zoë Lee z@x.org", "5 Jiří Dvořák j@x.org"], "{file}");
    }
}

#[test]
fn what_a_workbook_strikes_out_or_keeps_on_a_hidden_sheet_is_no_member() {
    let bytes = include_bytes!("../../../tests/data/members-struck.xlsx");
    let list = read(bytes).unwrap();
    assert_eq!(list.gone, [(3, "Al Cole is struck out".into())]);
    assert_eq!(lines(list), ["2 Zoë Lee z@x.org", "4 Jo Berg j@x.org"]);
    let hidden = members(bytes, &ListOptions { sheet: Some("old".into()), ..Default::default() });
    assert_eq!(lines(hidden.unwrap()), ["1 Di Marsh d@x.org"]);
}

#[test]
fn two_lists_side_by_side_are_refused_unless_both_columns_are_named() {
    let rows = "Zoë Lee,z@x.org,,Al Cole,a@x.org\nJo Berg,j@x.org,,,\n";
    for headings in ["", "Name,Email,,Name,Email\n", "Name,Email,,Juniors,Her email\n"] {
        let text = format!("{headings}{rows}");
        assert_eq!(
            read(text.as_bytes()),
            Err(MembersError::TwoLists { one: 2, other: 5 }),
            "{text}"
        );
        let options =
            ListOptions { name: vec!["D".into()], address: Some("E".into()), ..Default::default() };
        assert_eq!(members(text.as_bytes(), &options).unwrap().members[0].name, "Al Cole");
    }
}

#[test]
fn a_status_is_taken_or_named() {
    for (heading, present, gone) in [
        ("Status", "subscribed", "Unsubscribed"),
        ("Notes", "plays the Sicilian", "banned"),
        ("Active?", "yes", "no"),
        ("Resigned", "", "2026-05-01"),
        ("Deceased", "-", "✓"),
        ("DWZ", "inaktiv", "verstorben"),
    ] {
        let text =
            format!("Name,Email,{heading}\nZoë Lee,z@x.org,{present}\nAl Cole,a@x.org,{gone}");
        let list = read(text.as_bytes()).unwrap();
        assert_eq!(list.gone, [(3, format!("Al Cole is marked \"{gone}\" in \"{heading}\""))]);
        assert_eq!(lines(list), ["2 Zoë Lee z@x.org"]);
    }
    let unknown = listed(b"Name,Email,Status\nAl Cole,a@x.org,pending");
    assert!(unknown[0].contains("\"pending\" in \"Status\""), "{unknown:?}");
    for row in ["Al Cole,a@x.org,was banned in 2020", "Al Cole †,a@x.org,"] {
        assert_eq!(
            read(format!("Name,Email,Notes\n{row}").as_bytes()).unwrap().faults.len(),
            1,
            "{row}"
        );
    }
}

#[test]
fn whatever_may_say_that_someone_has_gone_is_not_passed_over() {
    for (heading, cell) in [
        ("Date of death", "2026-05-01"),
        ("Opted out of email", "yes"),
        ("Deceased", "*"),
        ("Suspended", "for a while"),
        ("Status", "✗"),
        ("Status", "2"),
        ("Status", "N/A"),
        ("Has left", "yes"),
        ("Member", "none"),
        ("Notes", "died in March"),
        ("Notes", "do not email please"),
    ] {
        let found = listed(format!("Name,Email,{heading}\nAl Cole,a@x.org,{cell}").as_bytes());
        assert!(found[0].contains("it is not clear what"), "{found:?}");
    }
}

#[test]
fn one_odd_recipient_costs_no_other_his_name_or_his_place() {
    let found = listed(b"Anna Berg (a@x.org) <a@x.org>; Ben Cole <b@x.org>; Committee");
    assert_eq!(
        found,
        ["1 Anna Berg a@x.org", "1 Ben Cole b@x.org", "line 1: there is no mail address"]
    );
    assert_eq!(
        listed(b"From: s@x.org\nTo: Chris 1985 c@x.org\n  4 Knights k@x.org")[..2],
        ["2 Chris 1985 c@x.org", "2 4 Knights k@x.org"]
    );
    assert_eq!(listed(b"Anna: a@x.org\nBen: b@x.org"), ["1 Anna a@x.org", "2 Ben b@x.org"]);
}

#[test]
fn cards_from_joined_files_stay_apart() {
    let card = |name: &str| {
        format!(
            "BEGIN:VCARD\nFN:{name}\nEMAIL;PREF=2:x@x.org\nEMAIL;PREF=1:{name}@x.org\nEND:VCARD"
        )
    };
    let found =
        listed(format!("{}\n\u{feff}{}{}", card("anna"), card("ben"), card("cleo")).as_bytes());
    assert_eq!(found, ["1 anna anna@x.org", "6 ben ben@x.org", "10 cleo cleo@x.org"]);
}

#[test]
fn nobody_comes_in_whom_another_line_calls_a_former_member() {
    for (text, fault) in [
        ("Al Cole,a@x.org,active\nAl Cole,a@x.org,unsubscribed", "line 3: line 4 says"),
        ("Former members,,\nAl Cole,a@x.org,", "line 4: line 3 says"),
        ("Resigned players,,\nAl Cole,a@x.org,", "line 4: line 3 says"),
        ("#REF!,a@x.org,active", "line 3: there are stray marks"),
    ] {
        let found =
            listed(format!("Name,Email,Status\nBen Gill,b@x.org,active\n{text}").as_bytes());
        assert_eq!(found[0], "2 Ben Gill b@x.org");
        assert!(found.iter().any(|it| it.starts_with(fault)), "{found:?}");
        assert!(!found.iter().any(|it| it.ends_with("a@x.org")), "{found:?}");
    }
}

#[test]
fn a_note_on_one_person_says_nothing_of_those_below() {
    let found = listed(b"Name,Email\nBob Ray (address bounced),\nAl Cole,a@x.org");
    assert_eq!(found[0], "3 Al Cole a@x.org");
}
