#pragma once

#include <cstdint>

namespace referee {

// SplitMix64 (Steele, Lea and Flood, 2014). Its nth output is a function of the seed and n alone, so a
// battle saves just those two numbers, and the same seed gives the same dice on every platform.
class Generator {
public:
    explicit Generator(std::uint64_t seed, std::uint64_t draws = 0) : seed_(seed), draws_(draws) {}

    std::uint64_t next() {
        std::uint64_t z = seed_ + (++draws_ * 0x9e3779b97f4a7c15U);
        z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
        z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
        return z ^ (z >> 31U);
    }

    // From 0 to count - 1, without bias: Lemire's multiply-and-reject on the high 32 bits.
    int below(int count) {
        const auto range = static_cast<std::uint32_t>(count);
        while (true) {
            const std::uint64_t product = (next() >> 32U) * range;
            const auto low = static_cast<std::uint32_t>(product);
            if (low >= range || low >= (0U - range) % range) return static_cast<int>(product >> 32U);
        }
    }

    [[nodiscard]] std::uint64_t draws() const { return draws_; }

private:
    std::uint64_t seed_;
    std::uint64_t draws_;
};

}  // namespace referee
