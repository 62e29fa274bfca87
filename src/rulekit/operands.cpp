#include "rulekit/operands.h"

#include "rulekit/context.h"
#include "rulekit/debts.h"
#include "rulekit/lasting.h"

namespace referee {

Party Operands::party(const Unit& unit) const {
    static const Items nothing;
    return party(unit, nothing);
}

Party Operands::party(const Unit& unit, const Items& items) const {
    Party party(unit);
    party.items = &items;
    party.context = &c_;
    if (!items.fields.empty() && !c_.quick()) party.seen = c_.game().altered(unit, items.fields);
    if (!items.said.empty()) party.said = items.said;
    if (party[any_unit.lasting].has_items()) {
        for (const Said& said : still_lasting(party.seen, items, c_.game().vocabulary())) {
            if (c_.game().vocabulary().counts_in(said.word, c_.given.command->chart))
                party.said.push_back(said);
        }
    }
    if (!c_.game().vocabulary().attachments().empty()) {
        for (const Circumstance word : attached_to(c_.game(), c_.battle(), party.seen)) {
            if (!contains(items.denied, word)) party.suppose(word);
        }
    }
    party.own = items.own;
    c_.aloud.involve(id_of(unit));
    return party;
}

std::vector<Party> Operands::all(const Units& operand) const {
    std::vector<Party> found;
    for (const Mention& mention : c_.given.argument(operand).mentions) {
        const auto earlier = std::ssize(found);
        visit(mention, [&](const Unit& unit) {
            // A unit named twice counts once, so red1..3+red2,lead gives items to one member of a run.
            const auto twin =
                std::ranges::find(found.begin(), found.begin() + earlier, &unit, &Party::roster);
            if (twin == found.begin() + earlier) {
                found.push_back(party(unit, mention.items));
            } else if (!mention.items.spelled.empty()) {
                *twin = party(unit, mention.items);
            }
        });
    }
    if (found.empty() && c_.given.has(operand)) c_.refuse("there are no units to be the {}", operand.name);
    if (c_.refused()) found.clear();
    return found;
}

std::vector<Party> Operands::able(const Units& operand, Barred barred) const {
    std::vector<Party> found = all(operand);
    if (!found.empty() && !c_.given.is_list(operand)) {
        if (!object_to(found.front(), bars_on(found.front(), operand, barred))) found.clear();
        return found;
    }
    // Only a simulation skips a unit that is merely untimely. In play, it acts with a warning.
    const bool on_time = c_.simulation() != nullptr && c_.given.command->actors()->name == operand.name;
    std::vector<std::pair<std::string_view, std::vector<UnitId>>> skipped;
    std::string_view unsaid;
    Gravity lightest = Gravity::impossible;
    std::erase_if(found, [&](const Party& party) {
        const Bars bars = bars_on(party, operand, barred).with(on_time ? overdrawn(party) : Bars());
        if (!bars) return false;
        const Bar& bar = bars.gravest();
        if (c_.given.force && bar.gravity != Gravity::impossible) return !object_to(party, bars);
        group_for(skipped, bar.why).push_back(party.id());
        if (bar.goes_without_saying) unsaid = bar.why;
        lightest = std::min(lightest, bar.gravity);
        return true;
    });
    if (!found.empty()) std::erase_if(skipped, [&](const auto& group) { return group.first == unsaid; });
    if (skipped.empty() || (!found.empty() && !c_.aloud)) return found;

    const std::string_view ground = skipped.front().first;
    if (!c_.wants_words(ground)) skipped.clear();
    const Phrases reasons = each<Phrase>(skipped, [](const auto& group) {
        return phrase("{}{} {}", group.second.size() > 1 ? "each of " : "", join(as_runs(group.second), ", "),
                      group.first);
    });
    if (found.empty()) c_.object({lightest, ground, "none of them can: " + join(reasons, "; ").text()});
    for (const Phrase& reason : reasons) c_.aloud.remark("Skipped: {}.", reason);
    return found;
}

template <class Member>
bool Operands::Lineup<Member>::holds_for(const Argument& named, const Battle& battle) {
    // A name can select by side or by group (a text field), so a change to either invalidates the cache.
    const auto renames = [&](const Change& change) {
        return change.kind->is(battle.unit_kind()) &&
               (change.op != Change::Op::set || change.slot == any_unit.removed.slot ||
                change.spec().type == FieldType::side || change.spec().type == FieldType::text);
    };
    const bool holds = of == &named && std::ranges::none_of(battle.changes_since(checked), renames);
    if (!holds) *this = {&named};
    checked = battle.mark();
    return holds;
}

std::size_t Operands::place_among(const Units& operand, const Unit& unit) const {
    const Argument& named = c_.given.argument(operand);
    std::vector<const Unit*>& units = actors_.units;
    if (!actors_.holds_for(named, c_.battle())) units = named.units(c_.battle());
    auto found =
        std::ranges::find(units.begin() + static_cast<std::ptrdiff_t>(actors_.passed), units.end(), &unit);
    if (found == units.end()) found = std::ranges::find(units, &unit);
    return actors_.passed = static_cast<std::size_t>(found - units.begin());
}

std::pair<const Unit*, const Items*> Operands::first_standing(const Units& operand, Barred barred,
                                                              std::size_t from) const {
    if (const Argument& named = c_.given.argument(operand); !targets_.holds_for(named, c_.battle())) {
        for (const Mention& mention : named.mentions)
            visit(mention, [&](const Unit& unit) { targets_.units.emplace_back(&unit, &mention.items); });
    }
    // A built-in ruling never revives a unit, but a script's lines may, so search from the start.
    if (c_.given.command->leads_on) targets_.passed = 0;
    const std::size_t count = targets_.units.size();
    from = count > 0 ? from % count : 0;
    for (const auto& [start, end] : {std::pair(from, count), std::pair(std::size_t{0}, from)}) {
        for (std::size_t place = std::max(start, targets_.passed); place < end; ++place) {
            const auto [unit, items] = targets_.units[place];
            if ((*unit)[any_unit.away] || c_.game().rules().condition(*unit).presence == Presence::out) {
                if (place == targets_.passed) ++targets_.passed;
                continue;
            }
            Party candidate(*unit);
            candidate.context = &c_;
            candidate.said = items->said;
            if (!barred(candidate)) return {unit, items};
        }
    }
    return {};
}

std::optional<Party> Operands::first(const Units& operand, Barred barred, std::size_t from) const {
    const Unit* unit = nullptr;
    const Items* items = nullptr;
    if (const Argument& named = c_.given.argument(operand); named.is_list()) {
        std::tie(unit, items) = first_standing(operand, barred, from);
    } else {
        items = &named.mentions.front().items;
        visit(named.mentions.front(), [&](const Unit& only) { unit = &only; });
    }
    if (unit == nullptr) {
        const std::vector<Party> named = all(operand);
        if (named.empty()) return std::nullopt;
        // None can be attacked, so give the reason that is nearest to being overruled.
        const Party& nearest = *std::ranges::min_element(named, {}, [&](const Party& each) {
            const Bars bars = bars_on(each, operand, barred);
            return bars ? std::pair(bars.gravest().gravity, bars.gravest().goes_without_saying)
                        : std::pair(Gravity::impossible, true);
        });
        std::tie(unit, items) = std::pair(nearest.roster, nearest.items);
    }
    std::optional<Party> found = party(*unit, *items);
    if (!object_to(*found, bars_on(*found, operand, barred))) found.reset();
    return found;
}

void Operands::require_if_quick(const Units& operand) const {
    if (c_.quick() && !c_.given.has(operand))
        bad_input("a quick ruling needs its {} described; see: referee {} --help", operand.name,
                  c_.given.command->name);
}

// A simulation looks its names up once, so a unit may have left the roster since.
void Operands::visit(const Mention& mention, FunctionRef<void(const Unit&)> visit) const {
    if (const UnitId gone = mention.units.each_unit(c_.battle(), visit); !gone.empty())
        c_.refuse("{} is not on the roster", gone);
}

Bars Operands::bars_on(const Party& party, const Units& operand, Barred barred) const {
    if (!party[any_unit.away]) return barred(party);
    const Argument& named = c_.given.argument(operand);
    const bool excused = named.parameter != nullptr && named.parameter->anywhere && !named.is_list();
    return Bars().forbidden(!excused, not_on_table).with(barred(party));
}

Bars Operands::overdrawn(const Party& party) const {
    const Command& command = *c_.given.command;
    // A nested command, or one that the unit has a debt for, is never untimely.
    if (command.allowance == nullptr || c_.quick() || c_.is_nested()) return {};
    Bars bars = command.allowance->overdrawn(c_, party);
    return bars && has_debt(c_.battle(), command, party.id()) ? Bars() : bars;
}

bool Operands::object_to(const Party& party, const Bars& bars) const {
    for (const Bar& bar : bars.all()) {
        const Allowance* allowance = c_.given.command->allowance;
        c_.object(
            {bar.gravity, bar.why,
             c_.wants_words(bar.why) ? fmt::format("{}{} {}", c_.quick() ? "the " : "", party.id(), bar.why)
                                     : "",
             bar.depends_on_others ? UnitId{} : party.id()},
            allowance != nullptr ? allowance->advice : "");
    }
    return !c_.refused() && (!bars || bars.gravest().gravity != Gravity::impossible);
}

}  // namespace referee
