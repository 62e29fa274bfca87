#pragma once

#include "rulekit/party.h"

namespace referee {

// One ruling's modifiers, as rows of its table:
//
//     hard = { value = -2, on = "target" }
//
// A row named for a field's word applies whenever the unit has it; any other name becomes a word to type.
// The cells that a row may have are in referee-house(5).
class Modifiers {
public:
    // Whose sum a row changes if it has no `side` cell.
    enum class Changes : std::uint8_t { attackers, own };

    Modifiers() = default;
    // `roles` are the ruling's unit operands; `names` are a house file's names for them, in the same order.
    Modifiers(const Section& chart, std::string_view ruling, const std::vector<Role>& roles, Changes changes,
              Vocabulary& vocabulary, const Strings& names = {});

    // Takes over the rows that the user wrote for a built-in ruling, but for those that it has already.
    void adopt_users_rows(const Modifiers& replaced, std::string_view ruling, const std::vector<Role>& roles,
                          Vocabulary& vocabulary);

    // Adds the rows that this party earns in this role, and that belong on this sum.
    void add_to(Sum& sum, const Party& party, Role role, const Cast& cast = {}) const;
    // Adds the rows of both the attacker and the defender.
    void add_to(Sum& sum, const Party& attacker, const Party& defender) const;
    // Whether any row changes this sum.
    [[nodiscard]] bool changes(SumSide side) const;
    // Whether this modifier is exempt from a limit on how many modifiers count.
    [[nodiscard]] bool outside_limit(Symbol name) const;

private:
    struct Row {
        Circumstance word;
        Cell<int> value;
        std::vector<Role> on{};
        SumSide side{};  // empty for the party's own sum
        std::vector<Assignment> when{};
        std::shared_ptr<const RowTest> test{};  // in place of `when`
        Cell<int> limit{};
        Symbol best_of{};
        bool outside_limit = false;

        [[nodiscard]] int times(const Party& party, const Cast& cast) const;
    };

    static void read_when(const Section& cell, std::string_view ruling, const std::vector<Role>& roles,
                          Vocabulary& vocabulary, Row& row);

    void add_row(Row row, bool typed);

    // A row's index, with a cheap test that rules out most rows without reading them.
    struct Candidate {
        std::size_t row = 0;
        bool typed = false;
        std::optional<Assignment> needs{};
    };
    [[nodiscard]] std::span<const Candidate> candidates_for(Role role, SumSide side) const;

    std::vector<Row> rows_;
    // For each role, the rows that a party in it may earn, by the sum that they change.
    std::array<std::vector<std::pair<SumSide, std::vector<Candidate>>>, 3> candidates_;
};

SumSide side_of(Role role);

}  // namespace referee
