#include "analysis/ready_numbers.h"

#include "commands/play.h"

namespace referee {
namespace {

const UnitId tried_unit{"unit"};
const UnitId tried_target{"target"};

// Each die shows as much as it can of what is left of a total.
class TotalSupply final : public Supply {
public:
    explicit TotalSupply(int total) : left_(total) {}
    int face(const Throw& dice, Symbol /*subject*/, int index) override {
        const int face = std::clamp(left_ - ((dice.count - index - 1) * dice.die.lowest()), dice.die.lowest(),
                                    dice.die.highest());
        left_ -= face;
        return face;
    }
    std::size_t card(const Pack& pack, int /*wanted*/) override {
        std::size_t card = 0;
        while (!pack.has_left(card)) ++card;
        return card;
    }

private:
    int left_;
};

// Every test is passed, and the tried unit wins every opposed throw, so that a fight runs its whole course.
class WinningSupply final : public Supply {
public:
    int face(const Throw& dice, Symbol /*subject*/, int /*index*/) override {
        const bool high =
            dice.aim.has_number() ? dice.aim.kind == Aim::Kind::at_least : dice.by.unit == tried_unit;
        return high ? dice.die.highest() : dice.die.lowest();
    }
    std::size_t card(const Pack& pack, int wanted) override { return TotalSupply(0).card(pack, wanted); }
};

// One run of a rule's chance step.
class TrialRun final : public Forecaster {
public:
    explicit TrialRun(int total) : supply_(std::make_unique<TotalSupply>(total)) {}
    TrialRun() : supply_(std::make_unique<WinningSupply>()) {}
    void forecast(Symbol /*subject*/, Step step) override {
        Dealer dealer(*supply_, &dealt);
        TreeSink sink(result);
        step(dealer, sink);
    }

    Dealt dealt;
    Tree result;

private:
    std::unique_ptr<Supply> supply_;
};

// What to throw, and what it needs or meets.
struct Numbers {
    std::string dice;
    std::string need;
    std::string counts{};  // the result key whose steps `need` lists, if it does
    friend bool operator==(const Numbers&, const Numbers&) = default;
};

std::string with_modifier(const Thrown& thrown) {
    return dice_text(thrown.count(), thrown.die) +
           (thrown.sum.total() != 0 ? fmt::format("{:+}", thrown.sum.total()) : "");
}

// As a chart prints it: 1-6, 4+ or 9 or less.
std::string faces_needed(const Thrown& thrown) {
    const int face = thrown.needed().face();
    if (thrown.aim.kind == Aim::Kind::at_least) return fmt::format("{}+", face);
    if (thrown.count() > 1 && thrown.listing == Listing::total) return fmt::format("{} or less", face);
    return face > 1 ? fmt::format("1-{}", face) : face == 1 ? "1" : "none";
}

class Bench {
public:
    Bench(const std::shared_ptr<const Game>& game, const Unit& unit) : game_(game), tabletop_(game) {
        tabletop_.battle().add(unit);
        const std::array theirs{Assignment{any_unit.side.slot, Value::of("theirs")}};
        tabletop_.battle().add(game->new_unit(tried_target, theirs));
    }

    // Nothing if the rules forbid it.
    std::optional<Numbers> numbers(const Command& row, const Strings& operands) {
        TrialRun low(0);
        if (!attempt(row, operands, low)) return std::nullopt;
        const std::vector<Thrown>& throws = low.dealt.dice;
        if (throws.empty()) return Numbers{{}, shown_result(row, low.result)};
        const Thrown& first = throws.front();
        if (row.users_own && !first.hint.empty()) return Numbers{with_modifier(first), first.hint.str()};
        if (first.aim.has_number()) return with_needs(throws);
        if (throws.size() > 1 && throws[1].by.unit != first.by.unit)
            return Numbers{{}, fmt::format("{} v {}", with_modifier(first), with_modifier(throws[1]))};
        if (throws.size() > 1 || operands.size() == 1 || first.listing != Listing::total)
            return Numbers{with_modifier(first), {}};
        return thresholds(row, operands, first);
    }

