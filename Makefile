PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: demo test lint install

demo: $(INSTALLED)
	$(BIN)/metacog study --model $(or $(MODEL),$$($(BIN)/python scripts/demo_model.py)) \
	  --dataset jp_law_en --tier lookup --corruption missing_key_info --reasoning off \
	  --limit 50 --out out/demo

# Reordered, the files with few but slow tests come last, and one process runs them alone.
test: $(INSTALLED)
	$(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

install: $(INSTALLED)

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet torch==2.13.0
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@
