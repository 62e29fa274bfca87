#include "rulekit/doctrine.h"

namespace referee {
namespace {

constexpr Bounds some_turns{1, 1000};

double signed_amount(const Section& cell) {
    const Value value = cell.value().peek();
    if (cell.exists() && !value.is_number()) cell.problem("it must be a number");
    return value.number();
}

}  // namespace

Doctrine::Doctrine(const Section& section)
    : last_turn(section["last-turn"].number(some_turns).peek()),
      ambush_turns(section["ambush-turns"].number(not_negative).peek()),
      supports(section["supports"].number({0, 10}).peek()),
      reacts(section["reacts"].flag().peek()),
      apart(section["apart"].inches().peek().value),
      spacing(section["spacing"].inches().peek().value),
      scatter(section["scatter"].inches().peek().value),
      edge(section["edge"].inches().peek().value),
      touch(section["touch"].inches().peek().value),
      contact(section["contact"].inches().peek().value),
      fall_back(section["fall-back"].inches().peek().value),
      pace(section["pace"].inches().peek().value),
      near(section["near"].inches().peek().value),
      reach(section["reach"].decimal().peek()),
      patience(section["patience"].decimal().peek()),
      threat(section["threat"].decimal().peek()),
      urgent(section["urgent"].decimal().peek()),
      sheltered(section["sheltered"].decimal().peek()),
      even(section["even"].decimal().peek()),
      engaged(section["engaged"].decimal().peek()),
      ranges(section["ranges"].numbers(positive).peek()) {
    std::ranges::sort(ranges);
    // In the order of `Tactics::Seeks`.
    const Strings aims{"nothing", "range", "contact", "goal", "anything"};
    for (const Section& row : section["tactics"].rows()) {
        const auto aim = std::ranges::find(aims, row["seeks"].word(aims).peek().view());
        tactics.push_back({row.name(),
                           static_cast<Tactics::Seeks>(aim != aims.end() ? aim - aims.begin() : 0),
                           row["fire"].decimal().peek(), row["charge"].decimal().peek()});
    }
    for (const Section& row : section["tempers"].rows())
        tempers.push_back({row.name(), signed_amount(row["fire"]), signed_amount(row["charge"])});
    if (tactics.empty() || tempers.empty() || ranges.empty())
        section.problem("it needs at least one each of tactics, tempers and ranges");
}

Doctrine Doctrine::of(const Game& game) {
    Problems none;  // the game has loaded, so they have been checked
    TableReader reader(game.tables(), none, false);
    return Doctrine(Section(reader)[commander_key]);
}

const Tactics& Doctrine::tactics_named(std::string_view name) const {
    return tactics[pick(name, each(tactics, [](const Tactics& row) { return row.name.str(); }), "tactics",
                        Match::exact)];
}

const Tactics& Doctrine::seeking(Tactics::Seeks what) const {
    const Tactics* found = find_by(tactics, what, &Tactics::seeks);
    return found != nullptr ? *found : tactics.front();
}

}  // namespace referee
