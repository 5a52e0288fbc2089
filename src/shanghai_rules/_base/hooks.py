"""The methods by which Pydantic and notebooks find out about a value.

Each needs a higher layer, so each imports that layer when it is first called.
"""

from typing import Any


class PydanticField:
    __slots__ = ()

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from .._formats.pydantic_fields import core_schema

        return core_schema(cls) or handler(source)


class Drawn:
    __slots__ = ()

    def _repr_svg_(self) -> str:
        from .._pictures.drawing import svg

        return svg(self)  # type: ignore[arg-type]


class Tabulated:
    __slots__ = ()

    def _repr_html_(self) -> str:
        from .._pictures.notebook import html

        return html(self)  # type: ignore[arg-type]
