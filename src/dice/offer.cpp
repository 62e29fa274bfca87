#include "dice/offer.h"

#include "dice/chance.h"
#include "text/names.h"

namespace referee {

Typed Typed::parse(std::string_view list) {
    if (fold(list) == "ask") return {.given = true, .then_tool = false, .ask = true};
    Typed typed{.items = split_any(list, ", \t"), .given = true};
    check_dice_limit(std::ssize(typed.items));
    typed.then_tool = !typed.items.empty() && typed.items.back() == "_";
    if (typed.then_tool) typed.items.pop_back();
    std::ranges::replace(typed.items, std::string("_"), std::string());
    return typed;
}

}  // namespace referee
