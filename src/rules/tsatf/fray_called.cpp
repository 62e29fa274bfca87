#include "rules/tsatf/fray_called.h"

namespace referee::tsatf {
namespace {

struct Casualty {
    Harm harm;
    std::optional<Rank> rank{};  // if it was named
};

// Parses "2 1", "2/1" or "2/1/leader-killed". Leaders and key figures come first in the result.
std::vector<Casualty> read_losses(std::string_view text) {
    const Strings initials{"lk", "lw", "kk", "kw"};
    const Strings names{"leader-killed", "leader-wounded", "key-killed", "key-wounded"};
    const Strings words = split_any(text, "/, \t");
    const auto numbers = std::ranges::find_if_not(words, looks_integer) - words.begin();
    if (numbers < 1 || numbers > 2)
        bad_input(
            "losses are the killed and then the wounded, as in 2/1, or 2/1/lk if a leader was killed; not "
            "'{}'",
            text);
    std::array<int, 2> left{parse_count(words[0], "the killed", TroopsKind::men),
                            numbers > 1 ? parse_count(words[1], "the wounded", TroopsKind::men) : 0};
    constexpr std::array<Harm, 2> harms{Harm::killed, Harm::wounded};
    std::vector<Casualty> losses;
    for (auto word = words.begin() + numbers; word != words.end(); ++word) {
        std::string name = fold(*word);
        if (word + 1 != words.end() && !matches(name + "-" + word[1], names).empty()) name += "-" + *++word;
        const auto found =
            contains(initials, name) ? pick(name, initials, "loss") : pick(name, names, "loss");
        if (--left.at(found % 2) < 0)
            bad_input("{} must be among the {}; count him there too", names[found],
                      harm_names.at(index_of(harms.at(found % 2))));
        losses.push_back({harms.at(found % 2), found < 2 ? Rank::leader : Rank::key});
    }
    for (std::size_t i = 0; i < harms.size(); ++i)
        losses.insert(losses.end(), static_cast<std::size_t>(left.at(i)), {harms.at(i)});
    return losses;
}

// Applies each loss to a different man, preferring fit, ordinary men and alternating between units.
Toll with_losses(Toll toll, const Crowd& crowd, std::optional<std::size_t> unit, std::string_view text) {
    for (const Casualty& casualty : read_losses(text)) {
        const auto order = [&](std::size_t at) {
            const File& file = crowd.files[at];
            return std::tuple(-static_cast<int>(file.rank), file.wounded, file.men - toll.parts[at].fighting);
        };
        std::optional<std::size_t> found;
        for (std::size_t at = 0; at < crowd.files.size(); ++at) {
            const File& file = crowd.files[at];
            const bool fits = toll.parts[at].fighting > 0 && unit.value_or(file.unit) == file.unit &&
                              casualty.rank.value_or(file.rank) == file.rank;
            if (fits && (!found || order(at) < order(*found))) found = at;
        }
        if (!found) {
            bad_input("the losses {} are more {} than {} had in the fight", text,
                      casualty.rank ? "leaders or key figures" : "men",
                      unit ? fmt::format("{} ({})", crowd.units[*unit].id(), crowd.men(*unit))
                           : crowd.names().text());
        }
        toll.lose(*found, casualty.harm);
    }
    return toll;
}

// `told` has the whole crowd's losses, or each unit's, or is empty.
void ask_for_losses(Toll& toll, const Crowd& crowd, bool won, std::span<const std::string> told,
                    const Crowd& foe, Chance& chance) {
    const bool together = told.size() == 1 && crowd.units.size() > 1;
    for (std::size_t unit = 0; unit < (together ? 1 : crowd.units.size()); ++unit) {
        const auto wording = [&] {
            return fmt::format("{}: killed and wounded? Add lk or lw for a leader.", crowd.units[unit].id());
        };
        const auto take = [&](std::string_view answer) {
            Toll after = with_losses(toll, crowd, together ? std::nullopt : std::optional(unit), answer);
            if (won && after.left() + after.count(Harm::wounded) == 0)
                bad_input("{} won, and so cannot all have been killed", crowd.names().text());
            toll = std::move(after);
        };
        const std::string purpose = fmt::format("{}-losses-{}", crowd.side, unit + 1);
        chance.ask({.purpose = purpose,
                    .wording = wording,
                    .take = take,
                    .given = told.empty() ? std::nullopt : std::optional(told[unit]),
                    .side = crowd.units[unit].side(),
                    .other_side = foe.units.front().side(),
                    .on_enter = "0 0"});
    }
}

}  // namespace

std::optional<Fray> as_called(const Crowd& attacker, const Crowd& defender, const Told& told,
                              Chance& chance) {
    Symbol winner;
    const auto wording = [&] {
        return fmt::format("Who won, a ({}) or d ({})?", attacker.names().text(), defender.names().text());
    };
    const auto take = [&](std::string_view answer) {
        winner = pick(answer, {attacker_side.str(), defender_side.str()}, "winner") == 0 ? attacker_side
                                                                                         : defender_side;
    };
    if (!chance.ask({.purpose = "winner",
                     .wording = wording,
                     .take = take,
                     .given = told.winner,
                     .side = attacker.units.front().side(),
                     .other_side = defender.units.front().side()}))
        return std::nullopt;

    const std::span losses(told.losses);
    if (!losses.empty() && losses.size() != 2 && losses.size() != attacker.units.size() + 1)
        bad_input("--losses is the attacker's and then the defender's, as in 2/1,4/2{}",
                  attacker.units.size() > 1 ? ", or a pair for each unit" : "");
    const std::size_t attackers = losses.empty() ? 0 : losses.size() - 1;
    Fray fray{.attacker = Toll(attacker), .defender = Toll(defender), .called = winner};
    ask_for_losses(fray.attacker, attacker, winner == attacker_side, losses.first(attackers), defender,
                   chance);
    ask_for_losses(fray.defender, defender, winner == defender_side, losses.subspan(attackers), attacker,
                   chance);
    return fray;
}

}  // namespace referee::tsatf
