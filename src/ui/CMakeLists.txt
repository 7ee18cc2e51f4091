add_library(cloudloom_ui STATIC)
cloudloom_sources(cloudloom_ui ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(cloudloom_ui PROPERTIES AUTOMOC ON)
target_link_libraries(cloudloom_ui PUBLIC cloudloom_engine
    PRIVATE Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6 Boost::headers)
cloudloom_precompile(cloudloom_ui <QtWidgets> <qcustomplot.h>)
cloudloom_optimise_lightly(cloudloom_ui)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(cloudloom_ui resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(cloudloom_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${manual} ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
        ${PROJECT_SOURCE_DIR}/LICENSE)
