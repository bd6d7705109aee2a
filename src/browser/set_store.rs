//! IndexedDB, where imported sets are kept by code.

use crate::session::StorageFault;
use js_sys::Uint8Array;
use rexie::{ObjectStore, Rexie, Store, Transaction, TransactionMode};

const DATABASE: &str = "dvn";
const STORE: &str = "sets";

impl From<rexie::Error> for StorageFault {
    fn from(_: rexie::Error) -> Self {
        Self::Blocked
    }
}

/// Each set's code and bytes.
pub async fn all() -> Result<Vec<(String, Vec<u8>)>, StorageFault> {
    let (_, store) = begin(TransactionMode::ReadOnly).await?;
    let entries = store.scan(None, None, None, None).await?.into_iter();
    Ok(entries
        .map(|(code, set)| {
            (
                code.as_string().unwrap_or_default(),
                Uint8Array::new(&set).to_vec(),
            )
        })
        .collect())
}

pub async fn put(code: &str, bytes: &[u8]) -> Result<(), StorageFault> {
    let (transaction, store) = begin(TransactionMode::ReadWrite).await?;
    store
        .put(&Uint8Array::from(bytes), Some(&code.into()))
        .await?;
    finish(transaction).await
}

pub async fn remove(code: &str) -> Result<(), StorageFault> {
    let (transaction, store) = begin(TransactionMode::ReadWrite).await?;
    store.delete(code.into()).await?;
    finish(transaction).await
}

async fn begin(mode: TransactionMode) -> Result<(Transaction, Store), StorageFault> {
    let database = Rexie::builder(DATABASE)
        .version(1)
        .add_object_store(ObjectStore::new(STORE))
        .build()
        .await?;
    let transaction = database.transaction(&[STORE], mode)?;
    // It closes once the transaction ends, and so never holds up another release's upgrade.
    database.close();
    let store = transaction.store(STORE)?;
    Ok((transaction, store))
}

/// A full disk is reported only now, by an abort.
async fn finish(transaction: Transaction) -> Result<(), StorageFault> {
    if transaction.done().await?.is_committed() {
        Ok(())
    } else {
        Err(StorageFault::Full)
    }
}
