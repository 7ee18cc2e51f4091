# The two parts that the portable package puts around the ordinary program.
add_executable(cloudloom_launcher EXCLUDE_FROM_ALL launcher.cpp)
target_link_options(cloudloom_launcher PRIVATE -static)

add_library(cloudloom_bundle MODULE EXCLUDE_FROM_ALL bundle.cpp)
target_link_libraries(cloudloom_bundle PRIVATE Qt6::Core)
set_target_properties(cloudloom_bundle PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Each is then in compile_commands.json under its own name, for the linter.
set_target_properties(cloudloom_launcher cloudloom_bundle PROPERTIES UNITY_BUILD OFF)
