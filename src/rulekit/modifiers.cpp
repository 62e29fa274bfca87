#include "rulekit/modifiers.h"

namespace referee {
namespace {

std::vector<Role> read_roles(const Section& cell, const std::vector<Role>& roles, const Strings& names) {
    Strings words = names;
    if (roles.size() == 1) {
        words.emplace_back("unit");
        static_cast<void>(cell.optional().word(words));
        return roles;
    }
    words.insert(words.end(), {"firer", "attacker", "target", "defender", "either"});
    const std::string_view on = cell.word(words).peek().view();
    if (const auto named = std::ranges::find(names, on); named != names.end())
        return {roles.at(static_cast<std::size_t>(named - names.begin()))};
    if (on == "either") return roles;
    return {on == "firer" || on == "attacker" ? Role::attacker : Role::defender};
}

}  // namespace

Modifiers::Modifiers(const Section& chart, std::string_view ruling, const std::vector<Role>& roles,
                     Changes changes, Vocabulary& vocabulary, const Strings& names) {
    const std::vector<Section> sections = chart.rows();
    const Strings row_names = each(sections, [](const Section& row) { return row.name().str(); });
    const std::string cells = fmt::format(R"(a value and an operand: {{ value = -1, on = "{}" }})",
                                          roles.size() == 1 ? "unit" : "target");
    rows_.reserve(sections.size());
    for (const Section& section : sections) {
        // With only one operand, a bare value says all that is needed.
        const bool bare_will_do = roles.size() == 1 && !section.looks_misspelt();
        if (!bare_will_do && !section.is_row(cells)) continue;
        Row row{Circumstance(section.name()), section.number(), read_roles(section["on"], roles, names)};
        if (const auto word = section["word"].optional().word({}); word.given())
            row.word = Circumstance(word.peek());
        if (roles.size() > 1)
            row.side = SumSide(section["side"].optional().word({"attacker", "defender"}).peek());
        if (row.side.empty() && changes == Changes::attackers) row.side = attacker_side;
        row.limit = section["limit"].optional().number(not_negative);
        row.best_of = section["best-of"].optional().word({}).peek();
        row.outside_limit = section["outside-limit"].optional().flag().peek();
        const bool counted = section["each"].optional().flag().peek();
        const bool attached = section["attached"].optional().flag().peek();
        const auto excludes = section["excludes"].optional().words(row_names);
        read_when(section["when"].optional(), ruling, roles, vocabulary, row);
        const bool typed = row.when.empty() && row.test == nullptr;
        if (!row.when.empty() && !section["when"].exists() && section.users_own())
            section.attempt(section.place(), [&] { vocabulary.check_means_one_field(row.word); });
        if (const auto slot = vocabulary.unit_kind().find(row.word.view());
            typed && slot && vocabulary.unit_kind().fields()[*slot].users_own())
            section.problem(
                fmt::format("{0} is a field, so it cannot be typed as a modifier; add unit.{0} in the "
                            "working, or give this row a when",
                            row.word));
        if (!typed && (counted || excludes.given())) {
            section.problem("each and excludes are for a word typed in a ruling, not for a field's word");
        }
        if (looks_integer(row.word.view())) section.problem("a number cannot be a modifier's name");
        if (typed) {
            for (const Role role : row.on)
                vocabulary.place({row.word, std::string(ruling), role, counted, excludes.peek(), attached});
        }
        add_row(std::move(row), typed);
    }
}

void Modifiers::add_row(Row row, bool typed) {
    for (const Role role : row.on) {
        const SumSide side = role == Role::unit || row.side.empty() ? side_of(role) : row.side;
        auto& candidates = group_for(candidates_.at(static_cast<std::size_t>(role)), side);
        if (!candidates.empty() && candidates.back().row == rows_.size()) continue;
        candidates.push_back({rows_.size(), typed});
        if (!row.when.empty()) candidates.back().needs = row.when.front();
    }
    rows_.push_back(std::move(row));
}

void Modifiers::adopt_users_rows(const Modifiers& replaced, std::string_view ruling,
                                 const std::vector<Role>& roles, Vocabulary& vocabulary) {
    const auto own = each<Circumstance>(rows_, &Row::word);
    for (Row row : replaced.rows_) {
        if (row.value.source() != Source::user || contains(own, row.word)) continue;
        if (row.on == std::vector{Role::unit}) row.on = roles;
        if (roles.size() == 1 && row.on != std::vector{Role::defender}) row.on = roles;
        std::erase_if(row.on, [&](Role role) { return !contains(roles, role); });
        const bool typed = row.when.empty() && row.test == nullptr;
        for (const Role role : typed ? row.on : std::vector<Role>{})
            vocabulary.place({row.word, std::string(ruling), role, vocabulary.is_counted(row.word)});
        add_row(std::move(row), typed);
    }
}

void Modifiers::read_when(const Section& cell, std::string_view ruling, const std::vector<Role>& roles,
                          Vocabulary& vocabulary, Row& row) {
    const std::vector<Written> texts = cell.texts();
    row.when = vocabulary.meaning(texts.empty() ? Symbol(row.word) : Symbol(fold(texts.front().text)));
    if (texts.size() > 1) cell.problem("it must be one word or one formula; join tests with and");
    if (texts.empty() || !row.when.empty()) return;
    const std::string& text = texts.front().text;
    if (text.find_first_of(".<>=([") != std::string::npos || text == "true" || text == "false") {
        row.test = vocabulary.await({texts.front(), std::string(ruling), roles});
    } else {
        cell.problem(
            fmt::format("'{}' is not a field's word{}", text, suggest(text, vocabulary.words_for({}))));
    }
}

inline int Modifiers::Row::times(const Party& party, const Cast& cast) const {
    if (test != nullptr) return party.context != nullptr && test->holds(party, cast) ? 1 : 0;
    if (!when.empty()) {
        for (const Assignment& wanted : when) {
            if (party.seen.at(wanted.slot) != wanted.value) return 0;
        }
        return 1;
    }
    const int count = party.count(word);
    return count > 0 && limit.given() ? std::min(count, limit()) : count;
}

inline std::span<const Modifiers::Candidate> Modifiers::candidates_for(Role role, SumSide side) const {
    for (const auto& [its_side, candidates] : candidates_.at(static_cast<std::size_t>(role))) {
        if (its_side == side || role == Role::unit) return candidates;
    }
    return {};
}

void Modifiers::add_to(Sum& sum, const Party& attacker, const Party& defender) const {
    const Cast cast{std::span(&attacker, 1), std::span(&defender, 1)};
    add_to(sum, attacker, Role::attacker, cast);
    add_to(sum, defender, Role::defender, cast);
}

void Modifiers::add_to(Sum& sum, const Party& party, Role role, const Cast& cast) const {
    const std::span<const Candidate> candidates = candidates_for(role, sum.side);
    for (const auto& [place, typed, needs] : candidates) {
        if (typed ? party.said.empty() : needs && party.seen.at(needs->slot) != needs->value) continue;
        const Row& row = rows_[place];
        const int times = row.times(party, cast);
        if (times <= 0) continue;
        const Term earned{row.word, row.value() * times, row.value.source()};
        const auto better = [&](const Candidate& candidate) {
            const Row& other = rows_[candidate.row];
            const int its_times = other.best_of == row.best_of ? other.times(party, cast) : 0;
            const int margin = std::abs(other.value.peek() * its_times) - std::abs(earned.value);
            return its_times > 0 && (margin > 0 || (margin == 0 && &other < &row));
        };
        if (!row.best_of.empty() && std::ranges::any_of(candidates, better)) {
            sum.dropped.push_back(earned);
        } else {
            sum.add(earned);
        }
    }
}

bool Modifiers::changes(SumSide side) const {
    return std::ranges::any_of(rows_, [&](const Row& row) {
        return row.side.empty() ? contains(each<SumSide>(row.on, side_of), side) : row.side == side;
    });
}

SumSide side_of(Role role) {
    if (role == Role::unit) return unit_side;
    return role == Role::attacker ? attacker_side : defender_side;
}

bool Modifiers::outside_limit(Symbol name) const {
    const Row* row = find_by(rows_, Circumstance(name), &Row::word);
    return row != nullptr && row->outside_limit;
}

}  // namespace referee
