add_library(cloudloom_engine_core STATIC)
cloudloom_sources(cloudloom_engine_core ${CLOUDLOOM_ENGINE_CORE})
target_link_libraries(cloudloom_engine_core PUBLIC cloudloom_model_core Threads::Threads
    PRIVATE Boost::headers ${METIS_LIBRARY})
target_include_directories(cloudloom_engine_core SYSTEM PRIVATE ${METIS_INCLUDE_DIR})

add_library(cloudloom_engine STATIC)
cloudloom_sources(cloudloom_engine ${CLOUDLOOM_ENGINE_REST})
target_link_libraries(cloudloom_engine PUBLIC cloudloom_engine_core cloudloom_model
    PRIVATE Boost::headers nlohmann_json::nlohmann_json Lua::Lua)

foreach(target cloudloom_engine_core cloudloom_engine)
    cloudloom_precompile(${target} <boost/random/mersenne_twister.hpp> <boost/random/uniform_01.hpp>
        <boost/random/uniform_int_distribution.hpp>)
endforeach()

# Stored runs are reused only by the code that made them, so any change to it gives another version.
file(GLOB_RECURSE versioned CONFIGURE_DEPENDS ../model/*.cpp ../model/*.h *.cpp *.h)
set(version_script ${PROJECT_SOURCE_DIR}/cmake/Version.cmake)
set(version_source ${CMAKE_CURRENT_BINARY_DIR}/version.cpp)
add_custom_command(OUTPUT ${version_source} DEPENDS ${versioned} ${version_script}
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DVERSION=${PROJECT_VERSION} -DOUTPUT=${version_source}
        -P ${version_script} VERBATIM)
target_sources(cloudloom_engine PRIVATE ${version_source})
set_source_files_properties(${version_source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(cloudloom_engine SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/generated)
