#pragma once

#include <random>

#include "base/strings.h"

namespace referee::test {

// Some text with each {x|y} replaced by one of its choices. The generator's raw output is the same
// everywhere; the standard's distributions are not.
inline std::string choose(std::string text, std::mt19937& random) {
    for (auto open = text.find('{'); open != std::string::npos; open = text.find('{')) {
        const std::size_t length = text.find('}') - open;
        const Strings choices = split(text.substr(open + 1, length - 1), '|');
        text.replace(open, length + 1, choices[random() % choices.size()]);
    }
    return text;
}

}  // namespace referee::test
