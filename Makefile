PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: kits test lint bench pictures

kits: $(VENV)/.run
	$(BIN)/pnpkit kit all

test: $(VENV)/.test
	$(BIN)/pytest -q -n auto

lint: $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.test
	$(BIN)/python -m tests.bench.run $(ARGS)

pictures: $(VENV)/.test
	$(BIN)/python -m tests.manual.pictures

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit("pnpkit needs Python 3.11 or later: try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e .
	@touch $@

$(VENV)/.test $(VENV)/.lint: $(VENV)/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e '.[$*]'
	@touch $@
