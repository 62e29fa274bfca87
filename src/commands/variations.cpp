#include "commands/variations.h"

namespace referee {
namespace {

constexpr int most_cases = 1000;

}  // namespace

Variations::Variations(const Strings& given) {
    for (const std::string& text : given) {
        const std::size_t equals = text.find('=');
        if (equals == std::string::npos)
            bad_input("--vary needs a name and its values, as in range=6,12,18 or units=3..5, not '{}'",
                      text);
        const std::string name(trim(text.substr(0, equals)));
        check_formula_name(name);
        if (!matches(name, names_, Match::exact).empty())
            bad_input("--vary is given {} twice; keep one", name);
        names_.push_back(name);
        Strings& values = values_.emplace_back();
        for (const std::string& item : split(text.substr(equals + 1), ',')) {
            if (trim(item).empty())
                bad_input("--vary {} has an empty value; leave no space after a comma", text);
            const auto run = read_run(item, most_cases);
            for (const int number : run.value_or(std::vector<int>{}))
                values.push_back(std::to_string(number));
            if (!run) values.emplace_back(trim(item));
        }
        if (cases() > most_cases)
            throw LimitError(fmt::format("--vary is beyond the limit of {} cases", most_cases));
    }
}

std::size_t Variations::cases() const {
    std::size_t count = 1;
    for (const Strings& values : values_) count *= values.size();
    return count;
}

const std::string& Variations::typed(std::size_t which, std::size_t name) const {
    for (const Strings& later : std::span(values_).subspan(name + 1)) which /= later.size();
    return values_[name][which % values_[name].size()];
}

void Variations::declare(Names& names) const {
    names.advice = "; let, or --vary, makes a name of your own";
    for (std::size_t i = 0; i < names_.size(); ++i) {
        Type type = type_of(guess_value(values_[i].front()));
        if (std::ranges::any_of(values_[i], [&](const std::string& value) {
                return type_of(guess_value(value)).is != type.is;
            }))
            type.is = Type::Is::anything;
        names.declare(names_[i], type);
    }
}

void Variations::assign(std::size_t which, Environment& env) const {
    for (std::size_t i = 0; i < names_.size(); ++i)
        env.variable(i) = {.value = guess_value(typed(which, i)), .spelled = Symbol(typed(which, i))};
}

std::string Variations::filled(std::size_t which, std::string text) const {
    for (std::size_t i = 0; i < names_.size(); ++i) {
        const std::string name = "{" + names_[i] + "}";
        const std::string value = typed(which, i);
        for (auto at = text.find(name); at != std::string::npos; at = text.find(name, at + value.size()))
            text.replace(at, name.size(), value);
    }
    return text;
}

Tree Variations::values(std::size_t which) const {
    Tree values;
    for (std::size_t i = 0; i < names_.size(); ++i) values.add(names_[i], guess_value(typed(which, i)));
    return values;
}

void Variations::check_used(const std::vector<Formula>& formulas, std::string_view text) const {
    for (std::size_t i = 0; i < names_.size(); ++i) {
        const bool used =
            text.find("{" + names_[i] + "}") != std::string_view::npos ||
            std::ranges::any_of(formulas, [&](const Formula& formula) { return formula.mentions(i); });
        if (!used)
            bad_input("--vary sets {0}, but nothing uses it; write {{{0}}} where its value goes", names_[i]);
    }
}

}  // namespace referee
