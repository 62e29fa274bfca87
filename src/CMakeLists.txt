# One library a folder. USES is all that the folder may include: the build fails on any other include.
function(add_folder folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" USES)
  string(REPLACE "/" "_" name "referee_${folder}")
  files_of(${folder} files)
  list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
  set(stamp "${CMAKE_CURRENT_BINARY_DIR}/${name}.includes")
  add_custom_command(
    OUTPUT "${stamp}"
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${folder}" "-DUSES=${arg_USES}" "-DFILES=${files}" "-DSTAMP=${stamp}"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/check_includes.cmake"
    DEPENDS ${files} check_includes.cmake
    COMMENT "Checking what ${folder} includes"
    VERBATIM)
  add_library(${name} STATIC ${files} "${stamp}")
  target_include_directories(${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  foreach(used IN LISTS arg_USES)
    string(REPLACE "/" "_" used "referee_${used}")
    target_link_libraries(${name} PUBLIC ${used})
  endforeach()
endfunction()

set(core base platform text dice tables formula battle rulekit scenario)
file(GLOB rulesets CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "rules/*/*.cpp")
list(TRANSFORM rulesets REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES rulesets)

add_folder(base)
add_folder(platform USES base)
add_folder(text USES base platform)
add_folder(dice USES base text)
add_folder(tables USES base text dice)
add_folder(formula USES base text dice tables)
add_folder(battle USES base text)
add_folder(rulekit USES base text dice tables formula battle)
add_folder(scenario USES base text dice tables formula battle rulekit)
foreach(ruleset IN LISTS rulesets)
  add_folder(${ruleset} USES ${core})
endforeach()
add_folder(commands USES ${core})
add_folder(rulebook USES ${core} commands)
add_folder(rules USES ${core} rulebook ${rulesets})
add_folder(commander USES ${core} commands)
add_folder(analysis USES ${core} commands commander)
add_folder(store USES ${core})
add_folder(present USES ${core} commands)
add_folder(session USES ${core} commands rulebook commander analysis store present)
add_folder(cli USES ${core} rules commands present session)

# Gives a library the function NAME of shipped.h, which holds the files at these paths under ROOT.
function(embed library name root)
  list(TRANSFORM ARGN PREPEND "${root}/" OUTPUT_VARIABLE paths)
  add_custom_command(
    OUTPUT ${name}.cpp
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${root}" "-DFILES=${ARGN}" -DNAME=${name}
            -P "${CMAKE_CURRENT_SOURCE_DIR}/base/embed.cmake"
    DEPENDS ${paths} base/embed.cmake
    VERBATIM)
  target_sources(${library} PRIVATE ${name}.cpp)
  set_source_files_properties(${name}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

file(GLOB shipped CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     "${PROJECT_SOURCE_DIR}/examples/scenarios/*.toml" "${PROJECT_SOURCE_DIR}/examples/scenarios/*.csv"
     "${PROJECT_SOURCE_DIR}/tables/asked/*.txt" "${CMAKE_CURRENT_SOURCE_DIR}/cli/completion/*")
embed(referee_base shipped_files "${PROJECT_SOURCE_DIR}" ${shipped})

# The tables are parsed here, once, since parsing them would be half of a quick ruling's work.
if(CMAKE_CROSSCOMPILING)
  set(REFEREE_FLATTEN "" CACHE FILEPATH "The program src/flatten of a build for this machine")
  add_executable(flatten IMPORTED)
  set_target_properties(flatten PROPERTIES IMPORTED_LOCATION "${REFEREE_FLATTEN}")
else()
  add_executable(flatten tables/main.cpp)
  set_target_properties(flatten PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(flatten PRIVATE referee_tables)
endif()
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/tables")
file(GLOB tables CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/tables/*.toml")
foreach(table IN LISTS tables)
  add_custom_command(
    OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/${table}"
    COMMAND flatten "${PROJECT_SOURCE_DIR}/${table}" "${table}"
    DEPENDS flatten "${PROJECT_SOURCE_DIR}/${table}"
    VERBATIM)
endforeach()
embed(referee_rulekit shipped_flat_tables "${CMAKE_CURRENT_BINARY_DIR}" ${tables})

# Each of these includes one heavy header, which would slow every other file of its batch.
set_source_files_properties(text/toml.cpp text/json.cpp commands/options.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_link_libraries(referee_base PUBLIC libraries)
target_link_libraries(referee_text PRIVATE nlohmann_json::nlohmann_json)
target_link_libraries(referee_commands PRIVATE CLI11::CLI11)
target_link_libraries(referee_analysis PRIVATE Threads::Threads)
target_compile_definitions(referee_session PRIVATE REFEREE_VERSION="${PROJECT_VERSION}")

add_executable(referee cli/main.cpp)
target_link_libraries(referee PRIVATE referee_cli)
