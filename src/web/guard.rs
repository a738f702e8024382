//! Checks on where a request comes from, and on how often.
//!
//! A whole school may share one address, so every allowance is more than 300 pupils use.

use std::collections::{HashMap, VecDeque};
use std::net::{IpAddr, Ipv6Addr};
use std::time::{Duration, Instant};

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::{Method, header};
use actix_web::middleware::Next;
use actix_web::{HttpRequest, error};
use parking_lot::Mutex;

use super::allowance::{Allowance, Rate};
use super::language;
use crate::room::Code;
use crate::words::words;

const NEW_ROOMS: Rate = Rate { at_once: 600, each_second: 1 };
const WRONG_CODES: Rate = Rate { at_once: 1500, each_second: 2 };

const MAX_ADDRESSES: usize = 20_000;
const MAX_KNOWN_ROOMS: usize = 1000;
const MEMORY: Duration = Duration::from_secs(3600);

pub struct Guard {
    trusts_proxy: bool,
    visitors: Mutex<HashMap<IpAddr, Visitor>>,
}

struct Visitor {
    last_seen: Instant,
    new_rooms: Allowance,
    wrong_codes: Allowance,
    /// These stay open to the address when one pupil has used up its wrong codes.
    known_rooms: VecDeque<Code>,
}

impl Guard {
    pub fn new(trusts_proxy: bool) -> Self {
        Self { trusts_proxy, visitors: Mutex::default() }
    }

    pub fn may_create(&self, request: &HttpRequest) -> bool {
        self.with_visitor(request, |visitor, now| visitor.new_rooms.spend(now))
    }

    /// Once an address has guessed too much, it is not told whether an unknown code is right.
    pub fn may_ask_for(&self, request: &HttpRequest, code: Code) -> bool {
        self.with_visitor(request, |visitor, now| {
            visitor.wrong_codes.has_any(now) || visitor.known_rooms.contains(&code)
        })
    }

    pub fn note_answer(&self, request: &HttpRequest, code: Code, is_a_room: bool) {
        self.with_visitor(request, |visitor, now| {
            if !is_a_room {
                visitor.known_rooms.retain(|&known| known != code);
                visitor.wrong_codes.spend(now);
            } else if !visitor.known_rooms.contains(&code) {
                visitor.known_rooms.truncate(MAX_KNOWN_ROOMS - 1);
                visitor.known_rooms.push_front(code);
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
            new_rooms: Allowance::new(NEW_ROOMS, now),
            wrong_codes: Allowance::new(WRONG_CODES, now),
            known_rooms: VecDeque::new(),
        });
        visitor.last_seen = now;
        work(visitor, now)
    }

    fn address(&self, request: &HttpRequest) -> IpAddr {
        // Only the last entry is the proxy's own. The client can write the others.
        let forwarded =
            request.headers().get_all("x-forwarded-for").last().filter(|_| self.trusts_proxy);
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

/// Another site's page may link to a room, but not start one or connect to one.
pub async fn refuse_foreign_origins(
    request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let acts = request.method() == Method::POST || request.headers().contains_key(header::UPGRADE);
    if acts && is_foreign(&request) {
        let language = language::of_page(request.request());
        return Err(error::ErrorForbidden(language.say(&words!("problem-other-site"))));
    }
    next.call(request).await
}

fn is_foreign(request: &ServiceRequest) -> bool {
    let Some(origin) = request.headers().get(header::ORIGIN) else { return false };
    let origin = origin
        .to_str()
        .ok()
        .and_then(|origin| origin.split_once("://"))
        .map_or("", |(_, host)| host);
    // A proxy may pass the host on without its port, or not at all.
    let names = [origin, origin.rsplit_once(':').map_or(origin, |(name, _)| name)];
    let browser_vouches =
        request.headers().get("sec-fetch-site").is_some_and(|site| site == "same-origin");
    !browser_vouches
        && !names.iter().any(|name| name.eq_ignore_ascii_case(request.connection_info().host()))
}
