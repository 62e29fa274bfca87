# Writes OUTPUT, a C++ file that holds each of FILES (paths under ROOT) for shipped.h.
set(rows "")
foreach(path IN LISTS FILES)
  file(READ "${ROOT}/${path}" text)
  string(APPEND rows "        {\"${path}\", R\"shipped(${text})shipped\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"base/shipped.h\"

std::span<const referee::ShippedFile> referee::shipped_files() {
    static constexpr ShippedFile files[] = {
${rows}    };
    return files;
}
")
