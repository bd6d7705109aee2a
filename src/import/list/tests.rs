use super::{line::MAX_ENTRIES, *};
use crate::engine::cards::{CardSet, Pack, builtin};
use crate::engine::rng::Rng;
use crate::import::ReadError;
use crate::import::tests::{mutations, small_set};
use crate::words;
use std::rc::Rc;

fn sets() -> Vec<Rc<CardSet>> {
    vec![builtin::set(), Rc::new(small_set())]
}

fn lines(bytes: &[u8]) -> Result<Vec<Line>, ReadError> {
    read(&decode(bytes)?, &sets(), &[])
}

/// What was found, with `?` before what was not.
fn summary(bytes: &[u8]) -> String {
    let word = |line: &Line| match &line.reading {
        Reading::Found(card) => Some(format!("{} {}", line.count, card.name())),
        Reading::LeftOut(_) => None,
        _ => Some(format!("?{}", line.typed)),
    };
    lines(bytes)
        .unwrap()
        .iter()
        .filter_map(word)
        .collect::<Vec<_>>()
        .join("; ")
}

const SAME_LIST: [&str; 22] = [
    "# from Scryfall\n\n[{\"name\":\"Barley Farmer\",\"count\":2},{\"name\":\"Widow's Cordial\"}]",
    "// mine\n<?xml version=\"1.0\"?><Deck><Cards Quantity=\"2\" Name=\"Barley Farmer\"/><Cards Name=\"Widow's Cordial\"/></Deck>",
    "```csv\nQty,Name\n2E+00,Barley Farmer\n1,Widow's Cordial\n```",
    "２ Ｂarley Farmer\nWidow's Cordial",
    "My report\n\nName\n2 Barley Farmer\nWidow's Cordial",
    "About\nName Wolves\n\nDeck\n2 Barley Farmer (HOL) 27\n\nSideboard\n1 Widow's Cordial (HOL) 3\n",
    "2 Barley Farmer / Harvest Howl (HOL) 27 *F*\r\n\r\nSIDEBOARD:\r\n1 Widow's Cordial",
    "2x Barley Farmer // Harvest Howl (hol) 27 [Creature] ^Have,#37d67a^\n1x Granary Rat [Maybeboard{noDeck}]\n1x Widow's Cordial",
    "[metadata]\nName=Wolves\n[Main]\n2 Barley Farmer|HOL|1\n[Sideboard]\n1 Widow's Cordial|HOL\n[Planes]\n",
    "# my pack\nharvest howl x2\n\n  WIDOW’S CORDIAL \n# maybeboard\nGranary Rat\n",
    "Creatures (2)\n- 2 x Barley\u{a0}Farmer\r• Widows cordial",
    "1. 2 Barley Farmer\n2. Widow's Cordial",
    "2,Barley Farmer,,\n1,\"Widow's Cordial\",,",
    "Barley Farmer\t2\nWidow's Cordial\t1",
    "\u{feff}Name\n\"2 Barley Farmer\"\nWidow's Cordial\n",
    "Count,Tradelist Count,Name\n2,9,Barley Farmer\n1,0,Widow's Cordial\n0,0,Granary Rat",
    "My pool;;\n;;\nCard;Qty;Price\nBarley Farmer;2,0;1,50\nWidow's Cordial;;0\nTotal;3;\n",
    "sep=\t\nname\tQuantity\tmaybeboard\nBarley Farmer\t2\tfalse\nGranary Rat\t1\tTRUE\nWidow's Cordial\t1\t\n",
    "<?xml version=\"1.0\"?><Deck><Cards Quantity=\"2\" Name=\"Barley Farmer\"/><Cards Quantity=\"1\" Name=\"Widow&apos;s Cordial\"/></Deck>",
    "<cockatrice_deck><comments>2 Granary Rat</comments><zone name=\"main\"><card number=\"2\" name=\"Barley Farmer\"/><card name=\"Widow's Cordial\"/></zone><zone name=\"tokens\"><card name=\"Wolf\"/></zone></cockatrice_deck>",
    r#"{"object":"list","data":[{"name":"Barley Farmer // Harvest Howl","quantity":2},{"name":"Widow's Cordial"}]}"#,
    r#"[{"name":"Barley Farmer","count":2},{"name":"Widow's Cordial"}]"#,
];

#[test]
fn every_form_of_one_list_reads_the_same() {
    for text in SAME_LIST {
        let utf16: Vec<u8> = text
            .trim_start_matches('\u{feff}')
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        assert_eq!(
            summary(text.as_bytes()),
            "2 Barley Farmer; 1 Widow's Cordial",
            "{text}"
        );
        assert_eq!(
            summary(&[&[0xff, 0xfe], &utf16[..]].concat()),
            "2 Barley Farmer; 1 Widow's Cordial",
            "{text}"
        );
    }
}

