PYTHON ?= python3
SEED ?= 0
BIN := .venv/bin
# Containers often set it, and then each process that a test starts compiles everything again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run site test slow fuzz browsers installs pictures bench chromium check format clean

run: .venv/run.stamp
	$(BIN)/ashiato serve $(ARGS)

site: .venv/run.stamp
	$(BIN)/ashiato build _site

test: chromium
	$(BIN)/pytest --numprocesses 2 --dist worksteal $(ARGS)

slow: chromium
	$(BIN)/pytest --numprocesses 2 --dist worksteal -m slow $(ARGS)

fuzz: .venv/test.stamp
	FUZZ_ROUNDS=50000 FUZZ_SEED=$(SEED) $(BIN)/pytest --numprocesses 2 tests/app/test_fuzz.py

# WebKitGTK has no headless mode.
browsers: .venv/test.stamp .venv/browsers.stamp
	xvfb-run --auto-servernum --server-args="-screen 0 1400x1000x24" \
		$(BIN)/pytest tests/elsewhere/test_other_browsers.py $(ARGS)

installs: chromium
	$(BIN)/pytest tests/elsewhere/test_installs.py $(ARGS)

pictures: chromium
	PYTHONPATH=tests ASHIATO_CACHE=.cache $(BIN)/python tests/elsewhere/pictures.py

# slidingpuzzle pins a NumPy that newer Pythons cannot install.
bench: chromium .venv/bench.stamp
	$(BIN)/pip install --quiet --no-deps slidingpuzzle==0.1.5
	PYTHONPATH=tests ASHIATO_CACHE=.cache $(BIN)/python -m benchmarks $(ARGS)

# The headless shell is not enough: the test of blocked storage needs the browser's own settings.
chromium: .venv/test.stamp
	@command -v chromium >/dev/null \
		|| command -v chromium-browser >/dev/null \
		|| command -v google-chrome >/dev/null \
		|| $(BIN)/playwright install chromium

check: .venv/check.stamp node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx biome ci --error-on-warnings
	npx eslint --max-warnings 0
	mkdir -p .cache && $(BIN)/python tools/protocol_types.py > .cache/protocol.d.ts
	npx tsc
	npx tsc --project tsconfig.worker.json

format: .venv/check.stamp node_modules/.package-lock.json
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	npx biome check --write

clean:
	rm -rf .venv .cache node_modules dist _site

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/run.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

# One run of pip in the place of three. Python compiles the few modules that get imported.
.venv/ci.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --no-compile --editable ".[check,test]"
	touch $@ .venv/run.stamp .venv/check.stamp .venv/test.stamp

.venv/%.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable ".[$*]"
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci
