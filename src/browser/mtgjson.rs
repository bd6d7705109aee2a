//! Where MTGJSON keeps its files.

pub const SET_LIST: &str = "https://mtgjson.com/api/v5/SetList.json";

pub fn set_url(code: &str) -> String {
    // Windows reserves the file name CON.
    let file = if code == "CON" { "CON_" } else { code };
    format!(
        "https://mtgjson.com/api/v5/{}.json",
        js_sys::encode_uri_component(file)
    )
}
