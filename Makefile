PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
DEMO := fixtures/bundles/case-02/input/bundle.tgz

.PHONY: demo demo-bundle test lint docs bench fixtures

demo: $(VENV)/installed
	$(BIN)/bundle-doctor analyze $(DEMO)

demo-bundle:
	@echo $(DEMO)

test: $(VENV)/installed-test
	$(BIN)/pytest -q

lint: $(VENV)/installed-test $(VENV)/installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	$(BIN)/bundle-doctor rules lint --strict rules

# Pages and schemas that are generated from the rules and the code.
docs: $(VENV)/installed
	$(BIN)/python -m analyzer.authoring.generate

# BUNDLE=path times that bundle instead of the generated ones.
bench: $(VENV)/installed
	$(BIN)/python -m benchmarks $(BUNDLE)

# Needs root; see docs/lab.md.
fixtures:
	fixtures/lab/capture $(SCENARIOS)

$(VENV)/installed: pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(VENV)/installed-%: $(VENV)/installed
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	touch $@