    // What the unit throws in close combat, attacking and then defending. Of a throw for each man, the usual
    // one.
    void add_close_combat(const Command& row, Tree& tests) {
        std::vector<std::pair<std::string, Strings>> found;
        for (const Strings& operands :
             {Strings{tried_unit.str(), tried_target.str()}, {tried_target.str(), tried_unit.str()}}) {
            TrialRun trial;
            attempt(row, operands, trial);
            Strings throws;
            std::string name(row.name);
            for (const Thrown& thrown : trial.dealt.dice) {
                if (thrown.by.unit != tried_unit || thrown.aim.kind == Aim::Kind::nothing ||
                    (!throws.empty() && thrown.aim.has_number()))
                    continue;
                if (thrown.aim.has_number()) name = thrown.purpose.str();
                throws.push_back(
                    thrown.aim.has_number()
                        ? fmt::format("{}: {}", dice_text(thrown.count(), thrown.die), faces_needed(thrown))
                        : with_modifier(thrown));
            }
            if (throws.empty()) continue;
            const std::string& usual = *std::ranges::max_element(
                throws, {}, [&](const std::string& one) { return std::ranges::count(throws, one); });
            if (Strings& texts = group_for(found, name); !contains(texts, usual)) texts.push_back(usual);
        }
        for (const auto& [name, texts] : found) tests.add_text(name, join(texts, " attacking, or "));
    }

private:
    bool attempt(const Command& row, const Strings& operands, TrialRun& trial) {
        Ruling unheard;
        Tree certain;
        TreeSink sink(certain);
        try {
            if (rehearse(tabletop_, {&row, game_, operands}, {trial, unheard, sink},
                         [](Tabletop&, const Action&) {}))
                return false;
        } catch (const Error&) {
            return false;  // a target that a house file has taken away, or a rule that needs its battle
        }
        std::ranges::move(certain.items, std::back_inserter(trial.result.items));
        return true;
    }

    static std::string_view main_key(const Command& row) { return row.odds.substr(0, row.odds.find(' ')); }
    static std::string shown_result(const Command& row, const Tree& result) {
        const std::string text = result[main_key(row)].text();
        return text.empty() || row.topic != Topic::movement ? text : text + '"';
    }

    // Dice that are thrown together, as those of fit and wounded men are, stand side by side.
    static Numbers with_needs(const std::vector<Thrown>& throws) {
        Strings dice;
        Strings needs;
        std::string then;
        for (const Thrown& thrown : throws) {
            if (!thrown.aim.has_number() || thrown.by.unit != throws.front().by.unit) break;
            if (thrown.purpose != throws.front().purpose) {
                then = fmt::format(", then {} on {}", faces_needed(thrown), dice_text(1, thrown.die));
                break;
            }
            dice.push_back(dice_text(thrown.count(), thrown.die));
            needs.push_back(faces_needed(thrown));
        }
        return {join(dice, " / "), join(needs, " / ") + then};
    }

    // For a total that is read on a chart: "7+/12" for the rolls that give 1 and 2, or else "check on 7+, hit
    // on 12".
    Numbers thresholds(const Command& row, const Strings& operands, const Thrown& thrown) {
        constexpr int most_totals = 40;
        const int least = thrown.count() * thrown.die.lowest();
        const int most = thrown.count() * thrown.die.highest();
        if (most - least > most_totals) return {with_modifier(thrown), {}};
        Strings rolls;
        Strings steps;
        bool counts_up = true;
        std::string before = "0";
        for (int total = least; total <= most; ++total) {
            TrialRun trial(total);
            attempt(row, operands, trial);
            const std::string now = trial.result[main_key(row)].text();
            if (now == std::exchange(before, now)) continue;
            rolls.push_back(fmt::format("{}{}", total, total < most ? "+" : ""));
            steps.push_back(fmt::format("{} on {}", now, rolls.back()));
            counts_up = counts_up && now == std::to_string(rolls.size());
        }
        const std::string dice = dice_text(thrown.count(), thrown.die);
        if (!counts_up) return {dice, join(steps, ", ")};
        return {dice, rolls.empty() ? "none" : join(rolls, "/"), std::string(main_key(row))};
    }

    std::shared_ptr<const Game> game_;
    Tabletop tabletop_;
};

std::vector<Takes> needed_operands(const Command& row) {
    std::vector<Takes> needed;
    for (const Parameter& parameter : row.parameters) {
        if (!parameter.is_option() && (!parameter.optional || needed.empty()))
            needed.push_back(parameter.takes == Takes::range ? Takes::distance : parameter.takes);
    }
    return needed;
}

// Finds the distances at which a ruling's numbers change, by halving. They are in hundredths of an inch.
class RangeFinder {
public:
    RangeFinder(Bench& bench, const Command& row, const Strings& targets)
        : bench_(bench), row_(row), targets_(targets) {}

