use super::*;

fn draft(address: &str, host: &str) -> Draft {
    Draft { address: address.into(), host: host.into(), ..Draft::default() }
}

#[test]
fn input_as_people_type_it_gives_the_same_account() {
    let clean = draft("ada@example.org", "imap.example.org").clean().unwrap();
    for address in [
        " Ada@Example.ORG\n",
        "\"L, Ada\" <ada@example.org>",
        "MAILTO:ada%40example.org?subject=x",
        "\u{FEFF}ada@example.org.",
    ] {
        for host in [
            " IMAP.example.org ",
            "imap.example.org:993",
            "imaps://imap.example.org/",
            "imaps://imap.example.org:993/INBOX",
            "imap.example.org.",
        ] {
            assert_eq!(draft(address, host).clean().unwrap(), clean, "{address:?} {host:?}");
        }
    }
    assert_eq!(Draft::from(&clean).clean().unwrap(), clean);
}

#[test]
fn hosts_of_every_shape_are_read() {
    for (typed, host, port, security) in [
        ("imap.bücher.example", "imap.xn--bcher-kva.example", 993, Security::Tls),
        ("2001:DB8:0::1", "2001:db8::1", 993, Security::Tls),
        ("[2001:db8::1]", "2001:db8::1", 993, Security::Tls),
        ("[::1]:143", "::1", 143, Security::Starttls),
        ("imap://example.org", "example.org", 143, Security::Starttls),
    ] {
        let server = draft("a@example.org", typed).clean().unwrap().server;
        assert_eq!((server.host.as_str(), server.port, server.security), (host, port, security));
    }
}

#[test]
fn a_pin_is_read_with_or_without_colons_in_either_case() {
    let written = ["AB"; 32].join(":");
    for typed in ["ab".repeat(32), written.to_lowercase(), format!("sha256 Fingerprint={written}\n")] {
        assert_eq!(clean_pin(&typed).unwrap().as_ref(), Some(&written));
    }
}

#[test]
fn bad_input_names_its_field() {
    let good = || draft("a@example.org", "example.org");
    for (draft, field) in [
        (draft("nobody", "example.org"), Field::Address),
        (draft("mailto:mailto:a@example.org", "example.org"), Field::Address),
        (draft("a@example.org, b@example.org", "example.org"), Field::Address),
        (draft("a@example.org", " "), Field::Host),
        (draft("a@example.org", "two words"), Field::Host),
        (draft("a@example.org", "https://example.org"), Field::Host),
        (draft("a@example.org", "example.org:0"), Field::Port),
        (Draft { port: "99999".into(), ..good() }, Field::Port),
        (Draft { port: "143".into(), ..draft("a@example.org", "example.org:993") }, Field::Port),
        (Draft { security: Some(Security::None), ..good() }, Field::Security),
        (Draft { user: "a\r\nb LOGOUT".into(), ..good() }, Field::User),
        (Draft { poll_interval: "4".into(), ..good() }, Field::PollInterval),
        (Draft { pin: "abc".into(), ..good() }, Field::Pin),
        (Draft { webmail: "file:///etc/passwd".into(), ..good() }, Field::Webmail),
        (Draft { folders: (0..51).map(|n| n.to_string()).collect(), ..good() }, Field::Folders),
    ] {
        assert_eq!(draft.clean().unwrap_err().field, Some(field), "{draft:?}");
    }
}

#[test]
fn a_number_is_never_taken_for_another_address() {
    let with = |host: &str, webmail: &str| {
        Draft { address: "a@example.org".into(), host: host.into(), webmail: webmail.into(), ..Draft::default() }
            .clean()
    };
    assert_eq!(with("192.168.001.010:993", "").unwrap().server.host, "192.168.1.10");
    assert!(with("993", "").unwrap_err().message.to_string().contains("looks like a port"));
    for host in ["10.1", "0x7f.0.0.1", "3232235777", "192.168.1.256"] {
        assert_eq!(with(host, "").unwrap_err().field, Some(Field::Host), "{host}");
    }
    assert_eq!(with("example.org", "192.168.001.010").unwrap_err().field, Some(Field::Webmail));
    assert_eq!(with("example.org", "192.168.1.10:8080").unwrap().webmail.unwrap(), "https://192.168.1.10:8080/");
    assert_eq!(with("example.org", "none").unwrap().webmail, None);
}
