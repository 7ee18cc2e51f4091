# Run as a script. Writes OUTPUT, which defines the program's version from VERSION and the sources under ROOT.
file(GLOB_RECURSE sources ${ROOT}/src/model/*.cpp ${ROOT}/src/model/*.h ${ROOT}/src/engine/*.cpp ${ROOT}/src/engine/*.h)
foreach(source IN LISTS sources)
    file(SHA256 ${source} digest)
    string(APPEND digests ${digest})
endforeach()
string(SHA256 digest ${digests})
string(SUBSTRING ${digest} 0 8 digest)
file(WRITE ${OUTPUT} "#include \"engine/version.h\"\nconst char* const cloudloom::kProgramVersion = \"${VERSION}+${digest}\";\n")
