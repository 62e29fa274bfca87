#include "rules/transcript.h"

using referee::test::play_transcript;

TEST_CASE("Modern Africa: quick rulings") {
    play_transcript("tests/rules/cases/africa-quick.txt");
}
TEST_CASE("Modern Africa: battles") {
    play_transcript("tests/rules/cases/africa-battle.txt");
}
TEST_CASE("The Sword and the Flame: quick rulings") {
    play_transcript("tests/rules/cases/tsatf-quick.txt");
}
TEST_CASE("The Sword and the Flame: battles") {
    play_transcript("tests/rules/cases/tsatf-battle.txt");
}
TEST_CASE("What a unit may do, and objections to the rest") {
    play_transcript("tests/rules/cases/legal.txt");
}
TEST_CASE("Secrets, losses and answers that are easily got wrong") {
    play_transcript("tests/rules/cases/answers.txt");
}
TEST_CASE("Across A Deadly Field: rulings and battles") {
    play_transcript("tests/rules/cases/adf.txt");
}
