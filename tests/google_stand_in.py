"""A stand-in for Google Sheets, on loopback. While it runs, no other host can be reached."""

import http.client
import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.request import HTTPSHandler

CSV = b"name,text\r\nImp,Go.\r\n"


def sends(body=CSV, status=200, **headers):
    def answer(handler):
        handler.send_response(status)
        for name, value in ({"Content_Type": "text/csv", "Content_Length": len(body)} | headers).items():
            if value is not None:
                handler.send_header(name.replace("_", "-"), str(value))
        handler.end_headers()
        handler.wfile.write(body)

    return answer


@contextmanager
def google_stand_in(monkeypatch):
    """Its `answers` are given in turn, and the last from then on. `asked` holds the addresses."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(f"{self.headers['Host']}{self.path}")
            server.answers[min(len(server.asked), len(server.answers)) - 1](self)

        def log_message(self, *arguments):
            pass

    def to_stand_in(host, timeout):
        return http.client.HTTPConnection(*server.server_address, timeout=timeout)

    def only_loopback(host, *rest, **named):
        assert host == "127.0.0.1"
        return look_up(host, *rest, **named)

    server, look_up = ThreadingHTTPServer(("127.0.0.1", 0), Handler), socket.getaddrinfo
    server.asked, server.answers = [], [sends()]
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    monkeypatch.setattr(HTTPSHandler, "__init__", lambda handler: setattr(handler, "_debuglevel", 0))
    monkeypatch.setattr(HTTPSHandler, "https_open", lambda handler, request: handler.do_open(to_stand_in, request))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()
