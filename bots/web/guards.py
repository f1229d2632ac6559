"""What keeps other sites, and other machines, from acting through someone's browser."""

from ipaddress import ip_address

from aiohttp import web
from yarl import URL

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Via")


def check_source(request: web.Request, public_url: str | None, content_type: str = "application/json") -> None:
    public = URL(public_url) if public_url else None
    host = _host(request)
    # A site can point its own name at this machine, and is then "the same origin" to the browser.
    if not _is_loopback(host) and not (public and host == public.host):
        raise web.HTTPMisdirectedRequest(text="Fenfu's chat is not served at this address. Set FENFU_PUBLIC_URL to it.")
    if request.method == "POST":
        own = [f"{request.scheme}://{request.host}", *([str(public.origin())] if public else [])]
        if request.headers.get("Origin") not in own or request.content_type != content_type:
            raise web.HTTPForbidden(text="That did not come from Fenfu's own page.")


def is_local(request: web.Request) -> bool:
    """From a browser on this machine, and not passed on by a proxy that runs here."""
    forwarded = any(header in request.headers for header in PROXY_HEADERS)
    return _is_loopback(request.remote) and _is_loopback(_host(request)) and not forwarded


def _host(request: web.Request) -> str | None:
    try:
        return request.url.host
    except ValueError:
        return None


def _is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False
