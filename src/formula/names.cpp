#include "formula/names.h"

#include "base/limits.h"
#include "text/names.h"

namespace referee {

Type type_of(const Value& value) {
    if (value.is_flag()) return a_test;
    return value.is_number() ? Type{} : any_word;
}

bool has_word(const std::vector<Symbol>& words, std::string_view word) {
    return std::ranges::any_of(words, [&](Symbol one) { return same_name(one.view(), word); });
}

std::size_t Names::declare(std::string_view name, Type type) {
    if (std::ssize(variables_) >= limits::variables)
        throw LimitError(fmt::format("that is beyond the limit of {} variables", limits::variables));
    variables_.insert(variables_.begin(), {Symbol(fold(name)), std::move(type), declared_});
    return declared_++;
}

void Names::alias(std::string_view name, std::size_t number) {
    const Symbol folded(fold(name));
    if (variable(folded) == nullptr)
        variables_.push_back({folded, find_by(variables_, number, &Variable::number)->type, number});
}

void Names::forget(std::size_t number) {
    std::erase_if(variables_, [&](const Variable& each) { return each.number == number; });
}

const Names::Variable* Names::variable(Symbol folded) const {
    return find_by(variables_, folded, &Variable::name);
}

Names::Field Names::field(Symbol name) const {
    bad_input("there are no units here to have {}", name);
}

void Names::check_units(const Key& name) const {
    bad_input("there are no units here, so {} names none", name.text);
}

Strings Names::known() const {
    Strings names = each(variables_, [](const Variable& one) { return one.name.str(); });
    if (type_of_last) names.emplace_back("last");
    if (has_modifiers) names.emplace_back("modifiers");
    return names;
}

}  // namespace referee
