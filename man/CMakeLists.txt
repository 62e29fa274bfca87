# The manual: man pages, or on Windows HTML. The program builds without it.
add_custom_target(manual ALL)
find_program(SCDOC scdoc)
if(NOT SCDOC)
  message(NOTICE "scdoc was not found, so the manual is not built. Its sources in man/ are plain text.")
  return()
endif()
find_program(AWK awk REQUIRED)
if(WIN32)
  find_program(MANDOC mandoc REQUIRED)
  install(FILES manual.css DESTINATION manual)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.scd)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM LAST_ONLY page)
  add_custom_command(
    OUTPUT "${page}"
    COMMAND "${SCDOC}" < "${source}" > "${page}.raw"
    COMMAND "${AWK}" -v "page=${page}" -v "version=${PROJECT_VERSION}"
            -f "${CMAKE_CURRENT_SOURCE_DIR}/tidy.awk" "${page}.raw"
    COMMAND "${CMAKE_COMMAND}" -E rm "${page}.raw"
    DEPENDS "${source}" tidy.awk
    VERBATIM)
  if(WIN32)
    add_custom_command(
      OUTPUT "${page}.html"
      COMMAND "${MANDOC}" -Thtml -Ostyle=manual.css "${page}" |
              sed -E -f "${CMAKE_CURRENT_SOURCE_DIR}/html.sed" > "${page}.html"
      DEPENDS "${page}" html.sed
      VERBATIM)
    target_sources(manual PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${page}.html")
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${page}.html" DESTINATION manual)
  else()
    string(REGEX MATCH "[0-9]$" section "${page}")
    target_sources(manual PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${page}")
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man${section}")
  endif()
endforeach()
