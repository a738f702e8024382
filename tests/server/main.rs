//! The real program, over real sockets on loopback.

mod harness;
mod limits;
mod moving;
mod operation;
mod pages;
mod privacy;
mod pupil;
mod sketches;
mod slow_peers;
mod sockets;
mod storage;
mod stores;
mod work;
