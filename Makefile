.DEFAULT_GOAL := help
.PHONY: help run test test-window stress fuzz lint audit bench weights book problems endings texts licences web serve test-web test-firefox windows test-windows check-web check-others dist install uninstall

PREFIX ?= /usr/local
PORT ?= 8080
CASES ?= 100000
OUT := $(or $(CARGO_TARGET_DIR),target)
# Gamepads on Linux need libudev's headers, so they are built only where those are found.
FEATURES ?= $(shell pkg-config --exists libudev 2>/dev/null && echo --features gamepads)
WINDOWS := x86_64-pc-windows-gnu
ROOT = $(DESTDIR)$(PREFIX)

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-12s %s\n", $$1, $$2 }' Makefile

run: ## Build and play; ARGS="..." passes arguments
	cargo run --release --locked $(FEATURES) -- $(ARGS)

test: ## Run the tests that need no display
	cargo test --locked $(FEATURES)

test-window: ## Play in the real window under Xvfb (Linux)
	cargo build --locked $(FEATURES) --bins --examples
	@for script in $(filter-out %/desktop.sh,$(wildcard tests/window/*.sh)); do echo "$$script"; bash $$script || exit 1; done

stress: ## Kill it while it saves, and play at random for ten minutes (Linux, Xvfb)
	cargo build --release --locked $(FEATURES)
	ARCADE=$(OUT)/release/arcade bash tests/stress/kills.sh
	sh tests/stress/server-kills.sh $(FEATURES)
	ARCADE=$(OUT)/release/arcade bash tests/stress/monkey.sh

fuzz: ## Feed the readers of replays and packets forged and damaged ones; CASES=100000
	PROPTEST_CASES=$(CASES) cargo test --locked $(FEATURES) --lib fuzz_

lint: ## Check formatting and lints
	cargo fmt --check
	cargo clippy --locked $(FEATURES) --all-targets -- -D warnings
	cargo check --locked

audit: ## Check the dependencies against advisories and licences (needs cargo-deny and the network)
	cargo deny --locked --all-features check

bench: ## Measure speed and memory (Linux, Xvfb)
	cargo build --release --locked $(FEATURES) --bins --examples
	cargo bench --locked $(FEATURES) --no-run
	bash -c 'source tests/window/desktop.sh && cargo bench --locked $(FEATURES)'

RULES ?= english
GAMES ?= 200000
# Each generation needs games of its own, and so other seeds.
SEED ?= $(shell cksum < resources/weights/$(RULES).weights | cut -d ' ' -f 1)
TRAIN = cargo run --release --locked --example train -- $(RULES) resources/weights/$(RULES).weights

weights: ## Let the engine play itself by RULES, and replace their weights with what that teaches
	[ $(RULES) != english ] || cargo run --release --locked -- checkers tables
	$(TRAIN) play $(GAMES) $(SEED) $(OUT)/$(RULES).samples
	$(TRAIN) fit 4 resources/weights/$(RULES).weights $(OUT)/$(RULES).samples

book: ## Compute the checkers opening book again
	cargo run --release --locked --example book > $(OUT)/checkers-book.txt
	cp $(OUT)/checkers-book.txt resources/

problems: ## Find the checkers problems again
	cargo run --release --locked -- checkers tables
	for rules in english international russian; do \
		cargo run --release --locked --example problems $$rules > $(OUT)/$$rules.pdn && \
		cp $(OUT)/$$rules.pdn resources/problems/ || exit; \
	done

endings: ## Solve the checkers endings that come with Arcade again
	cargo run --release --locked --example endings > $(OUT)/checkers.endings
	cp $(OUT)/checkers.endings resources/

texts: ## Gather the texts into resources/arcade.pot, and from there into each catalogue (needs gettext)
	cargo run --quiet --locked $(FEATURES) --example texts > $(OUT)/arcade.pot
	msgcat --no-wrap -o resources/arcade.pot $(OUT)/arcade.pot
	for file in resources/languages/*.po; do \
		msgmerge --quiet --update --no-wrap --no-location --backup=none $$file resources/arcade.pot || exit; \
	done

licences: ## Gather the licence notices again, after a change to Cargo.lock
	cargo run --quiet --locked $(FEATURES) --example licences > $(OUT)/licences.txt
	cp $(OUT)/licences.txt resources/

web: ## Build the browser version in target/web
	sh resources/web/build.sh

serve: web ## Serve the browser version and rooms on this machine; PORT=8080
	cargo run --release --locked $(FEATURES) -- serve --site target/web --port $(PORT)

test-web: web ## Play in Chromium; screenshots go to target/screenshots
	@command -v npm >/dev/null || { echo "Install Node.js 20 or later, with npm" >&2; exit 1; }
	cargo build --locked $(FEATURES) --bins --examples
	cd tests/web && npm ci --silent
	cd tests/web && ENGINE=chromium node --test --test-concurrency=1

test-firefox: test-web ## Then play in Firefox too
	bash -c 'source tests/window/desktop.sh && cd tests/web && ENGINE=firefox node --test --test-concurrency=1'

windows: ## Build arcade.exe on Linux (needs mingw-w64)
	@command -v x86_64-w64-mingw32-gcc >/dev/null || { echo "Install mingw-w64: gcc-mingw-w64-x86-64 in Debian" >&2; exit 1; }
	test -d "$$(rustc --print target-libdir --target $(WINDOWS))" || rustup target add $(WINDOWS)
	cargo build --release --locked --target $(WINDOWS)

test-windows: windows ## Play each game in arcade.exe under Wine and Xvfb
	ARCADE=$(OUT)/$(WINDOWS)/release/arcade.exe bash tests/wine/play.sh

dist: $(OUT)/release/arcade $(OUT)/arcade.6 web ## Make the archives in target/dist: on Linux for Linux, Windows and the site; on a Mac its app
ifeq ($(shell uname),Darwin)
	sh resources/macos/bundle.sh
else
	$(MAKE) windows
	sh resources/dist.sh
endif

check-web: ## Type-check for the browser (needs its rustup target)
	cargo check --locked --lib --target wasm32-unknown-unknown

check-others: ## Type-check for Windows and macOS (needs both rustup targets)
	LIBSQLITE3_SYS_USE_PKG_CONFIG=1 SQLITE3_LIB_DIR=. cargo check --locked --target x86_64-pc-windows-msvc --target aarch64-apple-darwin

$(OUT)/release/arcade $(OUT)/arcade.6 &: Cargo.toml Cargo.lock examples/man_page.rs $(shell find src resources -type f)
	cargo build --release --locked $(FEATURES) --bin arcade --example man_page
	$(OUT)/release/examples/man_page > $(OUT)/arcade.6
	touch $(OUT)/release/arcade

install: $(OUT)/release/arcade $(OUT)/arcade.6 ## Install under PREFIX (and DESTDIR), with menu entry, icon, man page, licences and any site
	install -d "$(ROOT)/bin" "$(ROOT)/share/applications" "$(ROOT)/share/icons/hicolor/scalable/apps" "$(ROOT)/share/man/man6" "$(ROOT)/share/doc/arcade"
	install -m 755 $(OUT)/release/arcade "$(ROOT)/bin/arcade"
	sed 's|^Exec=.*|Exec="$(PREFIX)/bin/arcade"|' resources/arcade.desktop > "$(ROOT)/share/applications/arcade.desktop"
	install -m 644 resources/icon.svg "$(ROOT)/share/icons/hicolor/scalable/apps/arcade.svg"
	install -m 644 $(OUT)/arcade.6 "$(ROOT)/share/man/man6/arcade.6"
	install -m 644 resources/licences.txt "$(ROOT)/share/doc/arcade/licences.txt"
	if test -f target/web/index.html; then rm -rf "$(ROOT)/share/arcade/site" && \
		install -d "$(ROOT)/share/arcade" && cp -R target/web "$(ROOT)/share/arcade/site"; fi

uninstall: ## Remove what install put there; scores stay
	rm -f "$(ROOT)/bin/arcade" "$(ROOT)/share/applications/arcade.desktop" \
		"$(ROOT)/share/icons/hicolor/scalable/apps/arcade.svg" "$(ROOT)/share/man/man6/arcade.6"
	rm -rf "$(ROOT)/share/doc/arcade" "$(ROOT)/share/arcade"
