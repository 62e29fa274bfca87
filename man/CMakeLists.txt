find_program(SCDOC scdoc REQUIRED)
find_program(AWK awk REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.scd)
set(pages "")
foreach(source IN LISTS sources)
  cmake_path(GET source STEM LAST_ONLY page)
  string(REGEX MATCH "[0-9]$" section "${page}")
  add_custom_command(
    OUTPUT "${page}"
    COMMAND "${SCDOC}" < "${source}" > "${page}.raw"
    COMMAND "${AWK}" -v "page=${page}" -v "version=${PROJECT_VERSION}"
            -f "${CMAKE_CURRENT_SOURCE_DIR}/tidy.awk" "${page}.raw"
    COMMAND "${CMAKE_COMMAND}" -E rm "${page}.raw"
    DEPENDS "${source}" tidy.awk
    VERBATIM)
  list(APPEND pages "${page}")
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man${section}")
endforeach()
add_custom_target(manual ALL DEPENDS ${pages})
