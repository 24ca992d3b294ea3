//! The threads of a batch.

use pyo3::PyResult;
use pyo3::exceptions::PyRuntimeError;
use rayon::{ThreadPool, ThreadPoolBuilder};

pub struct Workers {
    pub threads: usize,
    /// The threads beside the caller's, and the process that started them. A forked child has none of
    /// its parent's threads, and would wait for them for ever.
    pool: Option<(ThreadPool, u32)>,
}

impl Workers {
    pub fn new(threads: usize) -> Self {
        Self { threads: threads.max(1), pool: None }
    }

    /// Does `work` on every part: the first on this thread, and the others on the pool.
    pub fn run<T: Send>(
        &mut self,
        mut parts: impl Iterator<Item = T>,
        work: impl Fn(T) + Sync,
    ) -> PyResult<()> {
        if self.threads == 1 {
            parts.for_each(work);
            return Ok(());
        }
        let (first, work) = (parts.next(), &work);
        self.pool()?.in_place_scope(|scope| {
            parts.for_each(|part| scope.spawn(move |_| work(part)));
            first.map(work);
        });
        Ok(())
    }

    fn pool(&mut self) -> PyResult<&ThreadPool> {
        let process = std::process::id();
        // Dropping a parent's pool could wait for a lock that no thread here will free.
        std::mem::forget(self.pool.take_if(|(_, owner)| *owner != process));
        let pool = match self.pool.take() {
            Some((pool, _)) => pool,
            None => ThreadPoolBuilder::new().num_threads(self.threads - 1).build().map_err(|error| {
                PyRuntimeError::new_err(format!("cannot start {} threads: {error}", self.threads))
            })?,
        };
        Ok(&self.pool.insert((pool, process)).0)
    }
}
