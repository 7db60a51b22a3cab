"""Reading an uploaded file."""

from starlette.requests import Request


async def body_of(request: Request, most: int) -> bytes:
    """Reading stops just past the limit, which is enough for whoever takes the bytes to refuse them."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            break
    return bytes(body)
