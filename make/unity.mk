.PHONY: unity csharp-native test-csharp test-unity-package lint-csharp test-dotnet
test: test-csharp test-unity-package
lint: lint-csharp
ci: test-dotnet

UNITY_PACK := 'bindings/unity/Tools~/pack.sh' '$(LIBRARY_DIR)'
# With this machine's library alone, and apart from a release that is being built.
UNITY_TEST_PACK := $(UNITY_PACK) build/csharp/no-platforms build/csharp/package

# The Unity package, with this machine's library and those that `make dist` has built.
unity: library
	@$(UNITY_PACK) build/platforms dist

CSHARP_NATIVE := bindings/unity/Runtime/Native/AstarApi.Generated.cs

build/csharp/AstarApi.Generated.cs: bindings/unity/Tools~/GenerateNative.cs include/astar.h
	@$(NEED) mono-devel
	@mkdir -p $(@D)
	mcs -warn:4 -warnaserror -out:$(@D)/GenerateNative.exe '$<'
	mono $(@D)/GenerateNative.exe include/astar.h >$@.part && mv $@.part $@

# Writes the raw C# layer from the header.
csharp-native: build/csharp/AstarApi.Generated.cs
	cp $< $(CSHARP_NATIVE)

lint-csharp: build/csharp/AstarApi.Generated.cs
	@$(NEED) mono-devel
	@diff -u $(CSHARP_NATIVE) $< || { echo "astar.h has changed: run make csharp-native" >&2; exit 1; }
	tests/csharp/compile.sh mono build/csharp/mono

test-csharp: library lint-csharp
	LD_LIBRARY_PATH='$(LIBRARY_DIR)' mono --debug build/csharp/mono/Tests.exe

test-unity-package: library
	@$(NEED) mono-devel mono-utils
	tests/csharp/plugins.sh
	tests/csharp/unpack.sh mono "$$($(UNITY_TEST_PACK))"

test-dotnet: library
	prefix=$$(make/need-conda.sh dotnet dotnet-sdk=8) && \
	export DOTNET_ROOT="$$prefix/lib/dotnet" PATH="$$prefix/lib/dotnet:$$PATH" \
	    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 && \
	tests/csharp/compile.sh dotnet build/csharp/dotnet && \
	LD_LIBRARY_PATH='$(LIBRARY_DIR)' dotnet build/csharp/dotnet/Tests.exe && \
	tests/csharp/unpack.sh dotnet "$$($(UNITY_TEST_PACK))"
