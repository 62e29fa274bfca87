#include "rules/transcript.h"

using referee::test::play_transcript;

TEST_CASE("Formulas in roll, --expect, victory and scripts") {
    play_transcript("tests/rulebook/cases/formulas.txt");
}
TEST_CASE("A user's own fields and charts") {
    play_transcript("tests/rulebook/cases/fields.txt");
}
TEST_CASE("A user's own rulings, and additions to built-in ones") {
    play_transcript("tests/rulebook/cases/rulings.txt");
}
TEST_CASE("The example rulebooks") {
    play_transcript("tests/rulebook/cases/examples.txt");
}
TEST_CASE("Pools, second throws, and dice and shifts in charts") {
    play_transcript("tests/rulebook/cases/pools.txt");
}
TEST_CASE("One changed step of a built-in ruling") {
    play_transcript("tests/rulebook/cases/steps.txt");
}
TEST_CASE("What a user's ruling counts as, keeps and leads to") {
    play_transcript("tests/rulebook/cases/whole.txt");
}
TEST_CASE("The next battle") {
    play_transcript("tests/rulebook/cases/campaign.txt");
}
