#pragma once

#include <cstdio>
#include <string>

// What the line editor needs of a POSIX system, beyond libedit.
namespace referee {

// The terminal of whoever is typing, even if the output goes elsewhere.
std::FILE* keyboard_screen();
// Has the C library read keys as UTF-8, unless the user's locale says so already.
void use_utf8_keys();
// As Ctrl-Z does. Returns whether it could.
bool suspend_process();
// Where typed lines are kept, in a folder that it makes private. Empty if there is nowhere.
std::string history_file();

}  // namespace referee
