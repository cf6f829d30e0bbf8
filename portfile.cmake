# The vcpkg port. It builds this checkout, which takes Rust.
#
# vcpkg's binary cache tells builds apart by the files in the port's folder alone. So the port lies
# above the source: anywhere else, a changed checkout would get an old library from the cache.
# Before July 2023, vcpkg did not cache a port of so many files at all.
set(SOURCE_PATH "${CURRENT_PORT_DIR}")

# The debug and the release build share one optimised library.
set(ENV{CARGO_TARGET_DIR} "${CURRENT_BUILDTREES_DIR}/cargo")

vcpkg_cmake_configure(SOURCE_PATH "${SOURCE_PATH}")
vcpkg_cmake_install()
vcpkg_cmake_config_fixup(CONFIG_PATH lib/cmake/astar)
vcpkg_fixup_pkgconfig()

file(REMOVE_RECURSE "${CURRENT_PACKAGES_DIR}/debug/include" "${CURRENT_PACKAGES_DIR}/debug/share"
     "${CURRENT_PACKAGES_DIR}/share/licenses")
vcpkg_install_copyright(FILE_LIST "${SOURCE_PATH}/LICENSE")
