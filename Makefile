# Needs only Python 3.11 or newer. Everything else is installed into .venv and node_modules.
# The tests prefer the system's: Debian's has profile-guided optimisation, which pyenv's lacks.
ifeq ($(PYTHON)$(MAKECMDGOALS),test)
USABLE := import ensurepip, sys; sys.exit(sys.version_info < (3, 11))
export PYTHON := $(shell /usr/bin/python3 -c '$(USABLE)' 2>/dev/null && printf /usr/bin/)python3
endif
PYTHON ?= python3
BIN := .venv/bin
NPM_BIN := node_modules/.bin
STATIC := src/tidehall/web/static
CLIENT := $(addprefix $(STATIC)/,js css worker) benchmarks/*.js benchmarks/load/*.js *.config.js
DEV := --quiet --constraint constraints.txt --editable '.[dev]'
LINTERS := lint-mypy lint-tsc lint-client lint-others

# The tests start many processes, each of which would compile the whole package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run party serve test test-compiled test-programs test-browser test-postgresql
.PHONY: lint $(LINTERS) format catalogue api-types screenshots bench fuzz fuzz-api
.PHONY: kills ladder reviews problems check-problems strategy kernel pins vendor

# Pass options like this: make run ARGS="--port 9000"
run: .venv/.run
	@$(BIN)/tidehall $(ARGS)

party: .venv/.run
	@$(BIN)/tidehall party $(ARGS)

serve: .venv/.run
	@$(BIN)/tidehall serve --host 0.0.0.0 $(ARGS)

# Debian's packages come during the other installs and the linters.
# Node goes first, since only one apt can run.
test:
	@$(PYTHON) scripts/provide.py node
	@$(MAKE) --no-print-directory --jobs 4 test-browser $(LINTERS) test-compiled
	$(BIN)/pytest --numprocesses 3 --maxschedchunk 1 $(ARGS)

# Otherwise each of the three workers would compile the tests and all that they import. A fault
# in collecting them is left for the real run to report.
test-compiled: .venv/.dev
	$(BIN)/pytest --collect-only > /dev/null || true

test-programs:
	$(PYTHON) scripts/provide.py firefox terminals servers

# This one needs .venv, since the browser may be Playwright's own.
test-browser: test-programs .venv/.dev
	$(BIN)/python scripts/provide.py browser

# `make test` runs only the tests marked `both_databases` on PostgreSQL.
test-postgresql: .venv/.dev
	$(BIN)/python scripts/provide.py servers
	$(BIN)/pytest --numprocesses 3 --postgresql tests/house $(ARGS)

# In groups, the slowest first, so that no core waits for the last linter.
lint:
	@$(MAKE) --no-print-directory --jobs 3 $(LINTERS)

lint-mypy: .venv/.dev
	$(BIN)/mypy

lint-tsc: .venv/.dev node_modules/.installed scripts/openapi-typescript/node_modules/.installed
	$(BIN)/python scripts/api_types.py --check
	$(NPM_BIN)/tsc
	$(NPM_BIN)/tsc --project tsconfig.worker.json

lint-client: node_modules/.installed
	$(NPM_BIN)/prettier --check $(CLIENT)
	$(NPM_BIN)/biome ci --error-on-warnings
	$(NPM_BIN)/stylelint '$(STATIC)/css/**/*.css'
	$(NPM_BIN)/eslint $(STATIC)

lint-others: .venv/.dev
	$(BIN)/ruff format --check
	$(BIN)/ruff check
	$(BIN)/lint-imports
	$(BIN)/clang-format --dry-run --Werror kernel/*.[ch]

format: .venv/.dev node_modules/.installed
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(BIN)/clang-format -i kernel/*.[ch]
	$(NPM_BIN)/biome check --write
	$(NPM_BIN)/prettier --write --log-level warn $(CLIENT)

catalogue: .venv/.dev
	$(BIN)/python scripts/catalogue.py

api-types: .venv/.dev scripts/openapi-typescript/node_modules/.installed
	$(BIN)/python scripts/api_types.py

screenshots: .venv/.dev
	$(BIN)/python scripts/provide.py browser
	$(BIN)/python -m scripts.screenshots

# One of them alone: make bench BENCHMARKS=moves
BENCHMARKS ?= moves watchers party growth first_page thinking terminal inputs pairing problems \
	waiting long_jobs
bench: .venv/.dev benchmarks/load/node_modules/.installed
	$(BIN)/python scripts/provide.py browser
	@for each in $(BENCHMARKS); do echo "== $$each"; $(BIN)/python -m benchmarks.$$each || exit; done

# One of them for longer: make fuzz ARGS="--seconds 600 records"
fuzz: .venv/.dev
	$(BIN)/pip install --quiet --disable-pip-version-check 'atheris>=3'
	nice $(BIN)/python -m fuzz $(ARGS)

fuzz-api: .venv/.dev
	$(BIN)/python scripts/provide.py servers
	TIDEHALL_TEST_EXAMPLES=100 nice $(BIN)/pytest --capture=no tests/web/test_openapi.py

kills: .venv/.dev
	$(BIN)/python scripts/provide.py servers
	TIDEHALL_TEST_KILLS=100 $(BIN)/pytest --capture=no tests/faults/test_kills.py

ladder: .venv/.dev
	$(BIN)/python -m benchmarks.ladder $(ARGS)

reviews: .venv/.dev
	nice $(BIN)/python -m benchmarks.reviews $(ARGS)

problems: .venv/.dev
	nice $(BIN)/python -m scripts.problems

check-problems: .venv/.dev
	nice $(BIN)/python -m scripts.problems.check

strategy: .venv/.dev
	nice $(BIN)/python -m scripts.strategy

kernel: .venv/.dev
	$(BIN)/python scripts/kernel.py

pins: .venv/.dev
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file constraints.txt $(ARGS)
	$(BIN)/python scripts/wheels.py

vendor: .venv/.run node_modules/.installed
	$(BIN)/python scripts/vendor.py

$(BIN)/pip:
	@$(PYTHON) scripts/provide.py environment

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Tidehall into .venv ..."
	@$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable .
	@touch $@

# uv takes a third of pip's time, but does not read pip's settings for a mirror.
.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt uv
	$(BIN)/uv pip install --python $(BIN)/python $(DEV) || $(BIN)/pip install $(DEV)
	@touch $@ .venv/.run

node_modules/.installed: package-lock.json
	$(PYTHON) scripts/provide.py node
	npm ci --no-audit --no-fund
	@touch $@

%/node_modules/.installed: %/package-lock.json
	$(PYTHON) scripts/provide.py node
	cd $* && npm ci --no-audit --no-fund
	@touch $@
