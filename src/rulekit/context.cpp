#include "rulekit/context.h"

#include <numeric>

namespace referee {
namespace {

void list_modifiers(const Sum& sum, Symbol unit, Ruling& ruling) {
    for (const Term& term : sum.terms) ruling.modifiers.push_back({sum.side, unit, term});
}

std::string introduction(const Party& party, const std::string& what, Strings how) {
    if (!what.empty()) how.insert(how.begin(), what);
    return how.empty() ? party.id().str() : fmt::format("{} ({})", party.id(), join(how, ", "));
}

Line row_for(const Thrown& thrown) {
    const auto count = static_cast<int>(thrown.faces.size());
    const bool rolled = thrown.faces.front() > 0;
    Strings parts{dice_text(count, thrown.die.sides) + std::string(mark_of(thrown.die.source))};
    if (rolled)
        parts[0] += fmt::format(" [{}]",
                                join(each(thrown.faces, [](int face) { return std::to_string(face); }), " "));
    if (const std::string modifiers = thrown.sum.text(); !modifiers.empty()) parts.push_back(modifiers);
    Line row{Line::Style::working, join(parts, "  "), thrown.purpose.str()};
    Strings ending;
    if (rolled && thrown.listing == Listing::total &&
        (count > 1 || !thrown.sum.terms.empty() || thrown.aim.kind == Aim::Kind::high)) {
        ending.push_back(fmt::format(
            "= {}", std::accumulate(thrown.faces.begin(), thrown.faces.end(), thrown.sum.total())));
    }
    if (const std::string aim = thrown.aim.text(); !aim.empty()) ending.push_back(aim);
    row.total = join(ending, ", ");
    return row;
}

}  // namespace

void list_throws(std::span<const Thrown> throws, Ruling& ruling) {
    std::vector<Thrown> rows;
    for (const Thrown& thrown : throws) {
        if (thrown.listing == Listing::secret) continue;
        Thrown* pool =
            thrown.listing == Listing::pooled ? find_by(rows, thrown.purpose, &Thrown::purpose) : nullptr;
        if (pool != nullptr) {
            pool->faces.insert(pool->faces.end(), thrown.faces.begin(), thrown.faces.end());
        } else {
            rows.push_back(thrown);
            // Pooled dice each have their own modifiers, which the rule shows.
            if (thrown.listing == Listing::pooled) rows.back().sum = {};
        }
    }
    for (const Thrown& row : rows) {
        ruling.lines.push_back(row_for(row));
        list_modifiers(row.sum, row.by.unit, ruling);
    }
}

const Argument& Context::argument(std::string_view name) const {
    static const Argument absent;
    const Argument* found = request_.find(name);
    return found != nullptr ? *found : absent;
}

bool Context::is_list(std::string_view name) const {
    const auto& mentions = argument(name).mentions;
    return mentions.size() != 1 || mentions.front().units.scope != Selector::Scope::unit;
}

Party Context::party(const Unit& unit) {
    static const Items nothing;
    return party(unit, nothing);
}

Party Context::party(const Unit& unit, const Items& items) {
    Party party(unit);
    party.items = &items;
    if (!items.fields.empty() && !quick()) party.seen = game_.altered(unit, items.fields);
    party.said = items.said;
    party.own = items.own;
    if (narrating() && !contains(setting_.ruling->units, id_of(unit)))
        setting_.ruling->units.push_back(id_of(unit));
    return party;
}

std::vector<Party> Context::parties(std::string_view name) {
    std::vector<Party> found;
    for (const Mention& mention : argument(name).mentions) {
        const auto earlier = std::ssize(found);
        mention.units.each_unit(battle_, [&](const Unit& unit) {
            // A unit named twice counts once, so red1..3+red2,lead says something of one member of a run.
            const auto twin =
                std::ranges::find(found.begin(), found.begin() + earlier, &unit, &Party::roster);
            if (twin == found.begin() + earlier) {
                found.push_back(party(unit, mention.items));
            } else if (!mention.items.spelled.empty()) {
                *twin = party(unit, mention.items);
            }
        });
    }
    if (found.empty() && has(name)) fail(Exit::forbidden, "there are no units to be the {}", name);
    return found;
}

std::vector<Party> Context::parties(std::string_view name, Barred barred) {
    std::vector<Party> found = parties(name);
    if (!is_list(name)) {
        if (const Bar bar = barred(found.front())) refuse(found.front(), bar);
        if (found.front()[any_unit.away]) warn("{} is not on the table yet", found.front().id());
        return found;
    }
    std::vector<std::pair<std::string_view, Strings>> skipped;
    std::erase_if(found, [&](const Party& party) {
        const Bar bar = party[any_unit.away] ? Bar{"is not on the table yet"} : barred(party);
        if (!bar) return false;
        if (setting_.force && bar.forceable) {
            refuse(party, bar);
            return false;
        }
        auto* same = find_by(skipped, bar.why, &std::pair<std::string_view, Strings>::first);
        (same != nullptr ? *same : skipped.emplace_back(bar.why, Strings{}))
            .second.push_back(party.id().str());
        return true;
    });
    if (skipped.empty() || (!found.empty() && !narrating())) return found;
    const Strings reasons = each(skipped, [](const auto& group) {
        return fmt::format("{}{} {}", group.second.size() > 1 ? "each of " : "",
                           join(as_runs(group.second), ", "), group.first);
    });
    if (found.empty()) fail(Exit::forbidden, "none of them can: {}", join(reasons, "; "));
    for (const std::string& reason : reasons) remark("Skipped: {}.", reason);
    return found;
}

std::vector<Party> Context::named_or_owing(std::string_view name, Barred barred,
                                           FunctionRef<bool(const Unit&)> owes) {
    if (has(name)) return parties(name, barred);
    if (quick())
        bad_input("a quick ruling needs its {} described; see: referee {} --help", name,
                  request_.command->name);
    std::vector<Party> owing;
    for (const Unit& unit : battle_.units()) {
        if (owes(unit)) owing.push_back(party(unit));
    }
    if (owing.empty()) heading("Nobody owes a {} check", request_.command->name);
    return owing;
}

std::pair<const Unit*, const Items*> Context::first_standing(std::string_view name, Barred barred) const {
    std::pair<const Unit*, const Items*> found;
    for (const Mention& mention : argument(name).mentions) {
        mention.units.each_unit(battle_, [&](const Unit& unit) {
            if (found.first != nullptr || unit[any_unit.away] ||
                game_.rules().condition(unit).presence == Presence::out)
                return;
            Party candidate(unit);
            candidate.said = mention.items.said;
            if (!barred(candidate)) found = {&unit, &mention.items};
        });
    }
    return found;
}

bool Context::holds_fire(const Party& firer, std::string_view targets, Barred barred) {
    const bool none_left = first_standing(targets, barred).first == nullptr;
    if (none_left) remark("{} holds its fire: no target is left.", firer.id());
    return none_left;
}

Party Context::first(std::string_view name, Barred barred) {
    const auto [standing, items] =
        is_list(name) ? first_standing(name, barred) : std::pair<const Unit*, const Items*>{};
    Party found = standing != nullptr ? party(*standing, *items) : std::move(parties(name).at(0));
    if (const Bar bar = barred(found)) refuse(found, bar);
    return found;
}

void Context::refuse(const Party& party, Bar bar) {
    const std::string rule = fmt::format("{}{} {}", quick() ? "the " : "", party.id(), bar.why);
    if (!bar.forceable) throw Error(Exit::forbidden, rule);
    overrule(rule);
}

void Context::overrule(const std::string& rule) {
    if (!setting_.force) throw Error(Exit::forbidden, rule + " (--force overrules this)");
    if (narrating()) setting_.ruling->forced = true;
    remark("Overruled: {}.", rule);
}

Chance& Context::chance_for(Symbol subject) {
    if (setting_.dealer != nullptr) setting_.dealer->deal_for(subject);
    return *setting_.chance;
}

void Context::show_throws() {
    if (!narrating()) return;
    Ruling& ruling = *setting_.ruling;
    list_throws(std::span(ruling.dealt.dice).subspan(throws_shown_), ruling);
    throws_shown_ = ruling.dealt.dice.size();
    if (cards_shown_ < ruling.dealt.cards.size()) {
        const Strings names = each(std::span(ruling.dealt.cards).subspan(cards_shown_), &Symbol::str);
        ruling.lines.push_back(
            {Line::Style::working, join(names, ", "), names.size() == 1 ? "card" : "cards"});
        cards_shown_ = ruling.dealt.cards.size();
    }
}

void Context::show(std::string_view label, std::string text, std::string total) {
    if (narrating())
        setting_.ruling->lines.push_back(
            {Line::Style::working, std::move(text), std::string(label), std::move(total)});
}

void Context::show(std::string_view label, const Sum& sum, Symbol unit, std::string_view aside) {
    if (!narrating()) return;
    show(label, std::string(trim(fmt::format("{}  {}", aside, sum.text()))),
         sum.base ? fmt::format("= {}", sum.total()) : "");
    list_modifiers(sum, unit, *setting_.ruling);
}

void Context::put(std::string_view key, Value value) const {
    if (setting_.result != nullptr) setting_.result->put(key, value);
}

Context::UnitResults::UnitResults(const Context& context, UnitId id, bool nested)
    : sink_(nested ? context.setting_.result : nullptr) {
    if (sink_ == nullptr) return;
    sink_->enter("units");
    sink_->enter(id.view());
}

Context::UnitResults::~UnitResults() {
    if (sink_ == nullptr) return;
    sink_->leave();
    sink_->leave();
}

std::string Context::introduce(const Party& party) const {
    if (!narrating()) return {};
    const Description description = game_.rules().describe(party.seen);
    return introduction(party, join(description.what, ", "), description.how);
}

std::string Context::introduce_armed(const Party& party) const {
    if (!narrating()) return {};
    const Description description = game_.rules().describe(party.seen);
    return introduction(party, description.what_and_arms(), description.how);
}

}  // namespace referee
