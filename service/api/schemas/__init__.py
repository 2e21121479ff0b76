"""The marshmallow schemas that validate requests and that `openapi.yaml` is generated from."""
