from inspect import Parameter, signature

from service.api.app import all_routes
from service.api.call import Call
from service.bootstrap import REACTORS


def not_given(container, function):
    """The types of the parameters that its caller must supply."""
    return {
        each.annotation
        for each in signature(container.inject(function)).parameters.values()
        if each.default is Parameter.empty
    }


def test_every_part_that_a_route_or_reactor_names_exists(service):
    routes = [route for routes in all_routes() for route in routes.all]
    assert set().union(*(not_given(service.container, route.handler) for route in routes)) == {Call, str}
    assert set().union(*(not_given(service.container, reactor.handle) for reactor in REACTORS)) == {str, int, str | int}
