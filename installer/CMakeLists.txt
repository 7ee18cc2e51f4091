# The program holds its examples, manual and translations, and finds nothing by path. It runs from any prefix, and the
# other files are for the desktop and for people to read.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME cloudloom)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS cloudloom)
foreach(folder examples experiments scripts)
    install(DIRECTORY ../resources/${folder} DESTINATION ${data}/cloudloom OPTIONAL
        PATTERN index.json EXCLUDE PATTERN __pycache__ EXCLUDE)
endforeach()
install(DIRECTORY ../docs DESTINATION ${data}/doc/cloudloom)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${data}/doc/cloudloom)

install(FILES desktop/cloudloom.desktop DESTINATION ${data}/applications)
install(FILES desktop/cloudloom.xml DESTINATION ${data}/mime/packages)
install(FILES desktop/invalid.cloudloom.Cloudloom.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ../resources/icons/cloudloom.svg DESTINATION ${data}/icons/hicolor/scalable/apps)

set(page ${CMAKE_CURRENT_BINARY_DIR}/cloudloom.1)
install(CODE "
    execute_process(COMMAND [[${CMAKE_COMMAND}]] [[-DPROGRAM=$<TARGET_FILE:cloudloom>]] [[-DPAGE=${page}]]
        -P [[${CMAKE_CURRENT_SOURCE_DIR}/manual_page.cmake]] COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

if(LINUX)
    add_subdirectory(portable)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME cloudloom)
# Debian demands an address. The project has none, so it is under the reserved .invalid.
set(CPACK_PACKAGE_CONTACT "The Cloudloom project <maintainers@cloudloom.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for cloud scheduling")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Cloudloom simulates, searches for and compares schedules of tasks and
workflows on virtual machines. Platforms and workflows are drawn in its window
or read from traces, and experiments give statistics, figures and tables for a
paper. Its subcommands do the same without a display.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian/policy.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads plugins and fonts as it runs, so dpkg-shlibdeps does not see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, fonts-liberation2, fonts-noto-core, fonts-wqy-microhei")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS python3)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS qt6-wayland)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
