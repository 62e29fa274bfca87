#pragma once

#include <cstdio>
#include <string>

// What the line editor needs of a POSIX system, beyond libedit.
namespace referee {

// The terminal of whoever is typing, even if the output goes elsewhere.
std::FILE* keyboard_screen();
// Has the C library read keys as UTF-8, unless the user's locale says so already.
void use_utf8_keys();
// Makes Ctrl-C and Ctrl-Z keys, not signals, until libedit next restores the terminal.
void read_signals_as_keys();
// Suspends the process, as Ctrl-Z does. Returns whether it could.
bool suspend_process();
// The path of the shell's history file, whose folder is created and made private. Empty if that fails.
std::string history_file();

}  // namespace referee
