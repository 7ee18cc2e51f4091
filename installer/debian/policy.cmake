# CPack runs this on the staged files. It adds what Debian's policy asks beyond a plain installation.
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(doc ${share}/doc/cloudloom)

file(REMOVE ${doc}/LICENSE)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/copyright DESTINATION ${doc} FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
# For the header-only libraries that are compiled in.
execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/../licences ${doc}/licences COMMAND_ERROR_IS_FATAL ANY)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog "cloudloom (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from the source repository, whose log lists the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
file(CHMOD ${doc}/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
execute_process(COMMAND gzip -9 --no-name ${doc}/changelog ${share}/man/man1/cloudloom.1 COMMAND_ERROR_IS_FATAL ANY)
