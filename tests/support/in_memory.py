"""The whole service in this process: Flask on fakeredis, with a clock that tests move. No server, no waiting."""

import io
from functools import cached_property
from hashlib import sha1
from unittest.mock import patch

import fakeredis
from flask import Flask
from requests.adapters import HTTPAdapter
from urllib3 import HTTPResponse
from werkzeug.routing import Map

from service.adapters.redis.client import RedisClient
from service.adapters.redis.commit_log import RedisCommitLog
from service.adapters.redis.declared_keys import KeyDeclarations
from service.adapters.redis.heartbeat import beat
from service.adapters.redis.keys import PARTITIONS
from service.adapters.redis.outbox import alarms_key, outbox_key
from service.adapters.redis.topology import Topology
from service.adapters.redis.urls import read_url
from service.api.app import create_app
from service.api.fork_server import ForkServer
from service.bootstrap import bootstrap
from service.common.settings import Settings
from service.eventsourcing.log_reader import LogReader
from service.eventsourcing.reactors import Reactors
from service.maintenance.due_tables import DueTables
from service.worker.dispatcher import Dispatcher
from tests.support.client import Client
from tests.support.server import OPERATOR_TOKEN, Users

EVERY_PARTITION = list(range(PARTITIONS))
_PARTITION_BY_KEY = {key(each).encode(): each for each in EVERY_PARTITION for key in (alarms_key, outbox_key)}


class FakeClock:
    """It stands still until it is moved. `traveller` is time-machine's, through which fakeredis has the same time."""

    def __init__(self, traveller, start):
        self.traveller, self.millis = traveller, start

    def now(self):
        return self.millis

    def sync(self):
        pass

    def step(self, seconds):
        self.millis += round(1000 * seconds)
        self.traveller.move_to(self.millis / 1000)


class InMemoryRedis(Topology):
    def __init__(self):
        super().__init__(read_url("redis://"))

    @cached_property
    def client(self):
        return _WithoutScriptFlags(protocol=2)

    def for_queue(self):
        return self.client


class _WithoutScriptFlags(fakeredis.FakeRedis):
    """fakeredis does not know a script's first line, which says when a real server refuses it."""

    memory = {"used_memory": 2**20, "maxmemory": 0}
    scripts = {}  # by their hash. fakeredis files a script under the hash of the changed text, and would never find it

    def execute_command(self, command, *arguments, **options):
        if command == "INFO":  # which fakeredis lacks
            return self.memory
        if command == "EVAL":
            self.scripts[sha1(arguments[0]).hexdigest()] = script = b"--" + arguments[0]
            arguments = (script, *arguments[1:])
        elif command == "EVALSHA" and arguments[0] in self.scripts:
            command, arguments = "EVAL", (self.scripts[arguments[0]], *arguments[1:])
        return super().execute_command(command, *arguments, **options)


class _SharedUrls(Map):
    """Every app has the same URLs, and compiling them again would take longer than most tests do."""

    def __init__(self):
        super().__init__()
        self.added = set()

    def add(self, rule):
        if (rule.rule, rule.endpoint) not in self.added:
            self.added.add((rule.rule, rule.endpoint))
            super().add(rule)


_URLS = _SharedUrls()


class InMemoryService(Users):
    """Like `Server`. Work that a request leaves is done before the next one, unless `working` is set to False."""

    url = "http://mazzo"
    token_cache_ms = Settings.token_cache_ms
    request_seconds = 0  # how far each request moves the clock

    def __init__(self, clock, topology=None, **settings):
        self.clock, self.topology, self.working = clock, topology or InMemoryRedis(), True
        defaults = {"rate_limits": False, "access_log": False, "operator_token": OPERATOR_TOKEN}
        self.settings = Settings(**defaults | {"token_cache_ms": self.token_cache_ms} | settings)
        self.container = bootstrap(self.settings, self.topology, clock)
        with patch.object(Flask, "url_map_class", lambda *_, **__: _URLS):
            self._flask = create_app(self.container, _WithoutForking(self.container)).test_client(use_cookies=False)
        self._jobs = Jobs()
        self._dispatcher = self.container.inject(Dispatcher)(EVERY_PARTITION, backlog=self._jobs)
        beat(self.container[RedisClient])

    def client(self, token=None, id=None):
        client = Client(self.url, token, id)
        client.session.mount(self.url, _Adapter(self))
        return client

    def redis(self):
        return self.topology.client

    def undeclared_keys(self):
        keys = (key.decode() for key in self.redis().keys("mazzo:*"))
        return [key for key in keys if not self.container[KeyDeclarations].of(key)]

    def work(self):
        """Does what the workers would do by now."""
        reactors = self.container[Reactors]
        while self.working and (tasks := self.due_tasks()):
            for task in tasks:
                reactors.run(task)

    def due_tasks(self):
        """Claims the due tasks. Nothing here listens for announcements, so it announces every partition with work."""
        for key in self.redis().keys("mazzo:{p*"):
            if key in _PARTITION_BY_KEY:
                self._dispatcher.hear(_PARTITION_BY_KEY[key])
        self._dispatcher.hand_over()
        tasks, self._jobs[:] = [*self._jobs], []
        return tasks

    def read_log(self):
        reactors, log = self.container[Reactors], self.container[RedisCommitLog]
        for name in log.followers:
            while LogReader(reactors.by_name[name], EVERY_PARTITION, log, reactors).read():
                pass

    def archive(self):
        """Archives the tables that are due, and returns their ids."""
        self.read_log()
        return [id for batch in self.container.inject(DueTables)().move() for id in batch.moved]

    def wait(self, seconds):
        """Lets time pass while the service runs. `clock.step` alone is an outage, or a step of the store's clock."""
        for _ in range(round(2 * seconds)):
            self.clock.step(0.5)
            beat(self.container[RedisClient])
            self.work()

    def eventually(self, check, seconds=30):
        """Lets time pass until `check` gives a true result, and returns that."""
        until = self.clock.now() + 1000 * seconds
        while True:
            self.read_log()
            if result := check():
                return result
            assert self.clock.now() < until, "it never happened"
            self.wait(0.5)

    def answer(self, request):
        if self.request_seconds:
            self.clock.step(self.request_seconds)
        body = request.body if isinstance(request.body, bytes | str | None) else b"".join(request.body)
        headers = {name: value for name, value in request.headers.items() if name != "Transfer-Encoding"}
        return self._flask.open(request.path_url, method=request.method, headers=headers, data=body)


class CapturedLog:
    """Like `Server.log`, for what this process logs."""

    def __init__(self, capfd):
        self.capfd, self.text = capfd, ""

    def read_text(self):
        self.text += self.capfd.readouterr().err
        return self.text


class _WithoutForking(ForkServer):
    """A fork would have its own copy of the fake store."""

    def _exchange(self, work):
        return self.perform(work)


class Jobs(list):
    """Stands in for the backlog and RQ."""

    def add(self, task, reactor):
        self.append(task)


class _Adapter(HTTPAdapter):
    def __init__(self, service):
        super().__init__()
        self.service = service

    def send(self, request, **options):
        reply = self.service.answer(request)
        body, headers = io.BytesIO(reply.data), list(reply.headers)
        raw = HTTPResponse(body, headers, reply.status_code, preload_content=False, request_method=request.method)
        if request.method != "GET" and self.service.redis().keys("*:outbox"):
            self.service.work()
        return self.build_response(request, raw)
