#include "dice/calling.h"

#include "base/error.h"
#include "text/numbers.h"

namespace referee {

std::string throw_text(const Throw& dice, int count, Bonus bonus) {
    std::string text = fmt::format("{}{}: {}", dice.by.unit.empty() ? "" : dice.by.unit.str() + ", ",
                                   dice.purpose, dice_text(count, dice.die));
    if (!dice.aim.has_number())
        return dice.bonus() == 0 || bonus == Bonus::left_out ? text
                                                             : fmt::format("{}{:+}", text, dice.bonus());
    Aim aim = dice.aim;
    aim.source = Source::published;  // a question has no legend to explain a mark
    text += ", " + FaceNeeded(aim, dice.bonus(), dice.count, dice.die, dice.listing).text().text();
    const bool part_of_a_total = dice.listing == Listing::total && count < dice.count;
    return part_of_a_total ? fmt::format("{} on all {} dice", text, dice.count) : text;
}

int parse_face(std::string_view typed, const Throw& dice) {
    const Die die = dice.die;
    const auto face = read_integer(typed);
    if (face == 0 && die.has_a_zero()) return die.sides;
    if (!face || *face < die.lowest() || *face > die.highest()) {
        bad_input("the {} die is a {}, which cannot show '{}'; give {} to {}, or _ to have it rolled",
                  dice.purpose, dice_text(1, die), typed, die.lowest(), die.highest());
    }
    return static_cast<int>(*face);
}

int parse_total(std::string_view typed, const Throw& dice) {
    const auto total = read_integer(typed);
    const int least = dice.count * dice.die.lowest();
    const int most = dice.count * dice.die.highest();
    if (!total || *total < least || *total > most) {
        bad_input("the {} throw is {}, which cannot come to '{}'; give {} to {}, without modifiers",
                  dice.purpose, dice_text(dice.count, dice.die), typed, least, most);
    }
    return static_cast<int>(*total);
}

std::size_t parse_card(std::string_view typed, const Pack& pack) {
    const std::size_t card = pack.named(typed);
    if (!pack.has_left(card)) {
        bad_input("no {} card is left in the pack; if the real pack was shuffled, shuffle this one too",
                  pack.name_of(card));
    }
    return card;
}

}  // namespace referee
