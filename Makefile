PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
TOO_OLD := wordbot needs Python 3.11 or later, so name one: make PYTHON=python3.11 ...
REQUIRE_PYTHON := import sys; sys.exit("$(TOO_OLD)" if sys.version_info < (3, 11) else 0)

# Without bytecode, every process that a test starts would compile wordbot again.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n 4 --dist worksteal

.PHONY: run demo test test-postgres check messages

run: $(VENV)/.run
	@$(BIN)/wordbot run

demo: $(VENV)/.demo
	@$(BIN)/wordbot demo

test: $(VENV)/.dev
	$(PYTEST)

test-postgres: $(VENV)/.dev
	$(PYTEST) --postgres

check: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

messages: $(VENV)/.dev
	$(BIN)/python -m scripts.extract_messages
	$(BIN)/python -m scripts.update_catalogues

# Each target installs only the extra that it needs, and again when the pins change.
$(VENV)/.run $(VENV)/.demo $(VENV)/.dev: $(VENV)/.%: pyproject.toml constraints.txt
	@echo "Installing into $(VENV) ..."
	@test -x $(BIN)/pip || { $(PYTHON) -c '$(REQUIRE_PYTHON)' && $(PYTHON) -m venv $(VENV); }
	@$(BIN)/pip install -q --disable-pip-version-check -c constraints.txt \
		-e ".$(if $(filter run,$*),,[$*])"
	@touch $@
