PYTHON ?= python3
BIN := .venv/bin
COURTROOM := backend/verdict_court/api/static/index.html
FRONTEND_SOURCE := $(shell find frontend -type f -not -path '*/node_modules/*')

.PHONY: run test lint bench

run: .venv/run.stamp
	$(BIN)/verdict serve $(ARGS)

# Tests spend a third of their time waiting, so three workers suit two cores.
test: .venv/dev.stamp
	npm --prefix frontend test
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm --prefix frontend run lint
	npm --prefix frontend run typecheck
	npm --prefix frontend run types:check

bench: .venv/dev.stamp
	$(BIN)/python -m tests.bench $(ARGS)

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet uv

.venv/run.stamp: pyproject.toml constraints.txt | $(BIN)/uv $(COURTROOM)
	$(BIN)/uv pip install --python $(BIN)/python --compile-bytecode --constraint constraints.txt --editable .
	touch $@

.venv/dev.stamp: pyproject.toml constraints.txt | $(BIN)/uv $(COURTROOM)
	$(BIN)/uv pip install --python $(BIN)/python --compile-bytecode --constraint constraints.txt --editable '.[dev]'
	touch $@ .venv/run.stamp

frontend/node_modules/.package-lock.json: frontend/package-lock.json
	npm --prefix frontend ci

$(COURTROOM): frontend/node_modules/.package-lock.json $(FRONTEND_SOURCE)
	npm --prefix frontend run build
