"""One module for each part of the API. The app registers the `routes` of every module here."""
