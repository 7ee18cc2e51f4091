cmake_minimum_required(VERSION 3.25)
project(Cloudloom VERSION 0.2.0 DESCRIPTION "A workbench for cloud scheduling" LANGUAGES CXX)

option(CLOUDLOOM_TESTS "Build the tests" ON)
option(CLOUDLOOM_BENCHMARKS "Build the benchmarks" OFF)
option(CLOUDLOOM_WERROR "Treat compiler warnings as errors" OFF)
set(CLOUDLOOM_FRONT_OPTIMISATION -O1 CACHE STRING "Optimisation of the ui and cli targets; -O0 builds them twice as fast")
set(CLOUDLOOM_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=, such as address,undefined")

include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)
include(cmake/Libraries.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Widgets PrintSupport LinguistTools)
cloudloom_find_qcustomplot()
if(POLICY CMP0167)
    cmake_policy(SET CMP0167 NEW)
endif()
find_package(Boost 1.74 REQUIRED COMPONENTS graph)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(LibArchive REQUIRED)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)
find_library(METIS_LIBRARY metis REQUIRED)
find_path(METIS_INCLUDE_DIR metis.h REQUIRED)

if(WIN32)
    include(installer/windows/settings.cmake)
endif()

# Each layer links only the ones before it.
add_subdirectory(src/model)
add_subdirectory(src/engine)
add_subdirectory(src/ui)
add_subdirectory(src/cli)

add_subdirectory(installer)

if(CLOUDLOOM_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
