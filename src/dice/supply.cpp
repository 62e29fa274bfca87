#include "dice/supply.h"

#include "dice/chance.h"
#include "text/names.h"
#include "text/numbers.h"

namespace referee {
namespace {

std::string question_for(const Throw& dice, int count) {
    Strings parts{fmt::format("{}{}: {}", dice.by.unit.empty() ? "" : dice.by.unit.str() + ", ", dice.purpose,
                              dice_text(count, dice.die.sides))};
    if (dice.aim.has_number()) {
        Aim aim = dice.aim;
        aim.source = Source::published;  // a question has no legend to explain a mark
        const std::string needed =
            FaceNeeded(aim, dice.bonus(), dice.count, dice.die, dice.listing).text().text();
        const bool part_of_a_total = dice.listing == Listing::total && count < dice.count;
        parts.push_back(part_of_a_total ? fmt::format("{} on all {} dice", needed, dice.count) : needed);
    } else if (dice.bonus() != 0) {
        parts[0] += fmt::format("{:+}", dice.bonus());
    }
    if (!dice.hint.empty()) parts.emplace_back(dice.hint);
    return join(parts, ", ");
}

}  // namespace

int SeededSupply::face(const Throw& dice, Symbol /*subject*/, int /*index*/) {
    return 1 + generator_.below(dice.die.sides);
}

std::size_t SeededSupply::card(const Pack& pack, int /*wanted*/) {
    int place = generator_.below(pack.left());
    std::size_t card = 0;
    while (place >= pack.cards()[card].left) place -= pack.cards()[card++].left;
    return card;
}

Typed Typed::parse(std::string_view list) {
    if (fold(list) == "ask") return {.then_tool = false, .ask = true};
    Typed typed{.items = split_any(list, ", \t")};
    check_dice_limit(std::ssize(typed.items));
    typed.then_tool = !typed.items.empty() && typed.items.back() == "_";
    if (typed.then_tool) typed.items.pop_back();
    std::ranges::replace(typed.items, std::string("_"), std::string());
    return typed;
}

int parse_face(std::string_view typed, int sides, std::string_view purpose) {
    constexpr int printed_with_zero = 10;
    const auto face = read_integer(typed);
    if (face == 0 && sides == printed_with_zero) return sides;
    if (!face || *face < 1 || *face > sides) {
        bad_input("the {} die is a d{}, which cannot show '{}'; give 1 to {}, or _ to have it rolled",
                  purpose, sides, typed, sides);
    }
    return static_cast<int>(*face);
}

std::size_t parse_card(std::string_view typed, const Pack& pack) {
    const std::size_t card = pack.named(typed);
    if (pack.cards()[card].left == 0) {
        bad_input("no {} card is left in the pack; if the real pack was shuffled, shuffle this one too",
                  pack.cards()[card].name);
    }
    return card;
}

int TypedSupply::face(const Throw& dice, Symbol subject, int index) {
    const bool none_typed = dice_.items.empty() && dice_.then_tool;
    if (none_typed || shortfall_ || dice.listing == Listing::secret) return tool_.face(dice, subject, index);
    if (index == 0)
        thrown_.push_back(fmt::format("{} {}", dice.purpose, dice_text(dice.count, dice.die.sides)));
    if (dice_used_ < dice_.items.size()) {
        const std::string& typed = dice_.items[dice_used_++];
        return typed.empty() ? tool_.face(dice, subject, index)
                             : parse_face(typed, dice.die.sides, dice.purpose);
    }
    if (dice_.then_tool) return tool_.face(dice, subject, index);
    const int missing = dice.count - index;
    shortfall_ = {
        fmt::format("too few dice: after the {} given, {} is still needed for {}; add the faces, or "
                    "end the list with _ to have the rest rolled",
                    dice_used_, dice_text(missing, dice.die.sides), dice.purpose),
        question_for(dice, missing), missing, dice.die.sides};
    return tool_.face(dice, subject, index);
}

std::size_t TypedSupply::card(const Pack& pack, int wanted) {
    if (shortfall_) return tool_.card(pack, wanted);
    if (cards_used_ < cards_.items.size()) {
        const std::string& typed = cards_.items[cards_used_++];
        return typed.empty() ? tool_.card(pack, wanted) : parse_card(typed, pack);
    }
    if (cards_.then_tool) return tool_.card(pack, wanted);
    shortfall_ = {fmt::format("too few cards: {} still needed; add them, or end the list with _ to have the "
                              "rest drawn",
                              wanted),
                  fmt::format("draw {}, by name or initials", counted(wanted, "card")), wanted, 0, pack};
    return tool_.card(pack, wanted);
}

void TypedSupply::check_all_used() const {
    constexpr std::size_t most_listed = 6;
    if (dice_used_ < dice_.items.size()) {
        const bool list = !thrown_.empty() && thrown_.size() <= most_listed;
        bad_input("too many dice: {} given, but this takes {}{}", dice_.items.size(), dice_used_,
                  list ? fmt::format(" ({})", join(thrown_, ", ")) : "");
    }
    if (cards_used_ < cards_.items.size()) {
        bad_input("too many cards: {} given, but this takes {}", cards_.items.size(), cards_used_);
    }
}

ReplayedSupply::ReplayedSupply(const std::vector<Thrown>& dice, const std::vector<CardName>& cards,
                               bool any_subject, Supply& fresh)
    : cards_(cards.begin(), cards.end()), any_subject_(any_subject), fresh_(fresh) {
    for (const Thrown& thrown : dice) {
        stocks_.push_back(
            {thrown.subject, thrown.purpose, thrown.die.sides, {thrown.faces.begin(), thrown.faces.end()}});
    }
    any_subject_ |=
        std::ranges::all_of(dice, [&](const Thrown& thrown) { return thrown.subject == dice[0].subject; });
}

int ReplayedSupply::face(const Throw& dice, Symbol subject, int index) {
    const auto fits = [&](const Stock& stock) {
        return !stock.faces.empty() && stock.sides == dice.die.sides && stock.purpose.view() == dice.purpose;
    };
    auto stock =
        std::ranges::find_if(stocks_, [&](const Stock& s) { return s.subject == subject && fits(s); });
    if (stock == stocks_.end() && any_subject_) stock = std::ranges::find_if(stocks_, fits);
    if (stock != stocks_.end()) {
        const int face = stock->faces.front();
        stock->faces.pop_front();
        return face;
    }
    const int face = fresh_.face(dice, subject, index);
    afresh_.push_back(fmt::format("{} d{} [{}]", dice.purpose, dice.die.sides, face));
    return face;
}

std::size_t ReplayedSupply::card(const Pack& pack, int wanted) {
    if (!cards_.empty()) {
        const Card* announced = find_by(pack.cards(), cards_.front(), &Card::name);
        cards_.pop_front();
        if (announced != nullptr && announced->left > 0)
            return static_cast<std::size_t>(announced - pack.cards().data());
    }
    const std::size_t card = fresh_.card(pack, wanted);
    afresh_.push_back(fmt::format("card [{}]", pack.cards()[card].name));
    return card;
}

}  // namespace referee
