//! The Snake application. This library is internal: it lets tests and benchmarks reach the app, and
//! may change in any release. Programs should use `snake-engine` and `snake-pilot`.

#![doc(hidden)]

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod launch;
pub mod platform;
pub mod session;
pub mod settings;
pub mod store;
pub mod ui;
