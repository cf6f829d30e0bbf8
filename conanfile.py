"""The Conan 2 recipe. `conan create .` builds this checkout, which takes Rust."""

import os
import re

from conan import ConanFile
from conan.tools.cmake import CMake, cmake_layout
from conan.tools.files import load, rmdir


class Astar(ConanFile):
    name = "astar"
    description = "Fast, deterministic grid pathfinding for games whose maps keep changing"
    license = "MIT"
    topics = ("pathfinding", "gamedev")
    package_type = "library"
    languages = "C"
    settings = ("os", "arch", "compiler", "build_type")
    options = {"shared": [True, False]}
    default_options = {"shared": False}
    generators = "CMakeToolchain"
    exports_sources = (
        "CMakeLists.txt",
        "Cargo.*",
        "LICENSE",
        "build.rs",
        "cmake/*",
        "docs/rust.md",
        "include/*",
        "src/*",
    )

    def set_version(self) -> None:
        manifest = load(self, os.path.join(self.recipe_folder, "Cargo.toml"))
        self.version = re.findall(r'^version = "(.*)"', manifest, re.MULTILINE)[0]

    def layout(self) -> None:
        cmake_layout(self)

    def package_id(self) -> None:
        # The library is optimised in every configuration, so one package serves them all.
        del self.info.settings.build_type
        # Conan derives this from the build type. The library leaves the C runtime to the game.
        self.info.settings.rm_safe("compiler.runtime_type")
        # For clang, the runtime is all that tells Microsoft's ABI from MinGW's.
        if self.info.settings.compiler == "msvc":
            self.info.settings.rm_safe("compiler.runtime")

    def build(self) -> None:
        cmake = CMake(self)
        cmake.configure()
        cmake.build()

    def package(self) -> None:
        CMake(self).install()
        # Conan writes its own for each game.
        rmdir(self, os.path.join(self.package_folder, "lib", "cmake"))

    def package_info(self) -> None:
        # The build has asked rustc which system libraries it needs, and written them here.
        pkg_config = load(self, os.path.join(self.package_folder, "lib", "pkgconfig", "astar.pc"))
        library, *flags = re.findall(r"^Libs: \S+ (.*)", pkg_config, re.MULTILINE)[0].split()
        self.cpp_info.libs = [library.removeprefix("-l")]
        for flag in flags:
            if flag.startswith("-l") or flag.endswith(".lib"):
                self.cpp_info.system_libs.append(flag.removeprefix("-l").removesuffix(".lib"))
            else:
                self.cpp_info.exelinkflags.append(flag)
                self.cpp_info.sharedlinkflags.append(flag)
