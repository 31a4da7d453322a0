"""A WhatsApp front desk for service businesses. `docs/library.md` describes these names."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from atiende.public import *  # noqa: F403
else:

    def __getattr__(name: str) -> Any:
        # On first use, so that `atiende --help` does not wait for LangGraph.
        if name != "__all__" and (name.startswith("_") or find_spec(f"atiende.{name}")):
            raise AttributeError(name)
        return getattr(import_module("atiende.public"), name)
