#include "commands/legal.h"

namespace referee {
namespace {

// Tries a command for one unit, with each way of filling its other operands.
class Search {
public:
    using Take = FunctionRef<bool(const Action&)>;

    Search(Tabletop& tabletop, const Unit& unit, const Command& command, Take take)
        : tabletop_(tabletop), unit_(unit), action_{&command}, take_(take) {}

    void run(Inches distance) {
        distance_ = distance;
        fill_from(0);
    }
    [[nodiscard]] bool is_over() const { return over_; }
    // The objection to the action that came nearest to being legal.
    [[nodiscard]] std::string why_not() const {
        if (!nearest_.empty()) return std::ranges::max(nearest_, {}, &Objection::gravity).why;
        return fault_.empty() ? "no unit that it needs is on the table" : fault_;
    }

private:
    [[nodiscard]] std::vector<Argument> units_for(const Parameter& parameter) const {
        const bool acts = &parameter == action_.command->actors();
        std::vector<Argument> ways;
        if (acts) ways.push_back(Argument::naming(parameter, std::array{id_of(unit_)}));
        if (acts && !parameter.in_company) return ways;
        const bool enemies = !acts && !parameter.is_option() && action_.command->attack != Attack::none;
        for (const Unit& other : tabletop_.battle().units()) {
            const bool is_friend = other[any_unit.side] == unit_[any_unit.side];
            if (&other == &unit_ || !is_on_table(other) || (enemies && is_friend) ||
                ((acts || parameter.is_option()) && !is_friend) ||
                tabletop_.game()->rules().condition(other).presence == Presence::out)
                continue;
            const std::array both{id_of(unit_), id_of(other)};
            ways.push_back(Argument::naming(parameter, std::span(both).subspan(acts ? 0 : 1)));
        }
        return ways;
    }

    [[nodiscard]] std::vector<Argument> ways_to_give(const Parameter& parameter) const {
        switch (parameter.takes) {
            case Takes::units:
                return units_for(parameter);
            case Takes::range:
            case Takes::distance:
                return {{.parameter = &parameter, .range = {distance_}}};
            case Takes::choice:
                return each<Argument>(parameter.choices, [&](const std::string& word) {
                    return Argument{.parameter = &parameter, .value = Value::of(word)};
                });
            default:
                return {{.parameter = &parameter, .value = distance_.value}};
        }
    }

    void fill_from(std::size_t index) {
        const std::vector<Parameter>& parameters = action_.command->parameters;
        if (index == parameters.size()) return try_action();
        const Parameter& parameter = parameters[index];
        const bool left_out = parameter.is_option() && !parameter.needed;
        if (left_out || (parameter.optional && &parameter != action_.command->actors())) fill_from(index + 1);
        // An operand cannot be typed once the one before it is left out.
        const bool follows_a_gap =
            index > 0 && !parameter.is_option() && !parameters[index - 1].is_option() &&
            (action_.arguments.empty() || action_.arguments.back().parameter != &parameters[index - 1]);
        for (Argument& argument :
             left_out || follows_a_gap || over_ ? std::vector<Argument>{} : ways_to_give(parameter)) {
            action_.arguments.push_back(std::move(argument));
            if (!over_) fill_from(index + 1);
            action_.arguments.pop_back();
        }
    }

    void try_action() {
        // Enough for any pair of units, so that only a ruling with three can be cut short.
        constexpr int most_tries = 20 * limits::units;
        over_ = ++tries_ >= most_tries;
        try {
            Objections objections = objections_to(tabletop_, action_);
            if (objections.empty()) {
                over_ = !take_(action_) || over_;
                return;
            }
            // A bar on the acting unit holds whatever the other operands are, so it ends the search.
            const auto on_others = [&](const Objection& each) { return each.barred != id_of(unit_); };
            const bool barred = !std::ranges::all_of(objections, on_others);
            if (barred) std::erase_if(objections, on_others);
            if (barred || nearest_.empty() || objections.size() < nearest_.size())
                nearest_ = std::move(objections);
            over_ = over_ || barred;
        } catch (const Error& error) {
            fault_ = error.what();  // as when a house file's chart has no row for its weapon
        }
    }

    Tabletop& tabletop_;
    const Unit& unit_;
    Action action_;
    Take take_;
    Inches distance_;
    Objections nearest_;
    std::string fault_;
    int tries_ = 0;
    bool over_ = false;
};

}  // namespace

void each_legal_action(Tabletop& tabletop, const Unit& unit, const Command& command, Inches distance,
                       FunctionRef<bool(const Action&)> take) {
    Search(tabletop, unit, command, take).run(distance);
}

std::vector<const Command*> commands_for_units(const Game& game) {
    std::vector<const Command*> commands;
    for (const Command& command : game.commands()) {
        const Parameter* actors = command.actors();
        if (command.effect == Effect::ruling && actors != nullptr && !actors->attacked &&
            (command.users_own || actors == command.parameters.data()))
            commands.push_back(&command);
    }
    return commands;
}

Prospect prospect_of(Tabletop& tabletop, const Unit& unit, const Command& command) {
    bool may = false;
    const auto take = [&](const Action&) {
        may = true;
        return false;
    };
    Search search(tabletop, unit, command, take);
    // A house file's weapon may have a least range as well as a greatest.
    const bool measured = std::ranges::any_of(command.parameters, [](const Parameter& each) {
        return each.takes == Takes::range || each.takes == Takes::distance || each.takes == Takes::number;
    });
    for (const double inches : {1., 0., 3., 6., 12., 24., 48.}) {
        search.run({inches});
        if (search.is_over() || !measured) break;
    }
    return {&command, may ? std::nullopt : std::optional(search.why_not())};
}

std::vector<Prospect> prospects_of(Tabletop& tabletop, const Unit& unit) {
    return each<Prospect>(commands_for_units(*tabletop.game()),
                          [&](const Command* command) { return prospect_of(tabletop, unit, *command); });
}

}  // namespace referee
