#pragma once

#include "dice/pack.h"
#include "dice/throw.h"

// Dice and cards in the words used at the table: as they are asked for, and as they are called back.
namespace referee {

// "ayr1, attack: d8+1", for the last `count` dice of a throw. Players who are to call a total are not told
// the bonus, in case they add it.
enum class Bonus : std::uint8_t { shown, left_out };
std::string throw_text(const Throw& dice, int count, Bonus bonus);

// 0 on a d10 is 10, and 00 on percentage dice 100, as they are printed.
int parse_face(std::string_view typed, const Throw& dice);
// Parses the total of a throw's faces, without its modifiers.
int parse_total(std::string_view typed, const Throw& dice);
// Parses the name of a card. Fails unless that card is still in the pack.
std::size_t parse_card(std::string_view typed, const Pack& pack);

}  // namespace referee
