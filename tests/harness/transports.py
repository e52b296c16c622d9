"""Two ways to reach an ASGI app: inside this process, or over HTTP on loopback."""

import asyncio
import socket
from contextlib import asynccontextmanager, nullcontext

import httpx
import uvicorn


class DirectTransport(httpx.ASGITransport):
    """httpx's ASGI transport, but heeding time-outs."""

    async def handle_async_request(self, request):
        try:
            async with asyncio.timeout(request.extensions["timeout"]["read"]):
                return await super().handle_async_request(request)
        except TimeoutError:
            raise httpx.ReadTimeout("no answer in time", request=request) from None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class _Server(uvicorn.Server):
    """Leaves signals to pytest, and does not tick ten times in each virtual second."""

    def __init__(self, app):
        # Were both ends to drop an idle connection at the same virtual moment, a call would fail.
        options = {"lifespan": "off", "log_config": None, "timeout_keep_alive": 3600}
        super().__init__(uvicorn.Config(app, access_log=False, **options))
        self.listening, self.done = asyncio.Event(), asyncio.Event()

    def capture_signals(self):
        return nullcontext()

    async def main_loop(self):
        self.listening.set()
        await self.done.wait()
        for connection in list(self.server_state.connections):
            connection.transport.abort()


@asynccontextmanager
async def on_loopback(app):
    """Serve `app` on a free port, and give its address."""
    server = _Server(app)
    with socket.socket(proto=socket.IPPROTO_TCP) as listener:
        listener.bind(("127.0.0.1", 0))
        serving = asyncio.create_task(server.serve([listener]))
        await server.listening.wait()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.done.set()
            await serving
