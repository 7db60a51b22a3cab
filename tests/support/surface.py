"""The public surface, and its record. `python tests/support/surface.py` adds what is new, and drops nothing.

Each line names one thing and what it takes or holds. A word that ends in ? may be left out.
"""

import dataclasses
import inspect
import sys
from contextlib import closing
from enum import Enum
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

import pydantic
from starlette.routing import Route, WebSocketRoute
from typer.main import get_command

import fatewright
from fatewright import cli, kit
from fatewright.engine.core import catalog
from fatewright.engine.effects.sheets import Sheet
from fatewright.engine.rules import KERNEL_COMMANDS
from fatewright.store.database import Store
from fatewright.table.room_commands import ASIDES
from fatewright.web.app import create_app

RECORD = Path(__file__).parents[1] / "surface.txt"

OF_A_COMMAND = {"do", "gm_only", "decide", "check_turn", "pay", "opposition"}
HANDED_OUT = (kit.Play, kit.Desk, kit.State)
"""A hack is given these, and never makes one."""


def surface():
    return dict(sorted([*_python(fatewright), *_python(kit), *_rules(), *_flags(get_command(cli.app)), *_routes()]))


def recorded():
    lines = (line.partition(":") for line in RECORD.read_text(encoding="utf-8").splitlines())
    return {thing: words.split() for thing, _, words in lines}


def breaks(released, now):
    """What would stop a program that was written against the release."""
    for thing, old in released.items():
        if thing not in now:
            yield f"{thing} has gone"
            continue
        new = now[thing]
        for word in old:
            if word not in new and f"{word}?" not in new:
                yield f"{thing} has lost {word}"
        yield from (f"{thing} now needs {word}" for word in new if not word.endswith("?") and word not in old)
        if thing.endswith("()") and _by_position(new)[: len(_by_position(old))] != _by_position(old):
            yield f"{thing} takes its arguments in another order"


def _by_position(words):
    return [word.removesuffix("?") for word in words if "=" not in word and "*" not in word]


def _ours(thing):
    return getattr(thing, "__module__", "").startswith("fatewright")


def _python(module):
    own = [name for name, thing in vars(module).items() if getattr(thing, "__module__", "") == module.__name__]
    for name in getattr(module, "__all__", None) or [name for name in own if name[0] != "_"]:
        thing, path = getattr(module, name), f"python {module.__name__}.{name}"
        if isinstance(thing, ModuleType):
            yield from ((inner.replace(thing.__name__, f"{module.__name__}.{name}"), w) for inner, w in _python(thing))
        elif inspect.isclass(thing) and _ours(thing):
            yield from _class(path, thing)
        elif inspect.isfunction(thing):
            yield f"{path}()", _arguments(thing)
        else:
            yield path, []


def _class(path, kind):
    # A member that a public parent has stands under that parent.
    parents = [parent for parent in kind.__mro__[1:] if getattr(kit, parent.__name__, None) is parent]
    members = {
        name: member
        for owner in reversed(kind.__mro__)
        if _ours(owner)
        for name, member in vars(owner).items()
        if not name.startswith(("_", "model_")) and not any(hasattr(parent, name) for parent in parents)
    }
    if issubclass(kind, pydantic.BaseModel):
        yield f"{path} fields", _fields(kind)
        members = {name: member for name, member in members.items() if name in OF_A_COMMAND}
    elif kind in HANDED_OUT:
        members |= dict.fromkeys(getattr(kind, "__dataclass_fields__", ()))
    elif issubclass(kind, Enum):
        members = kind.__members__
    elif dataclasses.is_dataclass(kind):
        fields = dataclasses.fields(kind)
        yield f"{path}()", [_field_of_record(field) for field in fields if field.init]
        members = {name: member for name, member in members.items() if name not in {field.name for field in fields}}
    elif inspect.isfunction(kind.__init__):
        yield f"{path}()", _arguments(kind.__init__)
    methods = {name: method for name in members if inspect.isfunction(method := _unwrapped(members[name]))}
    yield from ((f"{path}.{name}()", _arguments(method)) for name, method in methods.items())
    yield path, [f"{name}?" for name in sorted(members.keys() - methods.keys())]


def _unwrapped(member):
    return getattr(member, "__func__", member)


def _field_of_record(field):
    needed = field.default is dataclasses.MISSING and field.default_factory is dataclasses.MISSING
    return field.name + "=" * field.kw_only + "?" * (not needed)


def _arguments(function):
    def word(argument):
        if argument.kind in (argument.VAR_POSITIONAL, argument.VAR_KEYWORD):
            return "*?" if argument.kind is argument.VAR_POSITIONAL else "**?"
        by_name = argument.kind is argument.KEYWORD_ONLY
        return argument.name + "=" * by_name + "?" * (argument.default is not argument.empty)

    arguments = inspect.signature(function).parameters
    return [word(argument) for name, argument in arguments.items() if name not in ("self", "cls")]


def _fields(form):
    return sorted((field.alias or name) + "?" * (not field.is_required()) for name, field in form.model_fields.items())


def _rules():
    yield "sheet", _fields(Sheet)
    yield from ((f"command {name}", _fields(kind)) for name, kind in {**KERNEL_COMMANDS, **ASIDES}.items())
    for name, part in catalog.parts().items():
        if part.__module__.startswith("fatewright."):
            yield f"rules {name} settings", _fields(part.settings_type())
            yield f"rules {name} fields", sorted({f"{field.name}?" for field in part.fields})
            yield from ((f"rules {name} command {kind.do}", _fields(kind)) for kind in part.commands)


def _flags(command, path="fatewright"):
    arguments, words = [], []
    for parameter in command.params:
        optional = "?" * (not parameter.required)
        if parameter.param_type_name == "argument":
            arguments.append(f"ARGUMENT{len(arguments) + 1}{optional}")
        else:
            words += (flag + optional for flag in (*parameter.opts, *parameter.secondary_opts))
            words += [f"${parameter.envvar}?"] if parameter.envvar else []
    yield f"cli {path}", [*arguments, *sorted(words)]
    for name, inner in getattr(command, "commands", {}).items():
        yield from _flags(inner, f"{path} {name}")


def _routes():
    with TemporaryDirectory() as folder, closing(Store(Path(folder) / "games.db")) as store:
        routes = create_app(store, "key").routes
    for route in routes:
        if isinstance(route, WebSocketRoute):
            yield f"route SOCKET {route.path_format}", []
        elif isinstance(route, Route):
            yield from ((f"route {method} {route.path_format}", []) for method in route.methods - {"HEAD"})


if __name__ == "__main__":
    now = surface()
    if broken := list(breaks(recorded(), now)):
        sys.exit("\n".join(["Programs rely on these. Put them back:", *broken]))
    lines = (" ".join([f"{thing}:", *words]) if words else thing for thing, words in now.items())
    RECORD.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
