.PHONY: playground playground-site playground-picture test-playground lint-playground
lint: lint-playground
ci: test-playground

PORT ?= 8000
PLAYGROUND_FRAMES := build/playground/frames
PLAYGROUND_TOOLS := playground/node_modules/.package-lock.json

$(PLAYGROUND_TOOLS): playground/package-lock.json
	@command -v npm >/dev/null || $(NEED) nodejs npm
	cd playground && npm ci --ignore-scripts

playground-site: $(PLAYGROUND_TOOLS)
	playground/build.sh

playground: playground-site
	@$(NEED) python3
	python3 -u -m http.server --bind 127.0.0.1 --directory dist/playground $(PORT)

test-playground: playground-site library
	@$(NEED) python3 chromium
	node --test playground/tests/playground.test.js

# The picture with which the README opens.
playground-picture: playground-site
	@$(NEED) python3 chromium fonts-inter webp
	rm -rf $(PLAYGROUND_FRAMES) && mkdir -p $(PLAYGROUND_FRAMES)
	node playground/tests/picture.js $(PLAYGROUND_FRAMES)
	img2webp -kmax 0 -d 67 $(PLAYGROUND_FRAMES)/*.png -o docs/images/playground.webp

lint-playground: $(PLAYGROUND_TOOLS)
	cd playground && node_modules/.bin/biome ci --error-on-warnings
	cd playground && node_modules/.bin/tsc --noEmit
