# Each target sets up .venv by itself. Pass options in ARGS, as in: make play ARGS="--board magtag"
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
RUN := $(BIN)/python
# Besides the newest CircuitPython 10, hw is type-checked against these.
OTHER_STUBS := 9.2.9 11.0.0a2

.PHONY: play flash test test-all test-panels lint types emulated-install emulated-play emulated-link
.PHONY: linked-games manual art gallery bench memory monkey duel train ladders web web-test web-bench

play flash: $(VENV)/.play
	$(RUN) -m tools $@ $(ARGS)

test test-all: $(VENV)/.dev $(VENV)/.stubs
	$(RUN) -m pytest -q -n auto $(if $(filter test-all,$@),--every-board) $(ARGS)

# The trainer's tests are skipped without numba, which takes 200 MB.
test-all: $(VENV)/.train

test-panels: $(VENV)/.dev
	$(RUN) -m pytest -q -n auto --every-panel tests/firmware/test_layout.py $(ARGS)

lint: $(VENV)/.dev
	$(RUN) -m ruff check .
	$(RUN) -m ruff format --check .

types: $(VENV)/.dev $(VENV)/.stubs
	$(RUN) -m mypy
	$(RUN) .ci/board_types.py $(VENV)/board-stubs $(OTHER_STUBS:%=$(VENV)/board-stubs-%)

emulated-install: $(VENV)/.dev
	$(RUN) -m tools.dev.emulator.install_check

emulated-play: $(VENV)/.dev
	$(RUN) -m tools.dev.bench.panels $(ARGS)

emulated-link: $(VENV)/.dev
	$(RUN) -m tools.dev.bench.link $(ARGS)

linked-games: $(VENV)/.dev
	$(RUN) -m tools.dev.linked_games $(ARGS)

art gallery film manual bench memory monkey ladders: $(VENV)/.dev
	$(RUN) -m tools.dev.$@ $(ARGS)

web: $(VENV)/.web web/node_modules/.made
	$(RUN) -m tools.dev.web

web-test: web $(VENV)/.dev $(VENV)/.browser
	npm --prefix web run --silent check
	$(RUN) -m pytest -q -n auto --maxprocesses 4 tests/web $(ARGS)

web-bench: web $(VENV)/.browser
	$(RUN) -m tools.dev.web.bench $(ARGS)

duel: $(VENV)/.play
	$(RUN) -m tools.dev.duel $(ARGS)

train: $(VENV)/.train
	$(RUN) -m tools.dev.train $(ARGS)

.PHONY: league
league: $(VENV)/.train
	$(RUN) -m tools.dev.league $(ARGS)

$(VENV)/.made:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
	  echo "Nine needs Python 3.11 or later, and '$(PYTHON)' is missing or older."; \
	  echo "Install one, and name it if need be: make $(MAKECMDGOALS) PYTHON=python3.12"; exit 1; }
	@$(RUN) -m pip --version >/dev/null 2>&1 || $(PYTHON) -m venv $(VENV) || { \
	  echo "Python could not make $(VENV). On Debian or Ubuntu, install python3-venv."; exit 1; }
	@touch $@

$(VENV)/.play: pyproject.toml $(VENV)/.made
	$(RUN) -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.dev $(VENV)/.train $(VENV)/.web $(VENV)/.browser: $(VENV)/.%: pyproject.toml $(VENV)/.made
	$(RUN) -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@ $(VENV)/.play

web/node_modules/.made: web/package.json
	@command -v npm >/dev/null || { \
	  echo "The site is built with Node.js 18 or later and npm, and npm is missing."; \
	  echo "Get both from nodejs.org, or with: apt install npm, or: brew install node"; exit 1; }
	cd web && npm install --loglevel=error --no-package-lock --no-audit --no-fund --ignore-scripts
	@touch $@

# Kept off the path, where they would stand in for the host's modules of the same names.
$(VENV)/.stubs: Makefile $(VENV)/.made
	$(RUN) -m pip install --quiet --disable-pip-version-check --upgrade --no-deps --target $(VENV)/board-stubs \
	  circuitpython-stubs==10.3.1 micropython-stdlib-stubs==1.29.0.post2
	$(foreach version,$(OTHER_STUBS),$(RUN) -m pip install --quiet --disable-pip-version-check --upgrade --no-deps \
	  --target $(VENV)/board-stubs-$(version) circuitpython-stubs==$(version) &&) true
	@touch $@
