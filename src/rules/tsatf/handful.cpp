#include "rules/tsatf/handful.h"

#include <cmath>

namespace referee::tsatf {
namespace {

int confirm_halves(const Charts& charts, const Party& firer, int doubtful, Chance& chance) {
    if (doubtful == 0) return 0;
    const Die die = charts.fire.half_die();
    const std::array<int, 2> ceilings{std::clamp(charts.fire.half_needs() - 1, 0, die.sides), die.sides};
    std::array<int, 2> counts{};
    chance.count({.purpose = "half",
                  .die = die,
                  .count = doubtful,
                  .by = firer.thrower(),
                  .aim = at_least(charts.fire.half_needs),
                  .hint = "one for each die that may have hit",
                  .listing = Listing::each},
                 ceilings, counts);
    return counts[1];
}

Sum modifiers_of(const Charts& charts, const Party& firer, const Party& target) {
    Sum sum{attacker_side};
    charts.fire.modifiers.add_to(sum, firer, target);
    sum.add(own_modifier(firer.own + target.own));
    return sum;
}

Sum for_the_wounded(const Charts& charts, const Volley& volley, Sum sum) {
    static const Symbol wounded{"wounded"};
    sum.side = SumSide(wounded);
    if (volley.wounded_dice > 0) sum.add(term(wounded, charts.fire.wounded));
    return sum;
}

}  // namespace

Handful::Handful(const Charts& charts, const Volley& volley, const Party& firer, Sum sum, int dice,
                 std::string_view hint)
    : sum_(std::move(sum)) {
    const int sides = charts.fire.die().sides;
    const int whole = static_cast<int>(std::floor(volley.need));
    const bool halved = whole != volley.need;
    const int floor = charts.fire.always_hits();
    sure_ = std::clamp(std::max(whole - sum_.total(), halved ? 0 : floor), 0, sides);
    doubtful_ = halved ? std::min(std::max(sure_ + 1, floor), sides) : sure_;
    sound_ = volley.may_jam ? std::clamp(charts.fire.jam_face() - 1, 0, sides) : sides;
    ceilings_ = {sure_, doubtful_, sound_, sides};
    std::ranges::sort(ceilings_);
    dice_ = {
        .purpose = "fire",
        .die = charts.fire.die(),
        .count = dice,
        .by = firer.thrower(),
        .aim = {Aim::Kind::at_most, std::max(doubtful_ + sum_.total(), 0), volley.need_source, doubtful_},
        .hint = hint,
        .listing = Listing::each};
    // A natural roll that always hits may be over the table's number once modified; show the table's.
    if (!halved) dice_.aim.number = whole;
}

int Handful::throw_into(Shooting& shooting, Chance& chance) const {
    if (dice_.count == 0) return 0;
    Throw dice = dice_;
    dice.sum = &sum_;
    std::array<int, 4> counts{};
    chance.count(dice, ceilings_, counts);
    int doubtful = 0;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        if (ceilings_[i] <= doubtful_) (ceilings_[i] <= sure_ ? shooting.hits : doubtful) += counts[i];
        shooting.jammed = shooting.jammed || (ceilings_[i] > sound_ && counts[i] > 0);
    }
    return doubtful;
}

std::string Handful::text(const Charts& charts) const {
    if (dice_.count == 0) return {};
    const std::string dice =
        counted(dice_.count, "die", "dice") + (dice_.hint.empty() ? "" : " for the wounded");
    if (doubtful_ == 0) return dice + " that cannot hit";
    const auto up_to = [](int face) { return face == 1 ? "1" : fmt::format("{} or less", face); };
    if (doubtful_ == sure_) return fmt::format("{} needing {}", dice, up_to(sure_));
    return fmt::format("{} needing {}{} and then {} or more on a d{}", dice,
                       sure_ > 0 ? up_to(sure_) + ", or " : "",
                       sure_ > 0 ? std::to_string(doubtful_) : up_to(doubtful_), charts.fire.half_needs(),
                       charts.fire.half_die().sides);
}

Fusillade::Fusillade(const Charts& charts, const Volley& volley, const Party& firer, const Party& target)
    : charts_(charts),
      volley_(volley),
      firer_(firer),
      fit_(charts, volley, firer, modifiers_of(charts, firer, target), volley.fit_dice, {}),
      hurt_(charts, volley, firer, for_the_wounded(charts, volley, fit_.modifiers()), volley.wounded_dice,
            "the wounded men") {}

std::string Fusillade::text() const {
    Strings parts{fit_.text(charts_), hurt_.text(charts_)};
    std::erase(parts, "");
    return parts.empty() ? "no dice" : join(parts, ", and ");
}

bool Fusillade::ask_for_count(Shooting& shooting, Chance& chance, std::optional<int> given) const {
    const auto wording = [&] { return fmt::format("{}: {}. Hits?", firer_.id(), text()); };
    const auto take = [&](std::string_view answer) {
        shooting.hits = parse_count(answer, "the hits", {0, limits::dice});
        if (shooting.hits > volley_.dice())
            bad_input("{}{} is more than the {} that {} throws", given ? "--hits " : "", shooting.hits,
                      counted(volley_.dice(), "die", "dice"), firer_.id());
    };
    if (volley_.dice() == 0 && !given) return false;
    if (!chance.ask({.purpose = "hits",
                     .wording = wording,
                     .take = take,
                     .given = given ? std::optional(std::to_string(*given)) : std::nullopt,
                     .side = firer_.side(),
                     .or_faces = true}))
        return false;
    if (!volley_.may_jam || shooting.hits == volley_.dice()) return true;

    const auto jam_wording = [&] { return fmt::format("Did any die show {}?", charts_.fire.jam_face()); };
    const auto take_jam = [&](std::string_view answer) {
        shooting.jammed = pick(answer, {"no", "yes"}, "answer") == 1;
    };
    shooting.jam_unknown = !chance.ask({.purpose = "jam",
                                        .wording = jam_wording,
                                        .take = take_jam,
                                        .side = firer_.side(),
                                        .on_enter = "no"});
    return true;
}

Shooting Fusillade::resolve(Chance& chance, std::optional<int> given) const {
    Shooting shooting;
    shooting.counted = ask_for_count(shooting, chance, given);
    if (shooting.counted) return shooting;
    shooting.hits = 0;
    int doubtful = fit_.throw_into(shooting, chance);
    doubtful += hurt_.throw_into(shooting, chance);
    shooting.hits += confirm_halves(charts_, firer_, doubtful, chance);
    return shooting;
}

}  // namespace referee::tsatf
