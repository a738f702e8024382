//! One file a room, `CODE.json`, and one for each pupil's work, `CODE.work-ID`. Each is replaced whole or not at all.
//! In a round there is also `CODE.round`, and a game that has a link has `link.KEY`.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tempfile::NamedTempFile;
use tokio::sync::Semaphore;

use super::change::{Change, SNAPSHOT_SUFFIX};
use crate::room::{Code, SNAPSHOT_LIFE};

/// A disk that hangs holds no more threads than this.
const MAX_THREADS: usize = 4;

/// Begins the name of a file that is still being written. One that a crash leaves is swept away.
const DRAFT: &str = ".draft";

const LOCK: &str = ".lock";

pub struct Folder {
    path: Arc<Path>,
    threads: Arc<Semaphore>,
}

impl Folder {
    pub fn open(path: &Path) -> io::Result<Self> {
        lock_file(path)?;
        Ok(Self { path: path.into(), threads: Arc::new(Semaphore::new(MAX_THREADS)) })
    }

    /// Whether a server has opened this one before.
    pub fn is_at(path: &Path) -> bool {
        path.join(LOCK).exists()
    }

    pub(super) async fn read(&self, name: String) -> io::Result<Option<Vec<u8>>> {
        self.in_background(move |folder| read_if_there(&file(folder, &name))).await
    }

    pub(super) async fn change(
        &self,
        name: String,
        expected: Option<Vec<u8>>,
        change: Change,
    ) -> io::Result<bool> {
        self.in_background(move |folder| {
            let file = file(folder, &name);
            // The slow part comes before the lock, as a whole class saves as it types.
            let finish: Box<dyn FnOnce() -> io::Result<()>> = match change {
                Change::Write(bytes) => {
                    let draft = draft(folder, &bytes)?;
                    draft.as_file().sync_data()?;
                    Box::new(|| draft.persist(&file).map(drop).map_err(Into::into))
                }
                Change::Delete => Box::new(|| fs::remove_file(&file)),
                Change::Rename(suffix) => {
                    Box::new(|| fs::rename(&file, file.with_added_extension(suffix)))
                }
            };
            // While a new release starts up beside the old one, two servers share the folder.
            let lock = lock_file(folder)?;
            lock.lock()?;
            if read_if_there(&file)? != expected {
                return Ok(false);
            }
            finish().map(|()| true)
        })
        .await
    }

    pub(super) async fn read_snapshot(&self, code: Code) -> io::Result<Option<Vec<u8>>> {
        self.in_background(move |folder| read_if_there(&snapshot_file(folder, code))).await
    }

    /// Writes or deletes a snapshot file. It does not sync, as a file that a power cut damages costs only the
    /// round.
    pub(super) async fn put_snapshot(&self, code: Code, bytes: Option<Vec<u8>>) -> io::Result<()> {
        self.in_background(move |folder| {
            let file = snapshot_file(folder, code);
            match bytes {
                Some(bytes) => draft(folder, &bytes)?.persist(file).map(drop).map_err(Into::into),
                None if file.exists() => fs::remove_file(file),
                None => Ok(()),
            }
        })
        .await
    }

    pub(super) async fn drop_old_snapshots(&self) -> io::Result<()> {
        let is_old = |entry: &fs::DirEntry| {
            let age = entry.metadata().ok().and_then(|it| it.modified().ok()?.elapsed().ok());
            let name = entry.file_name().to_string_lossy().into_owned();
            (name.ends_with(SNAPSHOT_SUFFIX) || name.starts_with(DRAFT))
                && age.is_some_and(|age| age.as_secs() > SNAPSHOT_LIFE.seconds_passed())
        };
        self.in_background(move |folder| {
            fs::read_dir(folder)?
                .flatten()
                .filter(is_old)
                .try_for_each(|it| fs::remove_file(it.path()))
        })
        .await
    }

    pub(super) async fn names(&self) -> io::Result<Vec<String>> {
        let name = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            Some(name.strip_suffix(".json").unwrap_or(&name).to_owned())
        };
        self.in_background(move |folder| {
            Ok(fs::read_dir(folder)?.flatten().filter_map(name).collect())
        })
        .await
    }

    async fn in_background<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Path) -> io::Result<T> + Send + 'static,
    ) -> io::Result<T> {
        let (path, permit) = (self.path.clone(), self.threads.clone().acquire_owned().await);
        tokio::task::spawn_blocking(move || {
            let _permit = permit;
            work(&path)
        })
        .await?
    }
}

/// A name without a dot is a room's code.
fn file(folder: &Path, name: &str) -> PathBuf {
    if name.contains('.') { folder.join(name) } else { folder.join(format!("{name}.json")) }
}

fn snapshot_file(folder: &Path, code: Code) -> PathBuf {
    folder.join(format!("{code}.{SNAPSHOT_SUFFIX}"))
}

/// Opens the lock file, and makes the folder if it is missing or has been removed.
fn lock_file(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    // Windows locks no file that is open only for appending.
    File::options().read(true).append(true).create(true).open(folder.join(LOCK))
}

fn read_if_there(file: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}

fn draft(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    let mut draft = NamedTempFile::with_prefix_in(DRAFT, folder)?;
    draft.write_all(bytes)?;
    Ok(draft)
}
