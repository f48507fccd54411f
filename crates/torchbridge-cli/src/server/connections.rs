//! Accepts connections, and closes those whose requests never finish.

use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tower_http::timeout::RequestBodyDeadlineLayer;

/// How long a client may take over a request's head, and then over its body.
pub const PATIENCE: Duration = Duration::from_secs(10);

/// Serves for ever. `axum::serve` would too, but it has no timeouts.
pub async fn serve(mut listener: impl Listener, router: Router, patience: Duration) -> ! {
    let service = TowerToHyperService::new(router.layer(RequestBodyDeadlineLayer::new(patience)));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience);
    loop {
        let (stream, _) = listener.accept().await;
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service.clone()));
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpStream;

    use axum::routing::post;

    use super::*;

    #[test]
    fn a_request_that_is_never_finished_is_closed() {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap();
        let echo = Router::new().route("/", post(async |body: String| body));
        std::thread::spawn(move || runtime.block_on(serve(listener, echo, Duration::from_millis(50))));
        let head = "POST / HTTP/1.1\r\nContent-Length: 4\r\n\r\n";
        let unread = "GET /elsewhere HTTP/1.1\r\nContent-Length: 4\r\n\r\n";
        for sent in ["", "POST / HT", head, &format!("{head}ha"), unread, &format!("{head}idle")] {
            let mut stream = TcpStream::connect(address).unwrap();
            stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
            stream.write_all(sent.as_bytes()).unwrap();
            let ending = stream.read_to_end(&mut Vec::new()).map_err(|error| error.kind());
            assert!(
                matches!(ending, Ok(_) | Err(std::io::ErrorKind::ConnectionReset)),
                "{sent:?}: {ending:?}"
            );
        }
    }
}
