//! Checks on where a request comes from, and on how often.
//!
//! A whole school may share one address, so every allowance is more than 300 pupils use.

use std::collections::{HashMap, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use actix_web::HttpRequest;
use actix_web::http::header::HeaderName;
use governor::middleware::StateInformationMiddleware;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;

use super::rate::quota;
use crate::game::Network;
use crate::room::Code;

const NEW_ROOMS: Quota = quota(600, 1);
const WRONG_CODES: Quota = quota(1500, 2);
/// In bytes. It keeps one address from filling the server's quota of work, and so from stopping others' saving.
const NEW_WORK: Quota = quota(50_000_000, 200);

/// Each press of Run starts a sandbox.
const RUNS: Quota = quota(600, 20);

const MAX_ADDRESSES: usize = 20_000;
const MAX_KNOWN_ROOMS: usize = 1000;
const MAX_KNOWN_MISSES: usize = 300;
const MEMORY: Duration = Duration::from_secs(3600);

pub struct Guard {
    /// Where a proxy that is trusted puts the visitor's address.
    address_header: Option<HeaderName>,
    visitors: Mutex<HashMap<IpAddr, Visitor>>,
    hasher: RandomState,
}

struct Visitor {
    last_seen: Instant,
    new_rooms: DefaultDirectRateLimiter,
    new_work: DefaultDirectRateLimiter,
    runs: DefaultDirectRateLimiter,
    wrong_codes: DefaultDirectRateLimiter<StateInformationMiddleware>,
    /// When the address may next try an unknown code.
    next_guess: Instant,
    /// Rooms that the address has found. They stay open to it when one pupil has used up its wrong codes.
    known_rooms: VecDeque<Code>,
    /// Wrong codes that the address has tried. Asking again tells nothing new, and so does not count as a guess.
    known_misses: VecDeque<Code>,
}

impl Guard {
    pub fn new(address_header: Option<HeaderName>) -> Self {
        Self { address_header, visitors: Mutex::default(), hasher: RandomState::new() }
    }

    pub fn network(&self, request: &HttpRequest) -> Network {
        Network(self.hasher.hash_one(self.address(request)))
    }

    pub fn may_run(&self, request: &HttpRequest) -> bool {
        self.with_visitor(request, |visitor, _| visitor.runs.check().is_ok())
    }

    pub fn may_create(&self, request: &HttpRequest) -> bool {
        self.with_visitor(request, |visitor, _| visitor.new_rooms.check().is_ok())
    }

    pub fn may_add_work(&self, request: &HttpRequest, bytes: usize) -> bool {
        let bytes = u32::try_from(bytes).ok().and_then(NonZeroU32::new);
        self.with_visitor(request, |visitor, _| {
            bytes.is_some_and(|bytes| matches!(visitor.new_work.check_n(bytes), Ok(Ok(()))))
        })
    }

    /// Once an address has guessed too much, it is not told whether an unknown code is right.
    pub fn may_ask_for(&self, request: &HttpRequest, code: Code) -> bool {
        self.with_visitor(request, |visitor, now| {
            now >= visitor.next_guess || visitor.known_rooms.contains(&code)
        })
    }

    pub fn note_answer(&self, request: &HttpRequest, code: Code, is_a_room: bool) {
        self.with_visitor(request, |visitor, now| {
            if !is_a_room {
                visitor.known_rooms.retain(|&known| known != code);
                if remember(&mut visitor.known_misses, code, MAX_KNOWN_MISSES)
                    && !visitor
                        .wrong_codes
                        .check()
                        .is_ok_and(|it| it.remaining_burst_capacity() > 0)
                {
                    visitor.next_guess = now + WRONG_CODES.replenish_interval();
                }
            } else {
                remember(&mut visitor.known_rooms, code, MAX_KNOWN_ROOMS);
            }
        });
    }

    fn with_visitor<T>(
        &self,
        request: &HttpRequest,
        work: impl FnOnce(&mut Visitor, Instant) -> T,
    ) -> T {
        let (mut visitors, now) = (self.visitors.lock(), Instant::now());
        let mut memory = MEMORY;
        while visitors.len() >= MAX_ADDRESSES {
            visitors.retain(|_, visitor| now - visitor.last_seen < memory);
            memory /= 2;
        }
        let visitor = visitors.entry(self.address(request)).or_insert_with(|| Visitor {
            last_seen: now,
            new_rooms: RateLimiter::direct(NEW_ROOMS),
            new_work: RateLimiter::direct(NEW_WORK),
            runs: RateLimiter::direct(RUNS),
            wrong_codes: RateLimiter::direct(WRONG_CODES).with_middleware(),
            next_guess: now,
            known_rooms: VecDeque::new(),
            known_misses: VecDeque::new(),
        });
        visitor.last_seen = now;
        work(visitor, now)
    }

    fn address(&self, request: &HttpRequest) -> IpAddr {
        // Only the last entry is the proxy's own. The client can write the others.
        let forwarded =
            self.address_header.as_ref().and_then(|name| request.headers().get_all(name).last());
        let forwarded =
            forwarded.and_then(|list| list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
        let address = forwarded.or(request.peer_addr().map(|peer| peer.ip()));
        match address.unwrap_or(Ipv6Addr::UNSPECIFIED.into()).to_canonical() {
            // One subscriber has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }
    }
}

/// Adds the code to a bounded list, and returns whether it was new.
fn remember(latest: &mut VecDeque<Code>, code: Code, most: usize) -> bool {
    let is_new = !latest.contains(&code);
    if is_new {
        latest.truncate(most - 1);
        latest.push_front(code);
    }
    is_new
}