    void add_bands(Tree& list) {
        const Row last = at(furthest);
        split(0, at(0), furthest, last, list);
        add_band(0, last, list);
    }

private:
    using Row = std::vector<std::optional<Numbers>>;
    static constexpr int to_the_inch = 100;
    static constexpr int furthest = 1000 * to_the_inch;

    Row at(int distance) {
        return each<std::optional<Numbers>>(targets_, [&](const std::string& target) {
            return bench_.numbers(
                row_, {tried_unit.str(), tried_target.str() + (target.empty() ? "" : ",") + target,
                       Value(static_cast<double>(distance) / to_the_inch).text()});
        });
    }

    void split(int from, const Row& nearer, int to, const Row& further, Tree& list) {
        constexpr std::size_t most_bands = 12;
        if (nearer == further || list.items.size() >= most_bands) return;
        if (to == from + 1) return add_band(from, nearer, list);
        const int middle = (from + to) / 2;
        const Row between = at(middle);
        split(from, nearer, middle, between, list);
        split(middle, between, to, further, list);
    }

    void add_band(int limit, const Row& row, Tree& list) const {
        const auto first = std::ranges::find_if(row, [](const auto& cell) { return cell.has_value(); });
        if (first == row.end()) return;
        const std::string dice = first->value_or(Numbers{}).dice;
        const bool shared =
            std::ranges::all_of(row, [&](const auto& cell) { return !cell || cell->dice == dice; });
        Tree& band = list.push(Tree{});
        band.add_text("ruling", row_.name);
        band.add("up_to", static_cast<double>(limit) / to_the_inch);
        band.add_text("dice", shared ? dice : "");
        band.add_text("counts", first->value_or(Numbers{}).counts);
        Tree& cells = band.add("targets", Tree{});
        for (std::size_t i = 0; i < row.size(); ++i) {
            const Numbers cell = row[i].value_or(Numbers{{}, "-"});
            cells.add_text(targets_[i].empty() ? "any" : targets_[i],
                           shared ? cell.need : trim(cell.dice + " " + cell.need));
        }
    }

    Bench& bench_;
    const Command& row_;
    const Strings& targets_;
};

// The unit at its present strength and state, without its cover, its links or anything that tells it from its
// like.
Unit rested_copy(const Game& game, const Unit& unit) {
    Unit copy(game.unit_kind(), tried_unit);
    for (Slot slot = any_unit.fields().size(); slot < unit.size(); ++slot) {
        if (!unit.spec(slot).bookkeeping() && unit.spec(slot).type != FieldType::unit)
            copy.put(slot, unit.at(slot));
    }
    copy.put(any_unit.side, SideId("ours"));
    game.rules().rest(copy);
    if (const auto state = unit.kind().find("state");
        state && game.rules().condition(unit).presence != Presence::out)
        copy.put(*state, unit.at(*state));
    return copy;
}

}  // namespace

const Tree& ReadyNumbers::of(const Unit& unit) {
    const Unit rested = rested_copy(*game_, unit);
    Tree& numbers = group_for(known_, rested);
    if (!numbers.items.empty()) return numbers;
    const Strings targets = game_->sheet_targets().empty() ? Strings{""} : game_->sheet_targets();
    Bench bench(game_, rested);
    Tree fire = Tree::array();
    Tree tests;
    for (const Command& row : game_->commands()) {
        if (row.effect != Effect::ruling || row.odds.empty()) continue;
        const std::vector<Takes> operands = needed_operands(row);
        if (operands == std::vector{Takes::units, Takes::units, Takes::distance})
            RangeFinder(bench, row, targets).add_bands(fire);
        if (operands != std::vector{Takes::units} ||
            (row.topic != Topic::movement && row.topic != Topic::morale))
            continue;
        if (const auto test = bench.numbers(row, {tried_unit.str()});
            test && !(test->dice + test->need).empty())
            tests.add_text(row.name,
                           fmt::format("{}{}{}", test->dice,
                                       test->dice.empty() || test->need.empty() ? "" : ": ", test->need));
    }
    Tree close_combat;
    for (const std::string& name : game_->sheet_close_combat()) {
        if (const Command* row = game_->action(name).command) bench.add_close_combat(*row, close_combat);
    }
    numbers.add("fire", std::move(fire));
    numbers.add("tests", std::move(tests));
    numbers.add("close_combat", std::move(close_combat));
    return numbers;
}

}  // namespace referee
