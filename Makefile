PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PINS := .ci/constraints.txt
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check
RELEASE := a7ea32e
GAMES := $(patsubst content/%/example,%,$(wildcard content/*/example))

.PHONY: examples test lint browsers fuzz bench playtest verapdf wheels wine pictures pins clean print-packages test-packages

examples: $(VENV)/.installed print-packages
	@for game in $(GAMES); do $(BIN)/hatrack build content/$$game/example -o output/$$game --strict || exit; done
	@echo "For your own game: source $(BIN)/activate && hatrack init my-game"

# Lint needs no system package, so it runs while they install.
test:
	@$(MAKE) --no-print-directory -j2 lint test-packages
	$(BIN)/pytest -q -n auto --dist loadgroup

lint: $(VENV)/.testing .ci/js/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent --prefix .ci/js check

# The property tests, unseeded and a hundred times as long.
fuzz: $(VENV)/.testing
	$(BIN)/pytest -q -n auto -m hypothesis --hypothesis-profile long

bench: $(VENV)/.installed $(VENV)/peer/bin/makesheets $(VENV)/release/bin/hatrack print-packages
	@.ci/system-packages bench
	$(BIN)/python tests/bench/bench.py $(VENV)/peer/bin/makesheets $(ONLY)

playtest: $(VENV)/.testing
	cd tests && ../$(BIN)/python -m playtest $(ONLY)

# The builder and the play page, in Firefox and WebKit.
browsers: $(VENV)/.testing $(VENV)/gecko/bin/geckodriver test-packages
	@.ci/system-packages browsers
	$(INSTALL) "selenium==4.*"
	PATH="$$PATH:$(abspath $(VENV))/gecko/bin" xvfb-run -a $(BIN)/pytest -q tests/browsers/main_path.py

verapdf: $(VENV)/.installed $(VENV)/verapdf/bin/verapdf print-packages
	PATH="$(abspath $(VENV))/verapdf/bin:$(abspath $(VENV))/verapdf/lib/jvm/bin:$$PATH" $(BIN)/python tests/bench/accessibility.py

# Every dependency must install without a compiler, on each system that the README names.
wheels: $(VENV)/.installed
	$(INSTALL) uv
	for system in x86_64-pc-windows-msvc aarch64-apple-darwin x86_64-apple-darwin x86_64-manylinux_2_28 aarch64-manylinux_2_28; do \
	  $(BIN)/python -m uv pip compile --quiet --only-binary :all: --python-version 3.13 --python-platform $$system pyproject.toml >/dev/null && echo "$$system: ok" || exit; \
	done

wine: $(VENV)/.testing
	@command -v micromamba >/dev/null || { echo "Windows' Python comes from conda-forge: install micromamba first."; exit 1; }
	@.ci/system-packages wine
	$(INSTALL) uv
	.ci/wine $(VENV)/wine

pictures: examples $(VENV)/.testing
	$(BIN)/python docs/pictures.py

pins:
	rm -rf $(VENV) && $(PYTHON) -m venv $(VENV) && $(INSTALL) --upgrade pip -e ".[test]"
	{ echo "# Every package that make installs, by exact version. Refresh with: make pins"; \
	  $(BIN)/pip freeze --all --exclude setuptools --exclude-editable; } > $(PINS)

clean:
	rm -rf $(VENV) .ci/js/node_modules $(addprefix output/,$(GAMES))

print-packages:
	@.ci/system-packages print

test-packages: print-packages
	@.ci/system-packages test

# The pip that comes with Python 3.11 takes half as long again to install the rest.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11, 5) and "Hatrack needs Python 3.11.5 or later: make PYTHON=python3.13")'
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) -c $(PINS) --upgrade pip

$(VENV)/.installed: pyproject.toml $(PINS) | $(BIN)/pip
	$(INSTALL) -c $(PINS) -e .
	@$(BIN)/python -m compileall -q generator
	@touch $@

$(VENV)/.testing: pyproject.toml $(PINS) | $(BIN)/pip
	$(INSTALL) -c $(PINS) -e ".[test]"
	@$(BIN)/python -m compileall -q generator
	@touch $@ $(VENV)/.installed

.ci/js/node_modules: .ci/js/package-lock.json
	@command -v npm >/dev/null || { echo "Checking the scripts needs Node.js and npm: install them first."; exit 1; }
	npm ci --silent --prefix .ci/js
	@touch $@

$(VENV)/peer/bin/makesheets: | $(BIN)/pip
	$(PYTHON) -m venv $(VENV)/peer
	$(VENV)/peer/bin/pip install --quiet --disable-pip-version-check "dungeonsheets==0.19.*"

$(VENV)/release/bin/hatrack: | $(BIN)/pip
	$(PYTHON) -m venv $(VENV)/release
	git archive --prefix=source/ $(RELEASE) | tar -x -C $(VENV)/release
	cd $(VENV)/release/source && ../bin/pip install --quiet --disable-pip-version-check -c $(PINS) .

$(VENV)/gecko/bin/geckodriver: | $(BIN)/pip
	@command -v micromamba >/dev/null || { echo "Firefox's driver comes from conda-forge: install micromamba first."; exit 1; }
	micromamba create --yes --quiet --prefix $(abspath $(VENV))/gecko --channel conda-forge geckodriver

$(VENV)/verapdf/bin/verapdf: | $(BIN)/pip
	@command -v micromamba >/dev/null || { echo "veraPDF comes from conda-forge: install micromamba first."; exit 1; }
	micromamba create --yes --quiet --prefix $(abspath $(VENV))/verapdf --channel conda-forge verapdf
