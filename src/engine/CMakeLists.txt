add_library(cloudloom_engine STATIC)
cloudloom_sources(cloudloom_engine ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(cloudloom_engine PUBLIC cloudloom_model Threads::Threads PRIVATE Boost::headers ${METIS_LIBRARY})
target_link_libraries(cloudloom_engine PRIVATE nlohmann_json::nlohmann_json PkgConfig::Lua)
target_include_directories(cloudloom_engine SYSTEM PRIVATE ${METIS_INCLUDE_DIR})
cloudloom_precompile(cloudloom_engine <boost/random/mersenne_twister.hpp> <boost/random/uniform_01.hpp>
    <boost/random/uniform_int_distribution.hpp>)

configure_file(version.h.in ${CMAKE_CURRENT_BINARY_DIR}/generated/engine/version.h)
target_include_directories(cloudloom_engine SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/generated)
