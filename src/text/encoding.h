#pragma once

#include <string>
#include <string_view>

namespace referee {

// UTF-8 with \n line ends, from text as people save it: a byte-order mark, UTF-16, Windows-1252, CRLF or CR.
std::string decode(std::string_view bytes);

// One word or line from the terminal, as valid UTF-8.
std::string decode_typed(std::string_view bytes);

}  // namespace referee
