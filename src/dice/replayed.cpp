#include "dice/replayed.h"

#include "base/error.h"

namespace referee {

ReplayedSupply::ReplayedSupply(const Dealt& announced, bool any_subject, Supply& fresh)
    : cards_(announced.cards.begin(), announced.cards.end()),
      answers_(announced.answers),
      any_subject_(any_subject),
      fresh_(fresh) {
    std::vector<Symbol> subjects = each<Symbol>(answers_, &Answered::subject);
    for (const Thrown& thrown : announced.dice) {
        stocks_.push_back({thrown.subject,
                           thrown.purpose,
                           thrown.die.sides,
                           {thrown.faces.begin(), thrown.faces.end()},
                           thrown.called});
        subjects.push_back(thrown.subject);
    }
    any_subject_ |= std::ranges::all_of(subjects, [&](Symbol subject) { return subject == subjects[0]; });
}

template <class Item, class Fits>
Item* ReplayedSupply::first_fitting(std::vector<Item>& items, Symbol subject, Fits fits) const {
    Item* own = find_by(items, true, [&](const Item& item) { return item.subject == subject && fits(item); });
    return own != nullptr || !any_subject_ ? own : find_by(items, true, fits);
}

int ReplayedSupply::face(const Throw& dice, Symbol subject, int index) {
    Stock* stock = first_fitting(stocks_, subject, [&](const Stock& each) {
        return !each.faces.empty() && each.sides == dice.die.sides &&
               each.faces.front() >= dice.die.lowest() && each.faces.front() <= dice.die.highest() &&
               each.purpose.view() == dice.purpose;
    });
    if (stock != nullptr) {
        const int face = stock->faces.front();
        stock->faces.pop_front();
        return face;
    }
    const int face = fresh_.face(dice, subject, index);
    afresh_.push_back(fmt::format("{} {} [{}]", dice.purpose, dice_text(1, dice.die), face));
    return face;
}

std::optional<int> ReplayedSupply::total(const Throw& dice, Symbol subject) {
    Stock* stock = first_fitting(stocks_, subject, [&](const Stock& each) {
        const bool unused = !each.faces.empty() || (each.called.dice > 0 && each.called.dice <= dice.count);
        return unused && each.sides == dice.die.sides && each.purpose.view() == dice.purpose;
    });
    if (stock == nullptr) {
        const std::optional<int> total = fresh_.total(dice, subject);
        if (total)
            afresh_.push_back(
                fmt::format("{} {} [{}]", dice.purpose, dice_text(dice.count, dice.die), *total));
        return total;
    }
    if (stock->called.dice == 0) return std::nullopt;
    CalledTotal called = std::exchange(stock->called, {});
    for (; called.dice < dice.count; ++called.dice) called.total += face(dice, subject, called.dice);
    return called.total;
}

std::optional<std::string> ReplayedSupply::answer(const Question& question, Symbol subject) {
    Answered* found = first_fitting(
        answers_, subject, [&](const Answered& each) { return each.purpose.view() == question.purpose; });
    // Dice that were thrown for it serve again, so only a throw with none is asked about.
    const auto has_faces = [&](const Stock& each) { return !each.faces.empty() || each.called.dice > 0; };
    if (found == nullptr)
        return first_fitting(stocks_, subject, has_faces) == nullptr ? fresh_.answer(question, subject)
                                                                     : std::nullopt;
    const Answered old = *found;
    found->purpose = {};
    try {
        question.take(old.answer);
    } catch (const Error& error) {
        doubts_.push_back(fmt::format("cannot keep the answer {}, since {}. Undo brings it back.", old.answer,
                                      error.what()));
        return fresh_.answer(question, subject);
    }
    if (const std::string now = question.wording(); now != old.wording)
        doubts_.push_back(
            fmt::format("keeps the answer {}, though the question is now: {}", old.answer, now));
    return old.answer;
}

std::size_t ReplayedSupply::card(const Pack& pack, int wanted) {
    if (!cards_.empty()) {
        const Strings names = pack.names();
        const auto announced =
            static_cast<std::size_t>(std::ranges::find(names, cards_.front().view()) - names.begin());
        cards_.pop_front();
        if (announced < names.size() && pack.has_left(announced)) return announced;
    }
    const std::size_t card = fresh_.card(pack, wanted);
    afresh_.push_back(fmt::format("card [{}]", pack.name_of(card)));
    return card;
}

}  // namespace referee
