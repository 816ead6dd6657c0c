"""Who may use the studio, and what a browser may do with its answers."""

from flask import Flask, Response, abort, request

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def guard(app: Flask, port: int) -> None:
    """Any web page can send requests to loopback, or point a name of its own at it."""
    hosts = {f"127.0.0.1:{port}", f"localhost:{port}"}
    if port == 80:
        hosts |= {"127.0.0.1", "localhost"}

    @app.before_request
    def only_our_page() -> None:
        host = request.headers.get("Host", "").lower()
        if host not in hosts or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            abort(403, "The studio answers only its own page.")
        # A picture or a link on another site sends no Origin. It may lead to the page, and to nothing else.
        if request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin") and request.path != "/":
            abort(403, "The studio answers only its own page.")

    @app.after_request
    def restricted(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response
