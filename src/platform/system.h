#pragma once

#include <cstdint>
#include <string>

namespace referee {

// Called once, first of all.
void prepare_process();

// Empty if it is not set.
std::string environment_variable(const char* name);

// Each is empty if it is not known. The last two are this program's own, and may not exist yet.
std::string home_folder();
std::string settings_folder();
std::string history_folder();

// From the system's entropy.
std::uint64_t fresh_seed();

// At least 1.
int processor_count();

}  // namespace referee
