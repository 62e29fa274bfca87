#include "rulebook/operands.h"

#include "formula/expression.h"

namespace referee {
namespace {

constexpr std::size_t most_unit_operands = std::tuple_size_v<Cast>;

Parameter read_operand(const std::string& text) {
    const std::size_t colon = text.find(':');
    const std::string name = fold(text.substr(0, colon));
    check_formula_name(name);
    if (colon == std::string::npos && (name == "range" || name == "distance"))
        bad_input(R"(with no kind after it, {0} would be a unit; write "{0}: distance")", name);
    const Strings kinds{"unit", "group", "distance", "number"};
    const std::string& kind = kinds[colon == std::string::npos ? 0
                                                               : pick(trim(text.substr(colon + 1)), kinds,
                                                                      "kind of operand", Match::exact)];
    const Takes takes = kind == "distance" ? Takes::distance
                        : kind == "number" ? Takes::number
                                           : Takes::units;
    return {.name = Symbol(name).view(), .takes = takes, .together = kind == "group"};
}

bool is_named(const Parameter* operand, std::string_view one, std::string_view other) {
    return operand->name.starts_with(one) || operand->name.starts_with(other);
}

// With two or more unit operands, the first is the attacker, unless their names say otherwise.
void give_roles(std::vector<Parameter*> units) {
    for (Parameter* operand : units) operand->attacked = is_named(operand, "target", "defender");
    if (units.size() < 2) return;
    std::ranges::stable_sort(
        units, {}, [](const Parameter* operand) { return is_named(operand, "firer", "attacker") ? 0 : 1; });
    if (units[0]->attacked) std::swap(units[0], units[1]);
    if (units.size() > 2 && units[2]->attacked && !units[1]->attacked) std::swap(units[1], units[2]);
    units[0]->role = Role::attacker;
    units[1]->role = Role::defender;
}

}  // namespace

std::vector<Parameter> read_operands(const Section& section) {
    std::vector<Parameter> operands;
    std::size_t of_units = 0;
    for (const Written& written : section.optional().texts()) {
        section.attempt(written.start, [&] {
            const Parameter operand = read_operand(written.text);
            if (find_by(operands, operand.name, &Parameter::name) != nullptr)
                bad_input("two operands are called {}; rename one", operand.name);
            if (operand.takes == Takes::units && ++of_units > most_unit_operands)
                bad_input("a ruling can name units in at most {} operands", most_unit_operands);
            operands.push_back(operand);
        });
    }
    std::vector<Parameter*> units;
    for (Parameter& operand : operands) {
        if (operand.takes == Takes::units) units.push_back(&operand);
    }
    give_roles(units);
    // A sole unit operand works as in morale: name several units, or none for all that owe the ruling.
    if (operands.size() == 1 && units.size() == 1 && !units[0]->together)
        units[0]->many = units[0]->optional = true;
    return operands;
}

std::string example_with(std::string_view name, const std::vector<Parameter>& operands) {
    std::string line(name);
    for (const Parameter& operand : operands) {
        if (operand.takes != Takes::units) {
            line += operand.takes == Takes::distance ? " 6" : " 2";
        } else {
            line += fmt::format(operand.together ? fmt::runtime(" {0}1+{0}2") : fmt::runtime(" {}1"),
                                operand.role == Role::defender ? "blue" : "red");
        }
    }
    return line;
}

}  // namespace referee
