"""How a step tells what it did, without the cost of loading the events when nobody asks."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import event_types as ev
else:

    class _OnFirstUse:
        def __getattr__(self, name: str) -> object:
            return getattr(import_module(".event_types", __package__), name)

    ev = _OnFirstUse()

__all__ = ["Log", "ev"]

# Where a step puts its events, with every card showing, or None if they aren't wanted.
Log = list["ev.Event"] | None
