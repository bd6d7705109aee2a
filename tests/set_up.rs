//! What `./dev` asks of the tools that it finds.
#![cfg(unix)]

use std::process::Command;

#[test]
fn a_wasm_opt_older_than_117_is_not_used() {
    for (version, is_used) in [("108", false), ("116 (version_116)", false), ("117", true)] {
        let script = format!(
            ". tools/install.sh; wasm-opt() {{ echo 'wasm-opt version {version}'; }}; has_wasm_opt"
        );
        let status = Command::new("bash").args(["-c", &script]).status().unwrap();
        assert_eq!(status.success(), is_used, "{version}");
    }
}
