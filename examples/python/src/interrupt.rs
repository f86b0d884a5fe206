//! Long work that stops on Ctrl-C.
//!
//! Python runs a signal's handler only on its main thread, and only when asked. So the work goes to
//! another thread, and the caller's waits for it without the GIL, asking now and then.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// How often to look for a signal.
pub const GLANCE: Duration = Duration::from_millis(50);

/// A flag that is set when this is dropped, so that work stops once nobody waits for it.
#[derive(Default)]
pub struct CancelOnDrop(pub Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// The next message, or `None` if the sender has gone. Call it without the GIL.
pub fn receive<T>(
    messages: &Receiver<T>,
    on_glance: impl Fn(Python<'_>) -> PyResult<()>,
) -> PyResult<Option<T>> {
    loop {
        match messages.recv_timeout(GLANCE) {
            Err(RecvTimeoutError::Timeout) => {
                Python::attach(|py| py.check_signals().and_then(|()| on_glance(py)))?;
            }
            message => return Ok(message.ok()),
        }
    }
}

/// Runs `job`, which is given a flag that asks it to stop. Call it without the GIL.
///
/// After Ctrl-C, a job that can't heed the flag is left to finish unheard.
pub fn interruptibly<T: Send + 'static>(
    job: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static,
    on_glance: impl Fn(Python<'_>) -> PyResult<()>,
) -> PyResult<T> {
    let (cancel, (sender, answer)) = (CancelOnDrop::default(), mpsc::channel());
    let flag = Arc::clone(&cancel.0);
    thread::Builder::new().spawn(move || sender.send(job(flag)).ok())?;
    receive(&answer, on_glance)?.ok_or_else(|| PyRuntimeError::new_err("the engine panicked"))
}
