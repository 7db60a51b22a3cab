"""`fatewright serve`."""

from contextlib import suppress
from typing import Annotated

import typer


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on; 0 takes any free one.")] = 8420,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network join.")] = False,
    db: Annotated[str | None, typer.Option(metavar="PATH", help="Where games are kept.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
) -> None:
    """Start the table."""
    import threading
    import webbrowser

    from fatewright.store.database import default_path
    from fatewright.web.server import Server

    server = Server(port, db or default_path(), lan=lan)
    typer.echo(f"Open the table, and keep this link to yourself:\n\n  {server.host_link}\n")
    if server.address:
        typer.echo(f"Phones on this network can reach {server.address}. Tap Invite in a game for their link.")
    elif lan:
        typer.echo("This machine is on no network, so no phone can reach it yet.")
    else:
        typer.echo("Only this computer can join. To let phones in, start again with --lan.")
    typer.echo(f"Games are kept in {server.store.database.name}. Ctrl+C stops the table and loses nothing.")
    if not no_browser:
        # A text browser would block until it is closed.
        threading.Thread(target=webbrowser.open, args=(server.host_link,), daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run()
