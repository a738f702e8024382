//! HTTP and WebSockets: with `main`, the only code that touches a socket or the wall clock.

mod assets;
mod games;
mod live_room;
mod pages;
mod registry;
mod socket;

use std::net::TcpListener;

use actix_web::dev::Server;
use actix_web::http::header;
use actix_web::middleware::DefaultHeaders;
use actix_web::{App, HttpServer, web};

use self::registry::Registry;

const CONTENT_SECURITY_POLICY: &str =
    "default-src 'self'; connect-src 'self' ws: wss:; base-uri 'none'";

pub fn serve(listener: TcpListener) -> std::io::Result<Server> {
    let registry = web::Data::new(Registry::default());
    let server = HttpServer::new(move || {
        let headers = DefaultHeaders::new()
            .add((header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY))
            .add((header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
            .add((header::CACHE_CONTROL, "no-store"));
        App::new()
            .app_data(registry.clone())
            .wrap(headers)
            .configure(pages::routes)
            .route("/r/{code}/ws", web::get().to(socket::connect))
            .route("/static/{hash}/{path:.+}", web::get().to(assets::serve))
            .default_service(web::to(pages::not_found))
    });
    // A game's sockets never finish by themselves, so there is nothing to wait for at shutdown.
    Ok(server.h1_allow_half_closed(false).shutdown_timeout(0).listen(listener)?.run())
}
