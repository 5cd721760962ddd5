//! `--serve`: an exported game, for a browser on this machine only.

use std::fs;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;

use playfield::document::{Code, Diagnostic};
use tiny_http::{Header, Method, Request, Response, ResponseBox, Server};

use crate::print;

/// Saves belong to an address, so the port is the same each time that it can be.
const USUAL_PORT: u16 = 8060;

const TYPES: [(&str, &str); 5] = [
    (".html", "text/html; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".png", "image/png"),
    (".txt", "text/plain; charset=utf-8"),
    (".wasm", "application/wasm"),
];

/// Without a port it takes the usual one, or else any.
pub fn listen(port: Option<u16>) -> Result<Server, Diagnostic> {
    let on = |port| Server::http(SocketAddr::from((Ipv4Addr::LOCALHOST, port)));
    port.map_or_else(|| on(USUAL_PORT).or_else(|_| on(0)), on).map_err(|error| {
        let problem = Diagnostic::new(Code::WriteFailed, format!("cannot serve there: {error}"));
        let address = format!("{}:{}", Ipv4Addr::LOCALHOST, port.unwrap_or(USUAL_PORT));
        problem.in_file(address).help("give another port, or --serve=0 for any that is free")
    })
}

/// Serves these files of a folder, and the recordings in it, until the program is stopped.
pub fn run(server: &Server, folder: &Path, names: &[String]) {
    print(format_args!("Serving it at http://{}/ until Ctrl-C.", server.server_addr()));
    for request in server.incoming_requests() {
        let response =
            answer(&request, folder, names).unwrap_or_else(|status| Response::empty(status).boxed());
        // A download that stalls must not hold up the others.
        std::thread::spawn(move || request.respond(response));
    }
}

fn answer(request: &Request, folder: &Path, names: &[String]) -> Result<ResponseBox, u16> {
    if !is_for_this_machine(request) {
        return Err(403);
    } else if !matches!(request.method(), Method::Get | Method::Head) {
        return Err(405);
    }
    let path = request.url().split('?').next().and_then(|path| path.strip_prefix('/')).unwrap_or_default();
    let name = if path.is_empty() { "index.html" } else { path };
    let is_recording = name.ends_with(".input") && !name.contains(['/', '\\', ':']);
    let path = Some(folder.join(name)).filter(|_| is_recording || names.iter().any(|known| known == name));
    let file =
        path.filter(|path| path.is_file()).and_then(|path| fs::File::open(path).ok()).ok_or(404_u16)?;

    let known = TYPES.iter().find(|(ending, _)| name.ends_with(ending));
    let headers = [
        ("Content-Type", known.map_or("application/octet-stream", |(_, ty)| ty)),
        ("Cache-Control", "no-store"),
    ];
    let headers = headers.into_iter().filter_map(|(name, value)| Header::from_bytes(name, value).ok());
    Ok(headers.fold(Response::from_file(file), Response::with_header).boxed())
}

/// A site elsewhere can point its own name at this machine, and then read what is served to that name.
fn is_for_this_machine(request: &Request) -> bool {
    let mut hosts = request.headers().iter().filter(|header| header.field.equiv("Host"));
    hosts.all(|host| matches!(host.value.as_str().split(':').next(), Some("localhost" | "127.0.0.1")))
}
