# Each target sets up what it needs, in .venv.
PYTHON ?= python3
BIN := .venv/bin
BUSINESS ?= studio

.PHONY: demo test lint wheel faults bench install constraints

demo: install
	@$(BIN)/atiende demo --business $(BUSINESS)

test: .venv/dev
	$(BIN)/pytest -q -n 2 -rs

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

wheel: | $(BIN)/pip
	$(BIN)/python .ci/wheel.py

faults: .venv/dev
	$(BIN)/python -m tests.faults
	$(BIN)/python -m tests.faults --sqlite

bench: .venv/dev .venv-bench/ready
	$(BIN)/python -m bench.compare

install: .venv/run

# Pin the newest versions that pyproject.toml allows.
constraints: | $(BIN)/pip
	$(BIN)/pip install --quiet --upgrade --upgrade-strategy eager -e '.[dev]'
	$(BIN)/pip freeze --exclude-editable > constraints.txt

.venv/run: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into .venv; this takes about a minute, once."
	@$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e .
	@touch $@

.venv/dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	@touch .venv/run $@

# The benchmark's baselines stay out of .venv. What they share with Atiende has the same pins.
.venv-bench/ready: pyproject.toml constraints.txt bench/constraints.txt
	$(PYTHON) -m venv .venv-bench
	.venv-bench/bin/pip install --quiet --disable-pip-version-check \
		-c constraints.txt -c bench/constraints.txt -e '.[bench]'
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Atiende needs Python 3.11 or newer: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
