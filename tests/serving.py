"""The real service on a loopback port of its own."""

import socket
import time
from contextlib import contextmanager
from threading import Thread

import httpx
import uvicorn

from mazeart.server.app import create_app


@contextmanager
def serving(capacity=None, **options):
    """Yields a client, with the service as its `service`."""
    app = create_app(capacity, **options)
    server = uvicorn.Server(uvicorn.Config(app, log_level="error"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        thread = Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        while not server.started:
            assert thread.is_alive()
            time.sleep(0.01)
        try:
            address = f"http://127.0.0.1:{listener.getsockname()[1]}"
            with httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
                client.service = app.state.service
                yield client
        finally:
            server.should_exit = True
            thread.join()
