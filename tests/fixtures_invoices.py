"""Fenfu as it is without the ocr and voice extras, whether or not they are installed."""

import pytest


@pytest.fixture
def without_extras(monkeypatch):
    monkeypatch.setattr("core.media.models.MODULES", {"ocr": ("not_installed",), "voice": ("not_installed",)})
