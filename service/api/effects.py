"""What a route does to the store, which decides when it is refused."""

from typing import Literal, TypeAlias

# | effect  | for a suspended player | past a quota | when the store is nearly full |
# | reads   | allowed                | allowed      | allowed                       |
# | ends    | allowed                | allowed      | allowed                       |
# | settles | allowed                | slowed       | allowed                       |
# | plays   | refused                | slowed       | allowed                       |
# | starts  | refused                | refused      | refused                       |
RouteEffect: TypeAlias = Literal["reads", "ends", "settles", "plays", "starts"]


def usual_effect(method: str) -> RouteEffect:
    return "reads" if method == "GET" else "ends" if method == "DELETE" else "starts"
