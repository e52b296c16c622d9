"""A request's body, read no further than a limit."""

from starlette.requests import Request


async def read_body(request: Request, most: int) -> bytes | None:
    """`None` as soon as it is over `most` bytes."""
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > most:
            return None
    return body
