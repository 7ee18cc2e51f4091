# What a build with mingw.cmake and the libraries of installer/windows/libraries needs.
enable_language(RC)
add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN LIBARCHIVE_STATIC)
# A folder compiled as one unit has more sections than a plain object file holds.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
# Every thread gets the stack that it has on Linux.
add_link_options(LINKER:--stack,8388608)

foreach(name lzma zstd bz2 glibc)
    find_library(${name}_LIBRARY ${name} REQUIRED)
endforeach()
target_link_libraries(LibArchive::LibArchive INTERFACE ${lzma_LIBRARY} ${zstd_LIBRARY} ${bz2_LIBRARY} ZLIB::ZLIB)
# After all that calls exp or log, and before MinGW's own.
string(PREPEND CMAKE_CXX_STANDARD_LIBRARIES "\"${glibc_LIBRARY}\" ")

set(windows_files ${CMAKE_CURRENT_LIST_DIR})
set(windows_icon ${PROJECT_BINARY_DIR}/cloudloom.ico)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(drawing ${PROJECT_SOURCE_DIR}/resources/icons/cloudloom.svg)
foreach(size 16 20 24 32 40 48 64 256)
    list(APPEND rendering COMMAND ${RSVG_CONVERT} --width ${size} --height ${size} -o icon-${size}.png ${drawing})
    list(APPEND pictures icon-${size}.png)
endforeach()
add_custom_command(OUTPUT ${windows_icon} DEPENDS ${drawing} ${rendering}
    COMMAND ${ICOTOOL} --create -o ${windows_icon} ${pictures} VERBATIM)

# Every program gets these, since the tests too need the manifest.
configure_file(${windows_files}/cloudloom.rc.in cloudloom.rc @ONLY)
add_library(cloudloom_windows_resources OBJECT ${PROJECT_BINARY_DIR}/cloudloom.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/cloudloom.rc PROPERTIES
    OBJECT_DEPENDS "${windows_icon};${windows_files}/cloudloom.manifest")

file(GLOB fonts /usr/share/fonts/truetype/liberation2/*.ttf)
file(COPY ${fonts} DESTINATION ${PROJECT_BINARY_DIR}/fonts)

# Windows opens a console for a program, and a shell waits for it, only if its header asks. So NAME.exe is for the
# window, and NAME.com, which a shell prefers, is a copy that asks.
function(cloudloom_windows_program target)
    target_link_libraries(${target} PRIVATE cloudloom_windows_resources)
    target_link_options(${target} PRIVATE LINKER:--subsystem,windows LINKER:--entry,mainCRTStartup)
    add_custom_command(TARGET ${target} POST_BUILD VERBATIM
        COMMAND ${CMAKE_OBJCOPY} --subsystem console $<TARGET_FILE:${target}> $<TARGET_FILE_DIR:${target}>/${target}.com)
endfunction()
