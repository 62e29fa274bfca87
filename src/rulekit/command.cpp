#include "rulekit/command.h"

#include <cctype>

namespace referee {

std::string Command::synopsis() const {
    std::string text(name);
    for (const Parameter& parameter : parameters) {
        if (parameter.is_option()) continue;
        std::string shown(parameter.name);
        for (char& c : shown) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
        if (parameter.many) shown += "...";
        text += parameter.optional ? fmt::format(" [{}]", shown) : " " + shown;
    }
    return text;
}

const Parameter* Command::actors() const {
    const Parameter* first = taking(Takes::units);
    return first != nullptr && !first->is_option() ? first : nullptr;
}

void Command::check_usable_in(Scope place) const {
    constexpr std::array<std::string_view, 4> places{"", "script", "simulation", "ruling"};
    if (scope < place || (place == Scope::ruling && is<Answer>()))
        bad_input("{} cannot be used in a {}", name, places.at(static_cast<std::size_t>(place)));
}

std::vector<Command> gather(std::initializer_list<CommandRows*> files) {
    std::vector<Command> commands;
    for (CommandRows* rows : files) std::ranges::move(rows(), std::back_inserter(commands));
    return commands;
}

}  // namespace referee
