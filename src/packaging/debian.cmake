# cpack runs this on the installed files, to give the .deb what Debian's policy asks for.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(root "${CPACK_TEMPORARY_DIRECTORY}/usr")
set(documents "${root}/share/doc/referee")

file(COPY_FILE "${CPACK_REFEREE_FOR_DEBIAN}" "${root}/bin/referee")
file(COPY_FILE "${CMAKE_CURRENT_LIST_DIR}/copyright" "${documents}/copyright")
execute_process(COMMAND date -R OUTPUT_VARIABLE today COMMAND_ERROR_IS_FATAL ANY)
file(WRITE "${documents}/changelog" "referee (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * This release. The project's git history has the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${today}")
file(GLOB pages "${root}/share/man/*/*")
execute_process(COMMAND gzip -9n "${documents}/changelog" ${pages} COMMAND_ERROR_IS_FATAL ANY)
