#pragma once

#include <deque>
#include <optional>
#include <string>

#include "base/error.h"
#include "base/strings.h"
#include "dice/generator.h"
#include "dice/pack.h"
#include "dice/throw.h"

namespace referee {

// Where real faces and cards come from.
class Supply {
public:
    virtual ~Supply() = default;
    // The face of die number `index` of a throw.
    virtual int face(const Throw& dice, Symbol subject, int index) = 0;
    // One card of a pack that has some left; `wanted` counts this card and those still to come.
    virtual std::size_t card(const Pack& pack, int wanted) = 0;
};

class SeededSupply final : public Supply {
public:
    explicit SeededSupply(Generator& generator) : generator_(generator) {}
    int face(const Throw& dice, Symbol subject, int index) override;
    std::size_t card(const Pack& pack, int wanted) override;

private:
    Generator& generator_;
};

// What followed --dice or --cards. An empty item leaves that one to the tool.
struct Typed {
    Strings items{};
    bool then_tool = true;  // the tool supplies whatever the items do not cover
    bool ask = false;

    static Typed parse(std::string_view list);
};

// The typed dice or cards ran out. At a terminal the caller asks for more and tries the command again.
struct Shortfall {
    std::string message;  // for when there is nobody to ask
    std::string question;
    int count = 0;
    int sides = 0;  // 0 for cards
    Pack pack{};
};

// A typed face. 0 on a d10 is 10, as the die is printed.
int parse_face(std::string_view typed, int sides, std::string_view purpose);
// A typed card that is still in the pack.
std::size_t parse_card(std::string_view typed, const Pack& pack);

// The players' own dice and cards. Once they run out the tool's stand in, so that the rule can finish, and
// the caller must then throw its outcome away.
class TypedSupply final : public Supply {
public:
    TypedSupply(const Typed& dice, const Typed& cards, Supply& tool)
        : dice_(dice), cards_(cards), tool_(tool) {}
    int face(const Throw& dice, Symbol subject, int index) override;
    std::size_t card(const Pack& pack, int wanted) override;
    [[nodiscard]] const std::optional<Shortfall>& shortfall() const { return shortfall_; }
    // Fails if anything typed was not used.
    void check_all_used() const;

private:
    const Typed& dice_;
    const Typed& cards_;
    Supply& tool_;
    std::size_t dice_used_ = 0;
    std::size_t cards_used_ = 0;
    Strings thrown_;
    std::optional<Shortfall> shortfall_;
};

// The dice and cards that a past entry announced, as far as they fit; the rest come from `fresh`.
class ReplayedSupply final : public Supply {
public:
    // With `any_subject`, dice thrown for one unit may serve another: the entry itself is being replaced.
    ReplayedSupply(const std::vector<Thrown>& dice, const std::vector<CardName>& cards, bool any_subject,
                   Supply& fresh);
    int face(const Throw& dice, Symbol subject, int index) override;
    std::size_t card(const Pack& pack, int wanted) override;
    // What had to be thrown or drawn afresh.
    [[nodiscard]] const Strings& afresh() const { return afresh_; }

private:
    struct Stock {
        Symbol subject;
        Symbol purpose;
        int sides;
        std::deque<int> faces;
    };
    std::vector<Stock> stocks_;
    std::deque<CardName> cards_;
    bool any_subject_;
    Supply& fresh_;
    Strings afresh_;
};

}  // namespace referee
