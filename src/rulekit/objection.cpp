#include "rulekit/objection.h"

#include <cctype>

namespace referee {

Refusal refusal_for(std::span<const Objection> objections) {
    constexpr std::size_t most_given = 5;
    const Objection& gravest = *std::ranges::max_element(objections, {}, &Objection::gravity);
    Refusal refusal{gravest.why, gravest.gravity != Gravity::impossible, gravest.ground};
    if (objections.size() == 1) return refusal;
    Strings reasons;
    for (const Objection& objection : objections) {
        if (objection.gravity == gravest.gravity && !contains(reasons, objection.why))
            reasons.push_back(objection.why);
    }
    if (const std::size_t all = reasons.size(); all > most_given + 1) {
        reasons.resize(most_given);
        reasons.push_back(fmt::format("and {} more", all - most_given));
    }
    refusal.rule.clear();
    for (const std::string& reason : reasons) {
        // A scenario's own reasons are sentences.
        if (!refusal.rule.empty())
            refusal.rule += std::isupper(static_cast<unsigned char>(reason[0])) != 0 ? ". " : "; ";
        refusal.rule += reason;
    }
    return refusal;
}

}  // namespace referee
