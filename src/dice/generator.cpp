#include "dice/generator.h"

#include <sys/random.h>
#include <unistd.h>

#include "base/error.h"

namespace referee {

std::uint64_t fresh_seed() {
    std::uint64_t seed = 0;
    if (getentropy(&seed, sizeof seed) != 0)
        bad_input("the system gave no random seed; give one with --seed");
    return seed;
}

}  // namespace referee
