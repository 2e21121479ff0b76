from tests.clients.conftest import devices

__all__ = ["devices"]
