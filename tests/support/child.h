#pragma once

#include <cstdint>

#include "support/sandbox.h"

namespace referee::test {

// The real program, started in a sandbox's folder with no input or output. It must be waited for.
class Child {
public:
    Child(const Sandbox& box, const Strings& words);

    [[nodiscard]] bool has_ended() const;
    void kill() const;
    // Its exit code, or -1 if it was killed.
    [[nodiscard]] int wait() const;

private:
    std::intptr_t process_ = 0;
};

}  // namespace referee::test
