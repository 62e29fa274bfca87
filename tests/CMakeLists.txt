find_package(Catch2 REQUIRED)

# Each folder is one program, so that a change relinks little and CTest runs the folders side by side.
files_of(support support)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC referee_cli Catch2::Catch2WithMain)
target_compile_definitions(test_support PUBLIC REFEREE_SOURCE="${PROJECT_SOURCE_DIR}"
                                               REFEREE_BINARY="$<TARGET_FILE:referee>")
# Tests spend their time in the program's code, not their own, and unoptimised they compile in a third of the time.
target_compile_options(test_support PUBLIC -O0)
add_dependencies(test_support referee)

if(WIN32)
  # Those that depend most on the system.
  set(folders files playthroughs store)
  target_compile_options(test_support PUBLIC -Wa,-mbig-obj)
else()
  find_package(rapidcheck REQUIRED)
  target_link_libraries(test_support PUBLIC rapidcheck)
  file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "*/*_test.cpp")
  list(TRANSFORM folders REPLACE "/.*" "")
  list(REMOVE_DUPLICATES folders)
  if(NOT REFEREE_ALL_TESTS)
    list(REMOVE_ITEM folders wine)
  endif()
  # These check pages and packages, not memory, so a second run under sanitizers would add only minutes.
  if(REFEREE_SANITIZE)
    list(REMOVE_ITEM folders docs paper package)
  endif()
endif()

# Sanitizers slow a test tenfold, so they leave out those tagged [long]; a test program run by hand has them.
set(usual "~[statistics]~[extra]")
if(REFEREE_SANITIZE)
  string(APPEND usual "~[long]")
endif()

foreach(folder IN LISTS folders)
  files_of(${folder} files)
  if(WIN32)
    list(FILTER files EXCLUDE REGEX "/replay_test") # it needs rapidcheck
  endif()
  add_executable(${folder}_tests ${files})
  set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(${folder}_tests PRIVATE test_support)
  # tests/wine/run runs that one, once there is a referee.exe.
  if(NOT folder STREQUAL wine)
    add_test(NAME ${folder} COMMAND ${folder}_tests "${usual}")
    set_tests_properties(${folder} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" TIMEOUT 900)
  endif()
endforeach()
if(WIN32)
  return()
endif()

# These repeat one piece of work many times, which sanitizers would only slow.
if(NOT REFEREE_SANITIZE)
  foreach(folder IN ITEMS analysis tables)
    add_test(NAME ${folder}-statistics COMMAND ${folder}_tests "[statistics]")
    set_tests_properties(${folder}-statistics PROPERTIES COST 200)
  endforeach()
endif()
# The slowest start first, so that no core waits at the end.
set_tests_properties(rules store session PROPERTIES COST 100)

# A test tagged [extra] needs a program that few machines have.
if(REFEREE_ALL_TESTS)
  foreach(folder IN ITEMS cli package paper)
    add_test(NAME ${folder}-extra COMMAND ${folder}_tests "[extra]")
  endforeach()
endif()

add_executable(bench bench/bench.cpp bench/screens.cpp bench/timing.cpp)
set_target_properties(bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(bench PRIVATE fmt::fmt)
