find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

# The extension module. installer/python/bundle.py puts it into the wheel with all that it loads.
add_library(cloudloom_python MODULE EXCLUDE_FROM_ALL)
cloudloom_sources(cloudloom_python ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(cloudloom_python PRIVATE cloudloom_engine Qt6::Core Qt6::Sql nlohmann_json::nlohmann_json
    pybind11::headers Python::Module)
cloudloom_optimise_lightly(cloudloom_python)
# Other modules in the process may hold the same libraries in other versions, so this shares no symbol with them.
file(CONFIGURE OUTPUT exports.map CONTENT "{ global: PyInit__engine; local: *; };\n")
target_link_options(cloudloom_python PRIVATE LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/exports.map
    LINKER:--as-needed)
set_target_properties(cloudloom_python PROPERTIES CXX_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
