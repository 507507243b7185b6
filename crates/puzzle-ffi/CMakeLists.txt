# Builds libpuzzles with cargo, and installs it with its header, a pkg-config file and a CMake
# package. scripts/install-c runs the three steps as one command.
cmake_minimum_required(VERSION 3.16)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
file(STRINGS "${root}/include/puzzles.h" version REGEX "^#define PUZZLES_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(puzzles VERSION ${version} LANGUAGES C)

if(NOT UNIX)
    message(FATAL_ERROR "Only Unix is supported here: use cargo build --release -p puzzle-ffi")
endif()

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
find_program(CARGO cargo HINTS "$ENV{HOME}/.cargo/bin")
if(NOT CARGO)
    message(FATAL_ERROR "cargo was not found: install Rust first")
endif()

set(PUZZLES_PROFILE release CACHE STRING "The cargo profile")
set(PUZZLES_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")
string(REGEX REPLACE "^dev$" debug profile_folder "${PUZZLES_PROFILE}")
set(built "${PUZZLES_TARGET_DIR}/${profile_folder}")

# As in cargo, before 1.0 a new minor version may break callers.
if(PROJECT_VERSION_MAJOR EQUAL 0)
    set(abi 0.${PROJECT_VERSION_MINOR})
    set(compatibility SameMinorVersion)
else()
    set(abi ${PROJECT_VERSION_MAJOR})
    set(compatibility SameMajorVersion)
endif()

# The soname is set only here, so that a plain cargo build can be linked where it lies.
set(link_name libpuzzles${CMAKE_SHARED_LIBRARY_SUFFIX})
if(APPLE)
    set(soname libpuzzles.${abi}.dylib)
    set(real_name libpuzzles.${version}.dylib)
    set(soname_flag -Wl,-install_name,@rpath/${soname})
    set(system_libraries "-framework CoreFoundation" "-framework IOKit")
else()
    set(soname ${link_name}.${abi})
    set(real_name ${link_name}.${version})
    set(soname_flag -Wl,-soname,${soname})
    set(system_libraries -lpthread -ldl -lm)
endif()

add_custom_target(libpuzzles ALL
    COMMAND "${CARGO}" rustc --locked -p puzzle-ffi --lib --profile ${PUZZLES_PROFILE}
            --target-dir "${PUZZLES_TARGET_DIR}" -- -Clink-arg=${soname_flag}
    COMMAND "${CMAKE_COMMAND}" -E create_symlink ${real_name} "${PROJECT_BINARY_DIR}/${soname}"
    COMMAND "${CMAKE_COMMAND}" -E create_symlink ${soname} "${PROJECT_BINARY_DIR}/${link_name}"
    WORKING_DIRECTORY "${root}"
    USES_TERMINAL VERBATIM)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/puzzles")
configure_package_config_file(cmake/puzzles-config.cmake.in puzzles-config.cmake
    INSTALL_DESTINATION "${package_folder}"
    PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR)
write_basic_package_version_file(puzzles-config-version.cmake COMPATIBILITY ${compatibility})

list(JOIN system_libraries " " private_libraries)
string(REPLACE " " "\\ " libdir "${CMAKE_INSTALL_FULL_LIBDIR}")
string(REPLACE " " "\\ " includedir "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/puzzles.pc.in puzzles.pc @ONLY)

install(FILES "${root}/include/puzzles.h" TYPE INCLUDE)
install(PROGRAMS "${built}/${link_name}" TYPE LIB RENAME ${real_name})
install(FILES "${built}/libpuzzles.a" "${PROJECT_BINARY_DIR}/${soname}"
    "${PROJECT_BINARY_DIR}/${link_name}" TYPE LIB)
install(FILES "${PROJECT_BINARY_DIR}/puzzles.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(FILES "${PROJECT_BINARY_DIR}/puzzles-config.cmake"
    "${PROJECT_BINARY_DIR}/puzzles-config-version.cmake" DESTINATION "${package_folder}")
install(FILES "${root}/LICENSE-APACHE" "${root}/LICENSE-MIT" TYPE DOC)
