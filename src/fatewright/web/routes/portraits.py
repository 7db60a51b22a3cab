"""Portraits: uploading one, and showing it to those who can see its character."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from fatewright.engine.core.view import view
from fatewright.engine.moves.characters.cast import SetPortrait
from fatewright.errors import FatewrightError
from fatewright.store.pictures import MOST_PICTURE_BYTES, used_in
from fatewright.table import rate_limits
from fatewright.web.routes.uploads import body_of
from fatewright.web.security import access


async def upload(request: Request) -> Response:
    """The body is the picture, and `?character=` says whose it is."""
    if not access.from_our_page(request):
        raise access.Denied(403, "That came from another site", "Upload the picture from the character's sheet.")
    room, seat = await access.seated(request)
    command = {"do": SetPortrait.do, "target": request.query_params.get("character")}
    try:
        # Tried first without the picture, so that nothing is stored for someone who may not set it.
        await room.ask(lambda game: game.decide(game.rules.read(command), seat))
        digest = await room.add_picture(await body_of(request, MOST_PICTURE_BYTES))
        await room.submit(seat, {**command, "picture": digest})
    except FatewrightError as error:
        return JSONResponse({"message": str(error)}, 400)
    return JSONResponse({"picture": digest})


async def show(request: Request) -> Response:
    room, seat = await access.seated(request, rate_limits.MESSAGES)
    digest = request.path_params["digest"]
    if digest not in used_in([view(room.game.state, seat)]):
        return Response(status_code=404)
    if not (picture := await room.picture(digest)):
        # Undo has gone back to one that was freed.
        return Response('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>', media_type="image/svg+xml")
    return Response(picture.data, media_type=picture.media_type)


ROUTES = (
    Route("/games/{game}/portraits", upload, methods=["POST"]),
    Route("/games/{game}/portraits/{digest}", show),
)
