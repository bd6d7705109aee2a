use super::{Invite, read_relays};

#[test]
fn hivemq_is_no_default_even_of_an_invitation_from_the_first_release() {
    let defaults = read_relays("", true).unwrap();
    assert!(defaults.len() == 2 && !defaults.concat().contains("hivemq"));
    let mut relays = defaults.clone();
    relays.insert(1, "wss://broker.hivemq.com:8884/mqtt".into());
    assert_eq!(
        Invite {
            key: [0; 16],
            relays
        }
        .usable_relays(),
        defaults
    );
}
