"""The web client. `client/` holds its sources, and `static/` what `make web` builds from them."""
