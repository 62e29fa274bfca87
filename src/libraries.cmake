# Finds the system's libraries. `libraries` has their headers and links them.
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

add_library(libraries INTERFACE)
add_library(found_libraries INTERFACE)
# Not through pkg-config, which a Mac lacks, and which does not know the libedit that a Mac has.
function(find_plain_library header name)
  find_path(${name}_headers ${header} REQUIRED)
  find_library(${name}_library ${name} REQUIRED)
  target_include_directories(libraries SYSTEM INTERFACE "${${name}_headers}")
  target_link_libraries(found_libraries INTERFACE "${${name}_library}")
endfunction()
find_plain_library(utf8proc.h utf8proc)
find_plain_library(csv.h csv)
find_plain_library(libstemmer.h stemmer)
find_path(toml_headers toml++/toml.h REQUIRED)
target_include_directories(libraries SYSTEM INTERFACE "${toml_headers}")

if(WIN32)
  # Windows 10, with only as much of windows.h as we use.
  add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOGDI UTF8PROC_STATIC)
  # No DLLs but the system's, and as deep a stack as Linux gives.
  add_link_options(-static -Wl,--stack,8388608)
  target_link_libraries(found_libraries INTERFACE bcrypt)
else()
  find_plain_library(histedit.h edit)
  find_package(Iconv REQUIRED)
  target_link_libraries(found_libraries INTERFACE Iconv::Iconv)
endif()

# Loading a dozen shared libraries, and relocating the program, take longer than a ruling. The C library stays shared,
# since it loads converters of text as it runs. It is named first so that libbsd does not replace parts of it.
set(archives -lc -l:libedit.a -l:libtinfo.a -l:libbsd.a -l:libmd.a -l:libutf8proc.a -l:libcsv.a -l:libstemmer.a
             -static-libstdc++ -static-libgcc)
if(REFEREE_STATIC AND CMAKE_BUILD_TYPE STREQUAL "Release" AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_LIBRARIES ${archives} -no-pie)
  check_cxx_source_compiles("#include <histedit.h>\nint main() { el_end(el_init(\"\", stdin, stdout, stderr)); }" has_archives)
  unset(CMAKE_REQUIRED_LIBRARIES)
  set(links_statically ${has_archives})
endif()
if(links_statically)
  add_library(archived_libraries INTERFACE)
  target_link_libraries(archived_libraries INTERFACE ${archives} -no-pie)
  # A program with the property SHARES_LIBRARIES is let off.
  target_link_libraries(libraries INTERFACE fmt::fmt-header-only
                        $<IF:$<BOOL:$<TARGET_PROPERTY:SHARES_LIBRARIES>>,found_libraries,archived_libraries>)
else()
  target_link_libraries(libraries INTERFACE fmt::fmt found_libraries)
endif()
