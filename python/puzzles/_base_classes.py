"""The base classes of the package's enums and result records."""

import dataclasses
import enum
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from typing_extensions import Self


class StrEnum(str, enum.Enum):
    """An enum of strings. A member equals its text, and the text is accepted in its place."""

    def __new__(cls, value: str) -> "Self":
        member = str.__new__(cls, value)
        member._value_ = value
        return member

    def __str__(self) -> str:
        return str.__str__(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return type(self), (self.value,)


@dataclasses.dataclass(frozen=True)
class Record:
    """An immutable result.

    It is pickled as a call of its constructor. So that old pickles keep opening, a field is only
    ever added at the end, with a default.
    """

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple(getattr(self, field.name) for field in dataclasses.fields(self))
