//! The module with the solver and the networks. Its calls block, so a page makes them in a worker.

pub mod advice;
pub mod bots;
pub mod deals;
pub mod lesson;
pub mod loss;
pub mod method;
pub mod progress;
pub mod reason;
pub mod review;
pub mod solver;
pub mod study;
pub mod tracker;
