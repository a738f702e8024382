//! The real program, over real sockets on loopback.

mod harness;
mod limits;
mod operation;
mod pages;
mod sockets;
mod storage;
mod stores;
