#include "dice/typed.h"

#include "dice/calling.h"
#include "text/names.h"
#include "text/numbers.h"

namespace referee {
namespace {

bool includes(const std::vector<Symbol>& sides, Symbol side) {
    return contains(sides, Throwers::everyone) || contains(sides, side);
}

constexpr std::string_view enter_to_roll = " (Enter to roll)";

}  // namespace

TypedSupply::TypedSupply(const Offer& offer, Supply& tool, Throwers throwers)
    : offer_(offer), tool_(tool), throwers_(std::move(throwers)) {
    for (const std::string& item : offer.dice.items) faces_.push_back({item, {}, offer.totals});
    for (const std::string& item : offer.cards.items) cards_.push_back({item});
    // Dice or cards given on the command line override the sides' standing choice to use their own.
    if (offer.dice.given || offer.dice.ask) throwers_.dice.clear();
    if (offer.cards.given) throwers_.cards.clear();
}

template <class Read>
auto TypedSupply::reading(const Item& item, Read read) {
    try {
        return read(item.text);
    } catch (const Error& error) {
        if (item.answer) throw BadAnswer(*item.answer, error.what());
        throw;
    }
}

bool TypedSupply::players_throw(Symbol side, Symbol subject) const {
    return includes(throwers_.dice, side) && left_to_tool_ != subject;
}

void TypedSupply::add_answer(Items& items, int count) {
    const std::size_t place = answered_++;
    Typed typed = reading({offer_.answers[place], place}, [](std::string_view text) {
        Typed parsed = trim(text).empty() ? Typed{} : Typed::parse(text);
        if (parsed.items.empty() && !parsed.then_tool)
            bad_input("type the faces or cards, or just Enter to leave them to the program");
        return parsed;
    });
    if (typed.then_tool)
        typed.items.resize(std::max(static_cast<std::size_t>(count), typed.items.size() + 1));
    for (std::string& item : typed.items) items.push_back({std::move(item), place});
}

void TypedSupply::look_ahead(const Throw& dice, Symbol subject) {
    const bool asked = players_throw(dice.by.side, subject);
    if (shortfall_ && std::exchange(opposed_, {}) == subject && dice.aim.kind == Aim::Kind::high && asked) {
        std::string& question = shortfall_->question;
        question.insert(question.size() - enter_to_roll.size(),
                        "; then " + throw_text(dice, dice.count, Bonus::left_out));
    }
}

void TypedSupply::find_totals(const Throw& dice, Symbol subject) {
    const auto is_a_total = [&](const Item& item) {
        return read_integer(item.text) >= dice.count * dice.die.lowest();
    };
    const auto is_a_face = [&](const Item& item) { return read_integer(item.text) <= dice.die.highest(); };
    const bool may_be_two =
        faces_.size() == 2 && dice.aim.kind == Aim::Kind::high && std::ranges::all_of(faces_, is_a_total);
    if (may_be_two && std::ranges::all_of(faces_, is_a_face)) {
        doubt_ = {answered_ - 1, subject, dice.by.unit};
    } else if (may_be_two || faces_.size() == 1) {
        for (Item& item : faces_) item.is_total = true;
    }
}

// The doubt is real if the opponent is now to throw in the same way.
void TypedSupply::refuse_two_totals(const Throw& dice, Symbol subject) {
    const auto doubt = std::exchange(doubt_, {});
    if (doubt && doubt->subject == subject && doubt->unit != dice.by.unit && dice.aim.kind == Aim::Kind::high)
        throw BadAnswer(doubt->answer,
                        "that could be one side's two dice, or both sides' totals; give one total at a time");
}

bool TypedSupply::have_face(const Throw& dice, Symbol subject, int index, bool may_be_total) {
    if (dice.listing == Listing::secret) return false;
    last_side_ = dice.by.side;
    if (shortfall_ && index == 0) look_ahead(dice, subject);
    if (shortfall_) return false;
    if (!faces_.empty()) return true;
    const bool players = players_throw(dice.by.side, subject);
    if (!players && offer_.dice.then_tool) return false;
    if (players && may_be_total) refuse_two_totals(dice, subject);
    if (players && FaceNeeded(dice.aim, dice.bonus(), dice.count, dice.die, dice.listing).cannot_fail())
        return false;

    const int missing = dice.count - index;
    const bool calling = players || offer_.totals;
    may_be_total = may_be_total && calling;
    if (out_of_answers()) {
        const bool opposed = dice.aim.kind == Aim::Kind::high;
        std::string_view form;
        if (calling && missing > 1) form = may_be_total ? "; the total or each face" : "; each face";
        const std::string_view hint = players && opposed ? "" : dice.hint;
        shortfall_ = {
            fmt::format("too few dice: after the {} given, {} is still needed for {}; add the {}, "
                        "or end the list with _ to have the rest rolled",
                        offer_.dice.items.size(), dice_text(missing, dice.die), dice.purpose,
                        offer_.totals ? "total" : "faces"),
            fmt::format("{}{}{}{}{}", throw_text(dice, missing, calling ? Bonus::left_out : Bonus::shown),
                        hint.empty() ? "" : ", ", hint, form, enter_to_roll),
            offer_.dice.ask};
        if (opposed && players && dice.count == 1) opposed_ = subject;
        return false;
    }
    if (players && trim(offer_.answers[answered_]).empty()) left_to_tool_ = subject;
    add_answer(faces_, missing);
    if (may_be_total) find_totals(dice, subject);
    return true;
}

std::optional<int> TypedSupply::total(const Throw& dice, Symbol subject) {
    if (!have_face(dice, subject, 0, true)) {
        // After a shortfall any total will do, and returning one stops `face` from seeing this throw again.
        return shortfall_ ? std::optional(dice.count * dice.die.lowest()) : tool_.total(dice, subject);
    }
    if (!faces_.front().is_total) return std::nullopt;
    const Item item = faces_.front();
    faces_.pop_front();
    if (!item.text.empty()) {
        thrown_.push_back(fmt::format("{} {}", dice.purpose, dice_text(dice.count, dice.die)));
        return reading(item, [&](std::string_view text) { return parse_total(text, dice); });
    }
    const auto announced = tool_.total(dice, subject);
    if (!announced) faces_.insert(faces_.begin(), static_cast<std::size_t>(dice.count), Item{});
    return announced;
}

int TypedSupply::face(const Throw& dice, Symbol subject, int index) {
    if (!have_face(dice, subject, index, false)) return tool_.face(dice, subject, index);
    if (index == 0) thrown_.push_back(fmt::format("{} {}", dice.purpose, dice_text(dice.count, dice.die)));
    const Item item = faces_.front();
    faces_.pop_front();
    if (item.is_total && dice.count > 1) {
        if (!item.text.empty())
            bad_input("each face of the {} throw ({}) matters, so a total will not do; use --dice",
                      dice.purpose, dice_text(dice.count, dice.die));
        faces_.insert(faces_.begin(), static_cast<std::size_t>(dice.count - 1), Item{});
    }
    if (item.text.empty()) return tool_.face(dice, subject, index);
    return reading(item, [&](std::string_view text) { return parse_face(text, dice); });
}

std::optional<std::string> TypedSupply::answer(const Question& question, Symbol subject) {
    last_side_ = question.side;
    opposed_.reset();
    if (shortfall_ || !faces_.empty() || !offer_.dice.then_tool || !offer_.dice.items.empty())
        return std::nullopt;
    if (!players_throw(question.side, subject) &&
        (question.other_side.empty() || !players_throw(question.other_side, subject)))
        return tool_.answer(question, subject);
    if (out_of_answers()) {
        const std::string asked = question.wording();
        shortfall_ = {asked, question.on_enter.empty()
                                 ? asked + std::string(enter_to_roll)
                                 : fmt::format("{} (Enter for {})", asked, question.on_enter)};
        return std::nullopt;
    }
    Item item{std::string(trim(offer_.answers[answered_])), answered_};
    if (question.or_faces && item.text.find_first_of(", _") != std::string::npos) return std::nullopt;
    ++answered_;
    if (item.text.empty()) item.text = question.on_enter;
    if (item.text.empty()) {
        left_to_tool_ = subject;
        return std::nullopt;
    }
    reading(item, question.take);
    return item.text;
}

bool TypedSupply::have_card(const Pack& pack, int wanted) {
    opposed_.reset();
    if (shortfall_) return false;
    if (!cards_.empty()) return true;
    const bool players =
        last_side_.empty() ? !throwers_.cards.empty() : includes(throwers_.cards, last_side_);
    if (!players && offer_.cards.then_tool) return false;
    if (out_of_answers()) {
        const Strings effects = each(pack.effect_names(), &Symbol::str);
        const std::string example =
            fmt::format("by name or initials, as {}{}", pack.commonest(),
                        wanted > 1 && !pack.has_numbers() ? " or 2" + pack.commonest() : "");
        shortfall_ = {
            fmt::format(
                "too few cards: {} still needed; add them, or end the list with _ to have the rest drawn",
                wanted),
            fmt::format("draw {}, {} (Enter to draw)", counted(wanted, "card"),
                        effects.empty() ? example : in_words(effects, "or")),
            offer_.cards.ask};
        return false;
    }
    add_answer(cards_, wanted);
    return true;
}

void TypedSupply::count_out(const Pack& pack) {
    const auto is_a_card = [&](const std::string& text) {
        return Problems().attempt({}, [&] { static_cast<void>(pack.named(text)); });
    };
    Item& item = cards_.front();
    const std::size_t digits = std::min(item.text.find_first_not_of("0123456789"), item.text.size());
    // Where the cards have numbers of their own, as 7C has, a number is no count.
    if (digits == 0 || pack.has_numbers()) return;
    const bool apart = digits == item.text.size() && cards_.size() > 1;
    const std::string name = apart ? std::next(cards_.begin())->text : item.text.substr(digits);
    if (!is_a_card(name)) return;
    const int count = reading(item, [&](std::string_view text) {
        return parse_count(text.substr(0, digits), "a count of cards", {1, limits::dice});
    });
    if (apart) cards_.erase(std::next(cards_.begin()));
    item.text = name;
    cards_.insert(cards_.begin(), static_cast<std::size_t>(count - 1), Item(item));
}

std::size_t TypedSupply::card(const Pack& pack, int wanted) {
    if (!have_card(pack, wanted)) return tool_.card(pack, wanted);
    count_out(pack);
    ++cards_taken_;
    Item item = cards_.front();
    cards_.pop_front();
    // A name may be called as separate words: "other killed", "ace of hearts".
    if (!cards_.empty() && fold(cards_.front().text) == "of") cards_.pop_front();
    if (!item.text.empty() && !cards_.empty() && !cards_.front().text.empty()) {
        if (const std::string both = item.text + "-" + cards_.front().text;
            matches(both, pack.names()).size() == 1) {
            item.text = both;
            cards_.pop_front();
        }
    }
    if (wanted == 1 && item.answer) {
        std::erase_if(cards_, [](const Item& spare) { return spare.text.empty(); });
        if (!cards_.empty()) throw BadAnswer(*item.answer, "that is more cards than are needed");
    }
    if (item.text.empty()) return tool_.card(pack, wanted);
    return reading(item, [&](std::string_view text) { return parse_card(text, pack); });
}

void TypedSupply::check_all_used() const {
    constexpr std::size_t most_listed = 6;
    const bool list = !thrown_.empty() && thrown_.size() <= most_listed;
    const std::string throws = list ? fmt::format(" ({})", join(thrown_, ", ")) : "";
    for (const Item& spare : faces_) {
        if (spare.answer && !spare.text.empty())
            throw BadAnswer(*spare.answer, "that is more dice than this takes" + throws);
    }
    if (!faces_.empty() && !faces_.front().answer) {
        const std::size_t given = offer_.dice.items.size();
        bad_input("too many {}: {} given, but this takes {}{}", offer_.totals ? "totals" : "dice", given,
                  given - faces_.size(), throws);
    }
    if (!cards_.empty()) {
        bad_input("too many cards: {} given, but this takes {}", cards_taken_ + cards_.size(), cards_taken_);
    }
}

}  // namespace referee
