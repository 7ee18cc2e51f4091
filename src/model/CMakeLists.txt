find_library(CSV_LIBRARY csv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)

add_library(cloudloom_model_core STATIC)
cloudloom_sources(cloudloom_model_core ${CLOUDLOOM_MODEL_CORE})
target_include_directories(cloudloom_model_core PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(cloudloom_model_core PRIVATE Boost::headers)
target_include_directories(cloudloom_model_core SYSTEM PRIVATE ${FAST_FLOAT_INCLUDE_DIR})
cloudloom_precompile(cloudloom_model_core)

add_library(cloudloom_model STATIC)
cloudloom_sources(cloudloom_model ${CLOUDLOOM_MODEL_REST})
target_link_libraries(cloudloom_model PUBLIC cloudloom_model_core)
# Private, so that no Qt header reaches the engine.
target_link_libraries(cloudloom_model PRIVATE Qt6::Core Qt6::Sql ZLIB::ZLIB ${CSV_LIBRARY} nlohmann_json::nlohmann_json
    LibArchive::LibArchive Boost::graph)
target_include_directories(cloudloom_model SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
cloudloom_precompile(cloudloom_model <nlohmann/json.hpp> <QString> <QVariant>)
# In a unity build, GCC mistakes a source file for a header that uses an anonymous namespace.
set_source_files_properties(editing/patch.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Boost.Graph is slow to compile, and this file seldom changes.
set_source_files_properties(formats/dot_graph.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The catalogues are compiled into the program, which so finds them from any prefix.
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM language)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${language}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND Qt6::lrelease -silent ${catalogue} -qm ${compiled} DEPENDS ${catalogue})
    list(APPEND all_compiled ${compiled})
endforeach()
qt_add_resources(cloudloom_model translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${all_compiled})