#[test]
fn awkward_names_are_found_and_tokens_are_not() {
    let text = "lim dul's aether\nLim-Du\u{302}l's Æther\n1996 Champion (Old)\n2 1996 Champion (Old) (TST) 4\nCold\nHot/Cold\nStomp\nWolf\nWhole";
    assert_eq!(
        summary(text.as_bytes()),
        "1 Lim-Dûl's Æther; 1 Lim-Dûl's Æther; 1 1996 Champion (Old); 2 1996 Champion (Old); 1 Hot // Cold; 1 Hot // Cold; 1 Giant; ?Wolf; ?Whole"
    );
    assert_eq!(
        summary(b"Widow\x92s Cordial\nLim-D\xfbl's \xc6ther"),
        "1 Widow's Cordial; 1 Lim-Dûl's Æther"
    );
}

#[test]
fn a_misspelling_is_offered_a_name_but_never_given_it() {
    let text = "Name,Qty\n\nGranery Rat,2\n";
    let unknown = Line {
        number: 3,
        count: 2,
        typed: "Granery Rat".into(),
        reading: Reading::Unknown(vec!["Granary Rat".into()]),
    };
    assert_eq!(lines(text.as_bytes()), Ok(vec![unknown]));
    let accepted = read(
        text,
        &sets(),
        &[("Granery Rat".into(), "Granary Rat".into())],
    )
    .unwrap();
    assert_eq!(cards(&accepted).count(), 2);
}

#[test]
fn a_doubtful_count_is_a_fault_on_its_line() {
    for text in [
        "Name;Qty\nGranary Rat;1.000",
        "Name,Qty\nGranary Rat,two",
        "Qty,Name\n#N/A,Granary Rat",
        "\n-1 Granary Rat",
        "\n1.5 Granary Rat",
        "\n99999999999 Granary Rat",
    ] {
        let found = lines(text.as_bytes()).unwrap();
        assert!(
            matches!(
                found[..],
                [Line {
                    number: 2,
                    reading: Reading::Faulty(_),
                    ..
                }]
            ),
            "{found:?}"
        );
    }
}

#[test]
fn a_line_that_only_looks_like_a_comment_is_never_dropped_silently() {
    assert_eq!(
        summary(b"No,Name\n#12,Granary Rat\n# sold, Rafter Bat"),
        "1 Granary Rat"
    );
    assert_eq!(summary(b"Name,Qty\n#REF!,1"), "?#REF!");
    assert_eq!(
        summary(b"Name,Qty\n#Granary Rat,1\nRafter Bat,1"),
        "1 Rafter Bat"
    );
    let found = lines(b"# mine\n#12 Granary Rat\nRafter Bat").unwrap();
    assert!(matches!(
        found[..],
        [
            Line {
                number: 2,
                reading: Reading::LeftOut(_),
                ..
            },
            _
        ]
    ));
}

#[test]
fn one_page_of_a_search_says_that_there_are_more() {
    let found = lines(br#"{"has_more":true,"data":[{"name":"Granary Rat"}]}"#).unwrap();
    assert_eq!(found[1].reading, Reading::LeftOut(LeftOut::LaterPages));
    assert_eq!(words::lists::subject(&found[1]), "Later pages");
}

#[test]
fn a_bad_list_is_refused_with_its_cause() {
    for (text, cause) in [
        ("\n".into(), "empty"),
        ("# only a comment".into(), "names no cards"),
        ("<Deck><Cards Name=\"A\"".into(), "cut short"),
        ("<a b='/>'>".repeat(100_000), "nested more than 64"),
        ("{\"data\":[{\"name\":".into(), "cut short"),
        (
            "Name,Qty\n\"Granary Rat,1\nRafter Bat,1\n".into(),
            "never closed",
        ),
        ("Name,Qty,Qty\nGranary Rat,1,2".into(), "two of its columns"),
        ("Rat\n".repeat(MAX_ENTRIES + 9), "more than 100000 entries"),
    ] {
        let refusal = lines(String::as_bytes(&text)).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal:?} should say {cause:?}");
    }
}

#[test]
fn a_written_list_reads_back() {
    for seed in 0..30 {
        let rng = &mut Rng::new(seed);
        let mut pack: Pack = sets()
            .iter()
            .flat_map(|set| [set.open(rng), set.open(rng)].concat())
            .filter(|c| c.is_playable())
            .collect();
        let mut again: Pack = cards(&lines(write(&pack).as_bytes()).unwrap())
            .cloned()
            .collect();
        [&mut pack, &mut again]
            .into_iter()
            .for_each(|cards| cards.sort_by_key(|card| card.name().to_owned()));
        assert_eq!(again, pack);
    }
}

#[test]
fn a_mangled_list_is_refused_or_read_within_its_bounds() {
    let sets = [Rc::new(small_set())];
    for sample in SAME_LIST {
        mutations(sample.as_bytes(), 300, |bytes| {
            let found = decode(bytes)
                .and_then(|text| read(&text, &sets, &[]))
                .unwrap_or_default();
            assert!(
                found
                    .iter()
                    .all(|line| line.number >= 1 && line.count <= MAX_COUNT)
            );
        });
    }
}
