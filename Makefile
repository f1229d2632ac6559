# The first Python here that is 3.11 or newer. Name another with `make PYTHON=...`.
PYTHON ?= $(shell for p in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$p -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$p && break; done)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable

.PHONY: demo bench chaos test test-models lint services pins

demo: .venv/has-fenfu
	$(BIN)/fenfu demo $(if $(PORT),--port $(PORT))

test: .venv/has-tools services
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile $(ARGS)

chaos: .venv/has-tools services
	$(BIN)/python -m tests.chaos $(ARGS)

bench: .venv/has-bench services
	$(BIN)/python -m tests.bench $(ARGS)

# The real OCR and speech models. The first run fetches Whisper (1 GB) and keeps it, converted, in .models/.
test-models: .venv/has-extras
	@missing=$$($(BIN)/python -m tests.services --speech) && sh tests/install-services.sh $$missing
	$(BIN)/pytest tests/models $(ARGS)

lint: .venv/has-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

services: .venv/has-tools
	@missing=$$($(BIN)/python -m tests.services) && sh tests/install-services.sh $$missing

# After upgrading or adding a library in .venv.
pins: .venv/has-tools
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

$(BIN)/pip:
	$(if $(PYTHON),,$(error Fenfu needs Python 3.11 or newer))
	$(PYTHON) -m venv .venv

.venv/has-fenfu: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Fenfu in .venv, which takes a minute or two."
	$(INSTALL) .
	@touch $@

.venv/has-tools: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Fenfu and its test tools in .venv, which takes a minute or two."
	$(INSTALL) '.[dev]'
	@touch $@ .venv/has-fenfu

.venv/has-bench: .venv/has-tools
	$(INSTALL) '.[dev,bench]'
	@touch $@

.venv/has-extras: .venv/has-tools
	@echo "Installing the ocr and voice extras in .venv."
	$(INSTALL) '.[dev,ocr,voice]'
	@touch $@
