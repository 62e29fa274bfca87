#include "analysis/need.h"

#include "analysis/certainty.h"
#include "analysis/whole_command.h"

namespace referee {
namespace {

// Finds the throws of a rule by trying it with dice of its own, so no rule lists them a second time.
class ThrowLister final : public Forecaster {
public:
    explicit ThrowLister(Ruling& ruling) : ruling_(ruling) {}
    Tree take_throws() { return std::move(throws_); }

    // For units that act in turn, where the steps must be judged together.
    std::optional<Certainty> whole_command;

    void forecast(Symbol subject, Step step) override {
        Trials trials = try_out(step);
        const Certainty certainty = whole_command ? *whole_command : Certainty(subject, step);
        std::map<std::string_view, int> made;
        for (Seen& one : trials.seen) {
            describe(one, certainty.always(subject, one.thrown.purpose, ++made[one.thrown.purpose.view()]));
            const auto same = std::ranges::find_if(later_, [&](const Seen& other) {
                return other.thrown.purpose == one.thrown.purpose && other.thrown.subject == subject;
            });
            if (same != later_.end()) later_.erase(same);
        }
        if (trials.cards) ruling_.lines.push_back({Line::Style::working, "drawn from the pack", "cards"});
        if (trials.seen.empty() && !trials.cards && later_.empty())
            ruling_.lines.push_back({Line::Style::outcome, "No dice are needed."});
    }

    // The commands that a house file has a ruling play are no part of its own steps. Their throws are what is
    // left of the whole command's, once those of the steps have been listed.
    void expect_more_from(Step command) {
        later_ = try_out(command).seen;
        const Certainty certainty({}, command);
        std::map<Certainty::Key, int> made;
        for (Seen& one : later_)
            one.always = certainty.always(one.thrown.subject, one.thrown.purpose,
                                          ++made[{one.thrown.subject.view(), one.thrown.purpose.view()}]);
    }
    void list_the_rest() {
        // One that may come again and again is listed once.
        for (auto one = later_.begin(); one != later_.end(); ++one) {
            const auto repeats = [&](const Seen& other) {
                return !other.always && other.thrown.purpose == one->thrown.purpose &&
                       other.thrown.subject == one->thrown.subject;
            };
            later_.erase(std::remove_if(one + 1, later_.end(), repeats), later_.end());
        }
        for (Seen& one : later_) {
            if (one.thrown.hint.empty()) one.thrown.hint = Symbol(fmt::format("for {}", one.thrown.subject));
            if (one.thrown.listing != Listing::secret) describe(one, one.always);
        }
    }

private:
    struct Seen {
        Thrown thrown;
        bool varies = false;  // in its number of dice
        bool always = false;
    };
    struct Trials {
        std::vector<Seen> seen;
        bool cards;
    };

    static Trials try_out(Step step) {
        constexpr int most_trials = 400;
        constexpr std::int64_t most_dice = 5'000;
        std::vector<Seen> seen;
        bool cards = false;
        const auto try_with = [&](Supply& supply) {
            Dealt dealt;
            Dealer dealer(supply, &dealt);
            step(dealer, nowhere());
            cards = cards || !dealt.cards.empty();
            merge(seen, dealt.dice);
            return dealer.used();
        };
        Generator generator(0);
        SeededSupply fair(generator);
        for (std::int64_t trials = 0, dice = 0; trials < most_trials && dice < most_dice; ++trials)
            dice += try_with(fair) + 1;
        // These find a throw that is too rare for fair dice to have come to.
        for (const LoadedSupply::Load load : LoadedSupply::loads) {
            LoadedSupply loaded(load);
            try_with(loaded);
        }
        return {std::move(seen), cards};
    }

    // The nth throw of a purpose in one trial is the nth of that purpose in another.
    static void merge(std::vector<Seen>& seen, const std::vector<Thrown>& throws) {
        std::vector<bool> met(seen.size());
        for (const Thrown& thrown : throws) {
            const bool pooled = thrown.listing == Listing::pooled;
            std::size_t at = 0;
            while (at < seen.size() && (seen[at].thrown.purpose != thrown.purpose ||
                                        seen[at].thrown.subject != thrown.subject || (met[at] && !pooled)))
                ++at;
            if (at == seen.size()) {
                seen.push_back({thrown});
                met.push_back(false);
            }
            seen[at].varies = seen[at].varies || seen[at].thrown.faces.size() != thrown.faces.size();
            met[at] = true;
            // Modifiers that follow from an earlier throw cannot be told beforehand.
            Thrown& first = seen[at].thrown;
            if (!pooled &&
                (first.sum.total() != thrown.sum.total() || first.aim.number != thrown.aim.number)) {
                first.sum = {};
                first.aim = {};
            }
        }
    }

    void describe(Seen& seen, bool always) {
        Thrown& thrown = seen.thrown;
        thrown.faces.assign(seen.varies ? 1 : thrown.faces.size(), 0);
        list_throws(std::span(&thrown, 1), ruling_);
        Line& row = ruling_.lines.back();
        Phrases notes{row.total, thrown.hint.str(), always ? "" : "if it comes to that"};
        std::erase_if(notes, std::mem_fn(&Phrase::empty));
        row.total = join(notes, ", ");

        Tree& item = throws_.push(Tree{});
        item.add("for", thrown.purpose);
        item.add("unit", thrown.by.unit);
        item.add("count", static_cast<int>(thrown.faces.size()));
        item.add("sides", thrown.die.sides);
        item.add("modifier", thrown.sum.total());
        item.add("at_least", thrown.aim.kind == Aim::Kind::at_least ? thrown.aim.number : 0);
        item.add("at_most", thrown.aim.kind == Aim::Kind::at_most ? thrown.aim.number : 0);
        item.add("face_at_least", thrown.aim.kind == Aim::Kind::at_least ? thrown.needed().face() : 0);
        item.add("face_at_most", thrown.aim.kind == Aim::Kind::at_most ? thrown.needed().face() : 0);
        item.add("always", always);
    }

    Ruling& ruling_;
    Tree throws_ = Tree::array();
    std::vector<Seen> later_;
};

}  // namespace

Attempt<Ruling> what_is_needed(Tabletop& tabletop, const ParsedCommand& parsed) {
    Ruling ruling;
    ThrowLister lister(ruling);
    TreeSink result(ruling.result);
    const auto judge_together = [&](Tabletop& played_on, const Action& action) {
        std::optional<Refusal> ignored;  // the rehearsal meets any that matters
        const WholeCommand whole(played_on, action, ignored);
        // A ruling that is played again on a six never ends with loaded dice. Its throws until then still
        // count.
        const auto so_far = [&](Chance& chance, Sink& sink) {
            try {
                whole(chance, sink);
            } catch (const TooDeep&) {
                return;
            }
        };
        if (is_in_turn(played_on, action)) lister.whole_command.emplace(Symbol{}, so_far);
        if (action.command->leads_on || (action.command->effect == Effect::edit &&
                                         played_on.game()->rulebook().to_end_of_turn != nullptr))
            lister.expect_more_from(so_far);
    };
    if (const auto refusal = rehearse(tabletop, parsed, {lister, ruling, result}, judge_together))
        return *refusal;
    lister.list_the_rest();
    ruling.result.add("throws", lister.take_throws());
    return ruling;
}

}  // namespace referee
