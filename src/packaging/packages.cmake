# What is installed, and what cpack makes of it: a zip for Windows, and on Debian a .deb.
set(CPACK_STRIP_FILES ON)
if(WIN32)
  set(documents .)
  install(TARGETS referee DESTINATION .)
  # src/packaging/windows makes these. libcsv is under the LGPL, so it is a file that a user can replace.
  install(FILES "${CMAKE_FIND_ROOT_PATH}/bin/libcsv.dll" DESTINATION .)
  install(DIRECTORY "${CMAKE_FIND_ROOT_PATH}/licences" DESTINATION .)
  install(FILES src/packaging/start-here.txt DESTINATION .)
  set(CPACK_GENERATOR ZIP)
  set(CPACK_SYSTEM_NAME windows)
else()
  set(documents "${CMAKE_INSTALL_DOCDIR}")
  set(data "${CMAKE_INSTALL_DATADIR}")
  install(TARGETS referee)
  install(FILES README.md DESTINATION "${documents}")
  install(FILES src/cli/completion/referee.bash DESTINATION "${data}/bash-completion/completions" RENAME referee)
  install(FILES src/cli/completion/referee.fish DESTINATION "${data}/fish/vendor_completions.d")
  # Debian's zsh looks in site-functions only under /usr/local, and for packages in vendor-completions.
  install(CODE "
    set(folder site-functions)
    if(CMAKE_INSTALL_PREFIX STREQUAL /usr AND EXISTS /etc/debian_version)
      set(folder vendor-completions)
    endif()
    file(INSTALL \"${PROJECT_SOURCE_DIR}/src/cli/completion/referee.zsh\" RENAME _referee
         DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${data}/zsh/\${folder}\")")
endif()
install(DIRECTORY examples tables DESTINATION "${documents}" USE_SOURCE_PERMISSIONS PATTERN demo EXCLUDE)

find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS AND NOT WIN32 AND NOT REFEREE_SANITIZE)
  # Debian wants the system's own copy of each library, so that its fixes reach every program.
  add_executable(referee_for_debian src/cli/main.cpp)
  target_link_libraries(referee_for_debian PRIVATE referee_cli)
  set_target_properties(referee_for_debian PROPERTIES SHARES_LIBRARIES ON RUNTIME_OUTPUT_DIRECTORY packaging)
  target_link_options(referee_for_debian PRIVATE -s -pie -Wl,-z,relro,-z,now)
  add_dependencies(referee referee_for_debian) # so that cpack never finds it missing or stale
  set(CPACK_GENERATOR DEB)
  set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/debian.cmake")
  set(CPACK_REFEREE_FOR_DEBIAN "${PROJECT_BINARY_DIR}/packaging/referee_for_debian")
  # The format needs an address. The project has none, and .invalid says so.
  set(CPACK_PACKAGE_CONTACT "The referee project <referee@referee.invalid>")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION utils)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
      "Rolls the dice or takes the players', looks up the tables, shows its working\nand keeps the roster, for three tabletop games. It is unofficial.")
endif()
if(CPACK_GENERATOR)
  set(CPACK_VERBATIM_VARIABLES ON)
  include(CPack)
endif()
