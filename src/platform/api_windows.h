#pragma once

#include <windows.h>

#include <string>
#include <string_view>
#include <system_error>

// What this folder's Windows files share. They call only the wide functions, since the narrow ones speak the
// user's code page and not UTF-8.
namespace referee {

std::wstring widen(std::string_view text, UINT code_page = CP_UTF8);
std::string narrow(std::wstring_view text);

// Its message is UTF-8, and it equals the std::errc that means the same.
std::error_code windows_error(DWORD code = ::GetLastError());

// As much of a length as one call can take.
DWORD portion(std::size_t length);

// The next bytes of a file or pipe, and none at its end.
std::string read_from(HANDLE handle, std::size_t most);

}  // namespace referee
