.DEFAULT_GOAL := help
.PHONY: help run test test-window lint bench

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-12s %s\n", $$1, $$2 }' Makefile

run: ## Build and play; ARGS="..." passes arguments
	cargo run --release --locked -- $(ARGS)

test: ## Run the tests that need no display
	cargo test --locked

test-window: ## Play in the real window under Xvfb (Linux)
	cargo build --locked
	@for script in $(filter-out %/desktop.sh,$(wildcard tests/window/*.sh)); do echo "$$script"; bash $$script || exit 1; done

lint: ## Check formatting and lints
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings
	cargo check --locked

bench: ## Measure speed and memory (Linux, Xvfb)
	cargo build --release --locked --bins --examples
	cargo bench --locked --no-run
	bash -c 'source tests/window/desktop.sh && cargo bench --locked'
