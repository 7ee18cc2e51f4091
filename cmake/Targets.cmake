# Each target precompiles these, for speed alone: every file includes what it uses.
set(CLOUDLOOM_STANDARD_HEADERS <algorithm> <array> <atomic> <chrono> <cmath> <condition_variable> <deque> <functional>
    <future> <map> <memory> <mutex> <numeric> <optional> <queue> <ranges> <set> <span> <string> <unordered_map>
    <variant> <vector>)

# The folders of the model and the engine. The core ones make libraries that link no Qt. In those and in the rest of the
# engine, a folder includes only from the ones before it, as the test structure/layers checks.
set(CLOUDLOOM_MODEL_CORE base scenario problem result)
set(CLOUDLOOM_MODEL_REST editing formats system store)
set(CLOUDLOOM_ENGINE_CORE base simulation analysis prediction bounds planning recovery dispatch consolidation watch search loom robust exact
    narration algorithms)
set(CLOUDLOOM_ENGINE_REST generators capacity scripting run statistics explain comparison experiment homework
    commands)

# Gives TARGET every source under the folders that follow, so that a new file needs no build line. Of a pair
# NAME_posix.cpp and NAME_windows.cpp it gets one.
function(cloudloom_sources target)
    set(sources)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(APPEND sources ${found})
    endforeach()
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
    else()
        list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
    endif()
    foreach(source IN LISTS sources)
        # The macros of windows.h must reach no other file.
        if(source MATCHES "_windows\\.cpp$")
            set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        endif()
    endforeach()
    target_sources(${target} PRIVATE ${sources})
    target_compile_definitions(${target} PRIVATE QT_DISABLE_DEPRECATED_BEFORE=0x060000)
    # Without this, moc does not run for a file that is added to an existing build.
    set_target_properties(${target} PROPERTIES AUTOGEN_TARGET_DEPENDS "${sources}")
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    cloudloom_lint_units(${target} "${sources}")
endfunction()

# clang-tidy spends most of its time in library headers, so it reads a whole target, or a folder, as one unit. The units
# are never compiled; they only enter compile_commands.json. Clang's analyser follows includes in files named UnifiedSource*.
function(cloudloom_lint_units target sources)
    set(units)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(REPLACE "/" "-" unit ${folder})
        list(APPEND units ${unit})
        string(MAKE_C_IDENTIFIER ${unit} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        string(APPEND includes_${unit} "#include \"${source}\"\n")
        string(APPEND includes_whole-${target} "#include \"${source}\"\n")
    endforeach()
    list(REMOVE_DUPLICATES units)
    list(APPEND units whole-${target})
    # The compiler does the same under CMAKE_UNITY_BUILD, which makes a fresh build much quicker.
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)

    add_library(${target}_lint OBJECT EXCLUDE_FROM_ALL)
    set_target_properties(${target}_lint PROPERTIES UNITY_BUILD OFF)
    foreach(unit IN LISTS units)
        set(file ${PROJECT_BINARY_DIR}/lint/UnifiedSource-${unit}.cpp)
        file(CONFIGURE OUTPUT ${file} CONTENT "${includes_${unit}}")
        target_sources(${target}_lint PRIVATE ${file})
    endforeach()
    target_include_directories(${target}_lint SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/include)
    target_include_directories(${target}_lint PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
    target_compile_definitions(${target}_lint PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
endfunction()

# Parsing library headers is most of a build, so each target precompiles the standard ones and any that it names.
function(cloudloom_precompile target)
    target_precompile_headers(${target} PRIVATE ${CLOUDLOOM_STANDARD_HEADERS} ${ARGN})
endfunction()

# The window and the command line leave the heavy work to the layers below, and are slow to compile at -O2.
function(cloudloom_optimise_lightly target)
    target_compile_options(${target} PRIVATE
        $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:${CLOUDLOOM_FRONT_OPTIMISATION}>)
endfunction()
