# "make help" lists the targets. This file keeps to what macOS's make 3.81 knows.

PREFIX   ?= /usr/local
DESTDIR  ?=
ARGS     ?=
PKG      ?= ./...
BENCH    ?= .
FUZZTIME ?= 30s

GOLANGCI_VERSION := v2.15.0
APIDIFF_VERSION  := v0.0.0-20261121134650-e1094eeca1b5

BUILD    := bin
GOLANGCI := bin/tools/$(GOLANGCI_VERSION)/golangci-lint
APIDIFF  := bin/tools/$(APIDIFF_VERSION)/apidiff
COMMANDS := ./cmd/lorraine ./cmd/clidice ./cmd/dicecommand

# Cgo reads SDL.h again for each file of the bindings, and SDL.h reads all the
# processor's intrinsics, which nothing here uses. That was most of a first build.
CGO_CPPFLAGS ?= -DSDL_DISABLE_IMMINTRIN_H
export CGO_CPPFLAGS

# These run the machine in the test's own process, so go knows which results still hold.
QUICK := ./apps/... ./intuition/... ./narrator ./narrator/translator ./paula/... ./roms-free \
	./cmd/host ./cmd/host/script ./cmd/host/recording ./cmd/host/capture

# Nothing else starts a goroutine: the machine's tasks take turns.
RACE := $(if $(filter ./...,$(PKG)),./cmd/... ./intuition/exec ./apps/pbswitch,$(PKG))

# Whatever can change a build: the folders are there for deletions, and git's log for commits.
SOURCES = go.mod go.sum LICENSE Makefile .ci/share .ci/notices $(wildcard .git/logs/HEAD) \
	$(shell find apps cmd intuition narrator paula roms-free -name testdata -prune -o ! -name '*[ :\#]*' -print)

# The scripts take these from the environment, where no character needs quoting.
export PREFIX DESTDIR

.PHONY: all run quick test compat lint api cross freeze editions fuzz bench voice gallery install uninstall dist clean help
.NOTPARALLEL:

all: ## build the commands, man pages and completions into bin/
	@.ci/need build
	.ci/build $(BUILD) $(COMMANDS)
	.ci/share $(BUILD)
	@touch $(BUILD)/.built

run: ## start the Workbench, or ARGS="pbswitch --crt"
	@.ci/need build
	.ci/build $(BUILD) ./cmd/lorraine
	$(BUILD)/lorraine $(ARGS)

quick: ## run the short tests of the machine and its programs, for use while editing
	@.ci/need test
	CGO_ENABLED=0 go test -short -vet=off $(QUICK)

# The code is compiled while the tests' tools are installed. Vet is left to lint.
# Many tests build and run the commands, which go's cache of results cannot see.
# The race detector would otherwise sleep for a second at the end of each process.
test: ## run the tests, then the race detector, and build without cgo
	@.ci/need build
	@.ci/build $(BUILD) $(COMMANDS) & .ci/need test web; needed=$$?; wait $$! && exit $$needed
	go test -count=1 -vet=off -timeout 30m $(PKG)
	GORACE=atexit_sleep_ms=0 go test -count=1 -vet=off -timeout 30m -race -short $(RACE)
	CGO_ENABLED=0 go build ./...

compat: ## test the window on sdl2-compat, on Linux; it needs micromamba or SDL2_COMPAT
	@.ci/need build test
	.ci/sdl2-compat go test -count=1 ./cmd/host/sdl
	.ci/sdl2-compat go test -count=1 -run 'TestWindow|TestSoundComesBack' ./cmd/lorraine

lint: $(GOLANGCI) ## run gofmt, go vet and golangci-lint, and tsc and oxlint on the page
	@.ci/need build web
	@echo gofmt -l .; files=$$(gofmt -l .) && test -z "$$files" || { echo "$$files"; exit 1; }
	go vet ./...
	CGO_ENABLED=0 go vet ./...
	$(GOLANGCI) run ./...
	.ci/web lint

$(GOLANGCI):
	GOBIN="$$PWD/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

api: $(APIDIFF) ## check that no exported name of a release has gone or changed
	@.ci/need build
	.ci/api "$$PWD/$(APIDIFF)"

$(APIDIFF):
	GOBIN="$$PWD/$(@D)" go install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)

freeze: ## make the open edition from the last commit, and the page's host
	@.ci/need freeze
	.ci/edition freeze
	.ci/web build

editions: ## build each edition, or EDITION, again from its commit and compare
	.ci/edition check $(EDITION)

cross: ## check that the code compiles for Windows and macOS
	@.ci/need windows
	CGO_ENABLED=0 GOOS=darwin GOARCH=arm64 go build ./...
	CGO_ENABLED=0 GOOS=windows GOARCH=amd64 go build -trimpath ./...
	.ci/go-windows build -trimpath ./...

fuzz: ## run each fuzz target of PKG in turn for FUZZTIME
	@.ci/need build test
	.ci/fuzz $(FUZZTIME) $(PKG)

bench: ## measure the figures beside their peers; BENCH and PKG choose some
	@.ci/need build test web bench
	go test -p 1 -timeout 0 -run '^$$' -bench '$(BENCH)' $(PKG)

voice: ## score a voice of the narrator, or fit it: ARGS="-voice amiga -steps 2000"
	@.ci/need build test bench
	go run ./narrator/internal/fit -capture "$${LORRAINE_SHARED:-../shared}/reference/captures/narrator-device.wav" $(ARGS)

gallery: ## make the pictures of the README and the docs
	@.ci/need build
	.ci/build $(BUILD) ./cmd/lorraine
	.ci/gallery $(BUILD)/lorraine docs/gallery

# After "make" nothing is built again, so "sudo make install" needs no Go.
$(BUILD)/.built: $(SOURCES)
	@$(MAKE) --no-print-directory all

install: $(BUILD)/.built ## install under DESTDIR and PREFIX (/usr/local)
	.ci/install $(BUILD)

uninstall: ## remove what install put there
	.ci/uninstall

dist: ## build a Linux archive, a .deb, a Windows zip and the site into bin/dist/
	@.ci/need build windows dist
	.ci/dist $(BUILD)/dist

clean: ## remove bin/
	rm -rf bin

help: ## show this list
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-10s %s\n", $$1, $$2 }' Makefile
