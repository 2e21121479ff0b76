"""Dependency injection by type annotation: a route, a reactor or a constructor gets only what it asks for."""

from collections.abc import Callable
from functools import lru_cache, partial
from inspect import signature
from typing import Any, TypeVar

T = TypeVar("T")


class Container:
    """A process's long-lived objects, each under the type that a parameter's annotation asks for."""

    def __init__(self) -> None:
        self._by_type: dict[Any, Any] = {}

    def add(self, dependency: T, as_type: Any = None) -> T:
        self._by_type[as_type or type(dependency)] = dependency
        return dependency

    def build(self, kind: Callable[..., T], as_type: Any = None) -> T:
        """Makes a dependency from those that are already there, and adds it."""
        return self.add(self.inject(kind)(), as_type)

    def inject(self, function: Callable[..., T]) -> Callable[..., T]:
        """The function, with each parameter filled in whose annotation is a dependency's type."""
        wanted = _annotations(function)
        return partial(
            function, **{name: self._by_type[kind] for name, kind in wanted.items() if kind in self._by_type}
        )

    def __getitem__(self, kind: Callable[..., T]) -> T:
        dependency: T = self._by_type[kind]
        return dependency


@lru_cache(maxsize=1024)
def _annotations(function: Callable[..., object]) -> dict[str, Any]:
    """Cached, because a server builds several containers, and reading signatures is most of that work."""
    return {name: parameter.annotation for name, parameter in signature(function).parameters.items()}
