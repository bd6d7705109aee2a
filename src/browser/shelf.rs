//! IndexedDB, where imported sets are kept in their compact form, by code.

use gloo::{events::EventListener, utils::window};
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

const DATABASE: &str = "dvn";
const STORE: &str = "sets";

/// Each set's code and bytes.
pub async fn all() -> Result<Vec<(String, Vec<u8>)>, String> {
    let both = |store: &IdbObjectStore| Ok(vec![store.get_all_keys()?, store.get_all()?]);
    let results = transact(IdbTransactionMode::Readonly, &both)
        .await
        .map_err(explain)?;
    let [codes, sets] = [0, 1].map(|at| Array::from(&results[at]));
    let entry = |(code, set): (JsValue, JsValue)| {
        (
            code.as_string().unwrap_or_default(),
            Uint8Array::new(&set).to_vec(),
        )
    };
    Ok(codes.iter().zip(sets.iter()).map(entry).collect())
}

pub async fn put(code: &str, bytes: &[u8]) -> Result<(), String> {
    let put = |store: &IdbObjectStore| {
        Ok(vec![
            store.put_with_key(&Uint8Array::from(bytes), &code.into())?,
        ])
    };
    transact(IdbTransactionMode::Readwrite, &put)
        .await
        .map(drop)
        .map_err(explain)
}

pub async fn remove(code: &str) -> Result<(), String> {
    let delete = |store: &IdbObjectStore| Ok(vec![store.delete(&code.into())?]);
    transact(IdbTransactionMode::Readwrite, &delete)
        .await
        .map(drop)
        .map_err(explain)
}

fn explain(error: JsValue) -> String {
    match error
        .dyn_ref::<DomException>()
        .map(DomException::name)
        .as_deref()
    {
        Some("QuotaExceededError") => "this browser's storage is full".into(),
        _ => "this browser's storage is blocked or unreadable".into(),
    }
}

type Requests<'a> = &'a dyn Fn(&IdbObjectStore) -> Result<Vec<IdbRequest>, JsValue>;

/// Waits for the whole transaction, since a full disk is reported only as it commits.
async fn transact(
    mode: IdbTransactionMode,
    requests: Requests<'_>,
) -> Result<Vec<JsValue>, JsValue> {
    let opening = window()
        .indexed_db()?
        .ok_or(JsValue::NULL)?
        .open_with_u32(DATABASE, 1)?;
    let _upgrade = EventListener::new(&opening, "upgradeneeded", {
        let opening = opening.clone();
        move |_| {
            drop(opening.result().and_then(|db| {
                db.unchecked_into::<IdbDatabase>()
                    .create_object_store(STORE)
            }))
        }
    });
    JsFuture::from(Promise::new(&mut |done, failed| {
        opening.set_onsuccess(Some(&done));
        opening.set_onerror(Some(&failed));
    }))
    .await?;
    let database: IdbDatabase = opening.result()?.unchecked_into();
    let transaction = database.transaction_with_str_and_mode(STORE, mode)?;
    database.close();
    let requests = requests(&transaction.object_store(STORE)?)?;
    let finished = JsFuture::from(Promise::new(&mut |done, failed| {
        transaction.set_oncomplete(Some(&done));
        transaction.set_onabort(Some(&failed));
    }));
    finished
        .await
        .map_err(|_| JsValue::from(transaction.error()))?;
    requests.iter().map(IdbRequest::result).collect()
}
