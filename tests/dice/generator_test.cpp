#include "dice/generator.h"

#include <array>

#include "support/catch.h"
#include "support/sandbox.h"

namespace referee::test {

TEST_CASE("the generator gives SplitMix64's published outputs") {
    Generator generator(1234567);
    for (const std::uint64_t published :
         {6457827717110365317ULL, 3203168211198807973ULL, 9817491932198370423ULL, 4593380528125082431ULL,
          16408922859458223821ULL}) {
        CHECK(generator.next() == published);
    }
    CHECK(Generator(0).next() == 0xe220a8397b1dcdafULL);
    CHECK(Generator(1234567, 3).next() == 4593380528125082431ULL);
}

TEST_CASE("a seeded battle takes its dice from one stream, command after command") {
    // The published outputs above are 0.350, 0.174, 0.532 and 0.249 of 2^64: a 3 on a d8, a 2 on a d6, a 5
    // and a 2.
    Sandbox box;
    box.play({"new retaliation --seed 1234567"});
    box.expect("fire ayr1 dub1 long", "attack=3 defence=2");
    box.play(
        {"fire ayr3 dub3 long --dice 1,1", "fire ayr4 dub4 long --seed 9", "fire ayr5 dub5 long --need"});
    box.expect("fire ayr2 dub2 long", "attack=5 defence=2");
    box.play({"undo"});
    box.expect("fire ayr2 dub2,hard long", "attack=3 defence=2");
}

TEST_CASE("every face of a die is about as likely") {
    Generator generator(7);
    std::array<int, 20> counts{};
    for (int i = 0; i < 200'000; ++i) ++counts.at(static_cast<std::size_t>(generator.below(20)));
    double chi_squared = 0;
    for (const int count : counts) chi_squared += (count - 10'000.0) * (count - 10'000.0) / 10'000;
    CHECK(chi_squared < 43.82);  // the 99.9th percentile with 19 degrees of freedom
}

}  // namespace referee::test
