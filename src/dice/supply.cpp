#include "dice/supply.h"

namespace referee {

int SeededSupply::face(const Throw& dice, Symbol /*subject*/, int /*index*/) {
    return dice.die.face(generator_.below(dice.die.sides));
}

std::size_t SeededSupply::card(const Pack& pack, int /*wanted*/) {
    int place = generator_.below(pack.left());
    std::size_t card = 0;
    while (place >= pack.cards()[card].left) place -= pack.cards()[card++].left;
    return card;
}

}  // namespace referee
