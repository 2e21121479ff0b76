"""Mazzo's public Python package. docs/clients.md says which of its names you can rely on."""
