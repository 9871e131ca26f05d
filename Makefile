PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: audit test bench notebooks

audit: $(VENV)/.base
	@$(BIN)/evproof audit

test: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	@# Many tests start the program afresh, and some systems tell Python not to save what it compiles.
	$(BIN)/python -m compileall -q derivations exact
	$(BIN)/pytest -q -n auto --dist worksteal

notebooks: $(VENV)/.dev
	$(BIN)/jupyter lab --notebook-dir . notebooks/1-tour.ipynb

bench: $(VENV)/.dev
	$(BIN)/pip install --quiet --requirement benchmarks/requirements.txt
	$(BIN)/python benchmarks/equity.py
	$(BIN)/python benchmarks/since_release.py
	$(BIN)/python benchmarks/fit_costs.py
	$(BIN)/python benchmarks/hitting.py
	$(BIN)/python benchmarks/games.py
	$(BIN)/python benchmarks/pushfold.py
	$(BIN)/python benchmarks/blackjack.py
	$(BIN)/python benchmarks/tracking.py
	$(BIN)/python benchmarks/sizes.py
	$(BIN)/python benchmarks/cluster.py

$(VENV)/.base: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable .
	$(BIN)/python -m exact.holdem.warm_up
	$(BIN)/evproof blackjack --hand 6T --upcard T >/dev/null
	@touch $@

$(VENV)/.dev: $(VENV)/.base requirements-dev.txt
	$(BIN)/pip install --quiet --editable ".[all]" --requirement requirements-dev.txt
	@touch $@
