"""An application reads its feed."""

from functools import partial

from domain.units import Json
from service.eventsourcing.watching import Topic
from service.features.feeds.external_ids import ExternalIdLookup
from service.features.feeds.ports import ApplicationFeeds, ApplicationSeeks


class FeedReader:
    def __init__(self, feeds: ApplicationFeeds, seeks: ApplicationSeeks, external_ids: ExternalIdLookup) -> None:
        self.feeds = feeds
        self.seeks = seeks
        self.external_ids = external_ids

    def page(self, application: str, cursor: str | None, limit: int) -> Json:
        """A read shows that the application is running, so it keeps the seeks of its players from expiring."""
        self.seeks.keep_applications_alive(application)
        items, next = self.feeds.page(application, cursor, limit)
        return {"items": [self.external_ids.item(application, item) for item in items], "next": next}

    def end(self, application: str) -> str:
        """The cursor for the items that are yet to come."""
        return self.feeds.end(application)

    def topic(self, application: str) -> Topic:
        return partial(self.feeds.listening, application)
