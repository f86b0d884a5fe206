//! The file that holds a session, which several windows may share.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use klondike_rules::Profile;
use klondike_stats::durable;
use serde::{Deserialize, Serialize};

use crate::old_saves::{Version1, Version2};
use crate::session::Session;

const VERSION: u32 = 3;

/// Room for a million moves, and a record of 100,000 games.
const MOST_BYTES: u64 = 64 << 20;

/// `None` if there is no such file. An unreadable one is an error, so it is never overwritten.
pub fn load(path: &Path) -> Result<Option<Session>> {
    read(path)
        .with_context(|| format!("cannot resume {} (move it, or give --save)", path.display()))
}

/// Takes in what other windows have saved, makes a change, and saves. The change is made even if
/// it can't be saved, and goes into the next save that works.
pub fn change<T>(
    session: &mut Session,
    path: &Path,
    change: impl FnOnce(&mut Profile) -> T,
) -> (T, Result<()>) {
    let target = durable::behind_links(path);
    let lock = catch_up(&mut session.profile, &target);
    let outcome = change(&mut session.profile);
    let saved = lock.and_then(|_lock| write(session, &target));
    (outcome, saved.with_context(|| format!("cannot save to {}", path.display())))
}

/// Returns the lock, which must be held until the save is written.
fn catch_up(profile: &mut Profile, path: &Path) -> Result<File> {
    // The lock needs a file of its own, since the save is replaced.
    let mut name = path.as_os_str().to_owned();
    name.push(".lock");
    let lock = durable::lock(name.as_ref())?;
    if let Some(stored) = read(path)? {
        let own_game = profile.in_play().clone();
        profile.import(&stored.profile);
        profile.take_up(own_game);
    }
    Ok(lock)
}

fn read(path: &Path) -> Result<Option<Session>> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }

    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        file => file?,
    };
    ensure!(file.metadata()?.len() <= MOST_BYTES, "it is over {} MiB", MOST_BYTES >> 20);
    let text = io::read_to_string(file.take(MOST_BYTES))?;
    let text = text.trim_start_matches('\u{feff}');
    Ok(Some(match serde_json::from_str::<Header>(text)?.version {
        1 => serde_json::from_str::<Version1>(text)?.migrate().migrate(),
        2 => serde_json::from_str::<Version2>(text)?.migrate(),
        VERSION => serde_json::from_str(text)?,
        other => {
            bail!("it is version {other}, and the latest that can be read is version {VERSION}")
        }
    }))
}

fn write(session: &Session, path: &Path) -> Result<()> {
    #[derive(Serialize)]
    struct Versioned<'a> {
        version: u32,
        #[serde(flatten)]
        session: &'a Session,
    }

    let bytes = serde_json::to_vec(&Versioned { version: VERSION, session })?;
    Ok(durable::replace(path, &bytes)?)
}
