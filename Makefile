# Each target makes the virtual environment that it needs, under .venv/.
PYTHON ?= python3
VENV ?= .venv

.PHONY: test lint prove demo table docs generated test-js test-browser test-cluster test-release bench bench-js mutate mutate-model fuzz clean

test: lint
	$(VENV)/test/bin/pytest -n auto --dist worksteal

lint: $(VENV)/test/ready
	$(VENV)/test/bin/ruff check .
	$(VENV)/test/bin/ruff format --check .
	$(VENV)/test/bin/mypy
	$(VENV)/test/bin/lint-imports

prove: $(VENV)/test/ready
	$(VENV)/test/bin/pytest -n auto --dist worksteal -m prove tests/proofs

demo: $(VENV)/demo/ready
	$(VENV)/demo/bin/shanghai-rules demo

# For example: make table PORT=9000 RULES=examples/house-rules/short-evening.toml
table: $(VENV)/table/ready
	$(VENV)/table/bin/python -m examples.table $(if $(PORT),--port "$(PORT)") \
		$(if $(RULES),--rules "$(RULES)") $(if $(DB),--db "$(DB)") \
		$(if $(WINDOW),--window "$(WINDOW)") $(if $(PAUSE),--pause "$(PAUSE)")

docs: $(VENV)/docs/ready
	$(VENV)/docs/bin/python docs/build.py $(if $(OUT),"$(OUT)")

generated: $(VENV)/demo/ready
	$(VENV)/demo/bin/python -m spec.tools.generate
	$(VENV)/demo/bin/python -m docs._ext.plain

test-js: $(VENV)/test/ready js/node_modules/.package-lock.json
	cd js && npm run build && npm run lint && PYTHON="$(abspath $(VENV))/test/bin/python" npm test

test-browser: $(VENV)/browser/ready docs
	$(VENV)/browser/bin/pytest -m browser tests/browser

test-cluster: $(VENV)/release/ready
	$(VENV)/release/bin/pytest -m cluster tests/solver/test_simulate.py

test-release: $(VENV)/release/ready
	$(VENV)/release/bin/python .ci/release.py

bench: $(VENV)/bench/ready
	$(VENV)/bench/bin/python -m benchmarks

bench-js: $(VENV)/demo/ready js/node_modules/.package-lock.json
	cd js && npm run build && PYTHON="$(abspath $(VENV))/demo/bin/python" npm run bench

# For example: make mutate SAMPLE=200
mutate: $(VENV)/mutate/ready
	$(VENV)/mutate/bin/python .ci/mutate.py library $(SAMPLE)

mutate-model: $(VENV)/mutate/ready
	$(abspath $(VENV))/mutate/bin/python .ci/mutate.py model $(SAMPLE)

fuzz: $(VENV)/fuzz/ready
	$(VENV)/fuzz/bin/python -m tests.fuzz

clean:
	rm -rf $(VENV) build dist mutants js/dist js/node_modules

js/node_modules/.package-lock.json: js/package-lock.json
	cd js && npm ci --ignore-scripts

$(VENV)/demo/ready: pyproject.toml
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet --editable .
	touch $@

# Dependency groups need pip 25.1.
$(VENV)/%/ready: pyproject.toml
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet "pip>=25.1"
	$(@D)/bin/python -m pip install --quiet --editable . --group $*
	touch $@
