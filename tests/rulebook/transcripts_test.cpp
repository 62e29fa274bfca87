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
