//! IndexedDB: one database for the sets, and one for games, results, drafts and tables. They are
//! apart because a tab of the first release could not open its own after an upgrade.

use crate::session::StorageFault;
use crate::session::library::{Contents, Key, Write};
use futures::future::{join_all, try_join, try_join_all};
use js_sys::Uint8Array;
use rexie::{ObjectStore, Rexie, Store, Transaction, TransactionMode};
use wasm_bindgen::JsValue;

struct Schema {
    name: &'static str,
    stores: &'static [&'static str],
}

const SETS: &str = "sets";
const GAMES: &str = "games";
const OTHERS: &str = "others";
const SET_DATABASE: Schema = Schema {
    name: "dvn",
    stores: &[SETS],
};
const LIBRARY_DATABASE: Schema = Schema {
    name: "dvn-library",
    stores: &[GAMES, OTHERS],
};

impl From<rexie::Error> for StorageFault {
    fn from(_: rexie::Error) -> Self {
        Self::Blocked
    }
}

pub async fn contents() -> Result<Contents, StorageFault> {
    let transaction = begin(LIBRARY_DATABASE, TransactionMode::ReadOnly).await?;
    let (games, others) = (transaction.store(GAMES)?, transaction.store(OTHERS)?);
    let game_keys = async { Ok(games.get_all_keys(None, None).await?) };
    let (games, others) = try_join(game_keys, entries(&others)).await?;
    let key = |key: JsValue| Key::parse(&key.as_string()?);
    let entry = |(name, text): (JsValue, JsValue)| Some((key(name)?, text.as_string()?));
    Ok(Contents {
        games: games.into_iter().filter_map(key).collect(),
        others: others.into_iter().filter_map(entry).collect(),
    })
}

pub async fn games(keys: &[Key]) -> Result<Vec<Option<String>>, StorageFault> {
    let transaction = begin(LIBRARY_DATABASE, TransactionMode::ReadOnly).await?;
    let store = transaction.store(GAMES)?;
    let texts = try_join_all(keys.iter().map(|key| store.get(key.to_string().into()))).await?;
    Ok(texts.into_iter().map(|text| text?.as_string()).collect())
}

pub async fn commit(writes: &[Write]) -> Result<(), StorageFault> {
    let transaction = begin(LIBRARY_DATABASE, TransactionMode::ReadWrite).await?;
    let (games, others) = (transaction.store(GAMES)?, transaction.store(OTHERS)?);
    let write = async |(key, text): &Write| {
        let store = if let Key::Game(_) = key {
            &games
        } else {
            &others
        };
        let key = JsValue::from(key.to_string());
        match text {
            Some(text) => store.put(&text.into(), Some(&key)).await.map(drop),
            None => store.delete(key).await,
        }
    };
    // Each is awaited even after one fails, since the browser still answers the others.
    let written = join_all(writes.iter().map(write)).await;
    if written.iter().any(Result::is_err) {
        return Err(StorageFault::Full);
    }
    finish(transaction).await
}

/// Each set's code and bytes.
pub async fn sets() -> Result<Vec<(String, Vec<u8>)>, StorageFault> {
    let transaction = begin(SET_DATABASE, TransactionMode::ReadOnly).await?;
    let set = |(code, bytes): (JsValue, JsValue)| {
        Some((code.as_string()?, Uint8Array::new(&bytes).to_vec()))
    };
    let entries = entries(&transaction.store(SETS)?).await?;
    Ok(entries.into_iter().filter_map(set).collect())
}

pub async fn put_set(code: &str, bytes: &[u8]) -> Result<(), StorageFault> {
    let transaction = begin(SET_DATABASE, TransactionMode::ReadWrite).await?;
    let store = transaction.store(SETS)?;
    let written = store
        .put(&Uint8Array::from(bytes), Some(&code.into()))
        .await;
    written.map_err(|_| StorageFault::Full)?;
    finish(transaction).await
}

pub async fn remove_set(code: &str) -> Result<(), StorageFault> {
    let transaction = begin(SET_DATABASE, TransactionMode::ReadWrite).await?;
    transaction.store(SETS)?.delete(code.into()).await?;
    finish(transaction).await
}

/// In two requests, where a cursor would make one for each entry.
async fn entries(store: &Store) -> Result<Vec<(JsValue, JsValue)>, StorageFault> {
    let both = try_join(store.get_all_keys(None, None), store.get_all(None, None));
    let (keys, values) = both.await?;
    Ok(keys.into_iter().zip(values).collect())
}

async fn begin(schema: Schema, mode: TransactionMode) -> Result<Transaction, StorageFault> {
    let mut builder = Rexie::builder(schema.name).version(1);
    for store in schema.stores {
        builder = builder.add_object_store(ObjectStore::new(store));
    }
    let database = builder.build().await?;
    let transaction = database.transaction(schema.stores, mode)?;
    // It closes once the transaction ends, and so never holds up another release's upgrade.
    database.close();
    Ok(transaction)
}

/// A full disk may be reported only now, by an abort.
async fn finish(transaction: Transaction) -> Result<(), StorageFault> {
    match transaction.done().await {
        Ok(result) if result.is_committed() => Ok(()),
        _ => Err(StorageFault::Full),
    }
}
