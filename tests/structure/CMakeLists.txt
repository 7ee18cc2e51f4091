# Every object of the core libraries goes into this program, so it links only if none of them needs Qt.
add_executable(cloudloom_without_qt)
cloudloom_sources(cloudloom_without_qt ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(cloudloom_without_qt PRIVATE cloudloom_engine_core Boost::headers)
set_target_properties(cloudloom_without_qt PROPERTIES
    LINK_LIBRARY_OVERRIDE "WHOLE_ARCHIVE,cloudloom_engine_core,cloudloom_model_core")
foreach(library cloudloom_model_core cloudloom_engine_core)
    get_target_property(linked ${library} LINK_LIBRARIES)
    if(linked MATCHES "Qt|cloudloom_model(;|$)")
        message(FATAL_ERROR "${library} must link no Qt, but links ${linked}")
    endif()
endforeach()
add_test(NAME structure/without_qt COMMAND cloudloom_without_qt)

list(TRANSFORM CLOUDLOOM_MODEL_CORE PREPEND model/ OUTPUT_VARIABLE model_core)
list(TRANSFORM CLOUDLOOM_MODEL_REST PREPEND model/ OUTPUT_VARIABLE model_rest)
list(JOIN model_rest , model_rest)
list(TRANSFORM CLOUDLOOM_ENGINE_CORE PREPEND engine/ OUTPUT_VARIABLE engine_core)
list(TRANSFORM CLOUDLOOM_ENGINE_REST PREPEND engine/ OUTPUT_VARIABLE engine_rest)
add_test(NAME structure/layers
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers.py ${model_core} ${engine_core} ${model_rest} ${engine_rest} python ui cli)

get_target_property(qt_folders Qt6::Core INTERFACE_INCLUDE_DIRECTORIES)
list(FILTER qt_folders INCLUDE REGEX "/QtCore$")
add_test(NAME structure/includes COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/includes.py ${qt_folders}/..)
