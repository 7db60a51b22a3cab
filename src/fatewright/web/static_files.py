"""The page's scripts, styles and icons."""

from pathlib import PurePosixPath

from starlette import staticfiles
from starlette.responses import Response
from starlette.types import Scope

MEDIA_TYPES = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml"}


class StaticFiles(staticfiles.StaticFiles):
    """Starlette asks the system for a file's type. Windows may say that a script is plain text, which never runs."""

    def __init__(self) -> None:
        super().__init__(packages=[("fatewright.web", "static")])

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if media_type := MEDIA_TYPES.get(PurePosixPath(path).suffix):
            response.headers["content-type"] = media_type
        return response
