"""The people of `crowd.py`. They all arrive within a second, and each asks a few times."""

import itertools
import json
import os
import random
from pathlib import Path

from locust import FastHttpUser, between, events, task
from locust.exception import StopUser

from tests.bench import workload
from tests.bench.slack import Message, event_of, signed

EACH = int(os.environ["CROWD_EACH"])
_logins, _finished = iter(workload.hired()), itertools.count(1)
_requests = []


class Colleague(FastHttpUser):
    wait_time = between(5, 15)

    def on_start(self):
        self.login, self.asked = next(_logins), 0
        self.chance = random.Random(self.login)

    @task
    def ask(self):
        body, headers = signed(event_of(Message(self.login, workload.sentence(self.chance))))
        self.client.post("/slack/events", data=body, headers=headers, context={"login": self.login})
        self.asked += 1
        if self.asked == EACH:
            if next(_finished) == workload.HIRED:
                self.environment.runner.greenlet.spawn(self.environment.runner.quit)
            raise StopUser


@events.request.add_listener
def note(start_time, response_time, exception, context, **_):
    _requests.append({"at": start_time, "seconds": response_time / 1000, "failed": bool(exception), **context})


@events.quitting.add_listener
def hand_over(**_):
    Path(os.environ["CROWD_REQUESTS"]).write_text(json.dumps(_requests))
