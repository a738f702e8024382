//! The real program, over real sockets on loopback.

mod harness;
mod limits;
mod pages;
mod sockets;
