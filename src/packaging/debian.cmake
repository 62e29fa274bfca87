# cpack runs this on the installed files, to give the .deb what Debian's policy asks for.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  message(FATAL_ERROR "Only a .deb is made here. Any other package would have libcsv linked in, against its licence.")
endif()
set(root "${CPACK_TEMPORARY_DIRECTORY}/usr")
set(documents "${root}/share/doc/referee")

file(COPY_FILE "${CPACK_REFEREE_FOR_DEBIAN}" "${root}/bin/referee")
file(COPY_FILE "${CMAKE_CURRENT_LIST_DIR}/copyright" "${documents}/copyright")
# The libraries that are compiled in.
foreach(package IN ITEMS libcli11 libfmt libtomlplusplus nlohmann-json3)
  configure_file("/usr/share/doc/${package}-dev/copyright" "${documents}/${package}.copyright" COPYONLY)
endforeach()
execute_process(COMMAND date -R OUTPUT_VARIABLE today COMMAND_ERROR_IS_FATAL ANY)
file(WRITE "${documents}/changelog" "referee (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * This release. referee-upgrading(7) has the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${today}")
file(GLOB pages "${root}/share/man/*/*")
execute_process(COMMAND gzip -9n "${documents}/changelog" ${pages} COMMAND_ERROR_IS_FATAL ANY)
