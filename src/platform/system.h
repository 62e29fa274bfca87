#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "base/strings.h"

namespace referee {

// Called once, first of all, with what main was given. Returns the words after the program's name.
Strings prepare_process(std::span<char*> argv);

// Whether a window was opened for this process alone, and will close with it, as after a double click.
bool has_own_window();

// Empty if the variable is not set.
std::string environment_variable(const char* name);

// Each is empty if unknown. The settings folder is this program's own, and may not exist yet.
std::string home_folder();
std::string settings_folder();

// From the system's entropy.
std::uint64_t fresh_seed();

// At least 1.
int processor_count();

}  // namespace referee
