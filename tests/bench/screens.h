#pragma once

#include <string>

namespace bench {

// Times the shell and `watch` on pseudo-terminals. `shot` is a ruling of the scenario ambush that does no
// harm.
void time_screens(const std::string& referee, const std::string& shot);

}  // namespace bench
