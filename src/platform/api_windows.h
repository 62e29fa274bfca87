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

// A Windows error as an error_code with a UTF-8 message. It compares equal to the matching std::errc.
std::error_code windows_error(DWORD code = ::GetLastError());

// `length`, capped at what one read or write call can take.
DWORD portion(std::size_t length);

// The next bytes of a file or pipe; empty at its end.
std::string read_from(HANDLE handle, std::size_t most);

}  // namespace referee
