"""A stand-in for S3 and STS on loopback. Like S3, it takes each key exactly as it is sent."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit
from xml.sax.saxutils import escape

ASSUMED = """<AssumeRoleResponse><AssumeRoleResult><Credentials>
<AccessKeyId>assumed</AccessKeyId><SecretAccessKey>test</SecretAccessKey>
<SessionToken>test</SessionToken><Expiration>2099-01-01T00:00:00Z</Expiration>
</Credentials></AssumeRoleResult></AssumeRoleResponse>"""


class Store(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.objects: dict[str, bytes] = {}  # by key; there is one bucket
        self.roles: list[dict[str, str]] = []  # the parameters of each AssumeRole

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}"


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    server: Store

    @property
    def key(self) -> str:
        """What follows the bucket in the path."""
        return unquote(urlsplit(self.path).path)[1:].partition("/")[2]

    def received(self) -> bytes:
        return self.rfile.read(int(self.headers.get("Content-Length", 0)))

    def answer(self, status: int, body: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def listing(self) -> bytes:
        prefix = dict(parse_qsl(urlsplit(self.path).query)).get("prefix", "")
        keys = (key for key in self.server.objects if key.startswith(prefix))
        items = "".join(f"<Contents><Key>{escape(key)}</Key></Contents>" for key in keys)
        return f"<ListBucketResult>{items}</ListBucketResult>".encode()

    def do_GET(self) -> None:
        if not self.key:
            self.answer(200, self.listing())
        elif self.key in self.server.objects:
            self.answer(200, self.server.objects[self.key])
        else:
            self.answer(404, b"<Error><Code>NoSuchKey</Code></Error>")

    def do_HEAD(self) -> None:
        self.do_GET()

    def do_PUT(self) -> None:
        self.server.objects[self.key] = self.received()
        self.answer(200, b"")

    def do_POST(self) -> None:
        parameters = dict(parse_qsl(self.received().decode()))
        if parameters.get("Action") == "AssumeRole":
            self.server.roles.append(parameters)
            self.answer(200, ASSUMED.encode())
        else:
            self.answer(403, b"")

    def log_message(self, format: str, *arguments: object) -> None:
        """Keeps the requests off the terminal."""


@contextmanager
def running() -> Iterator[Store]:
    with Store() as store:
        threading.Thread(target=store.serve_forever, daemon=True).start()
        try:
            yield store
        finally:
            store.shutdown()
