"""These tests need the extras, and fetch the speech model once. `make test-models` runs them."""

import os

import pytest

from core.media import models
from tests.services import ROOT

CACHE = ROOT / ".models"
os.environ.update(models.NO_TELEMETRY)  # Some tests import the libraries themselves.


@pytest.fixture(autouse=True)
def cached_models(monkeypatch):
    monkeypatch.setattr(models, "_chosen", models.Models(cache=CACHE))
