#pragma once

#include "dice/generator.h"
#include "dice/pack.h"
#include "dice/question.h"

namespace referee {

// Where real faces and cards come from.
class Supply {
public:
    virtual ~Supply() = default;
    // The face of die number `index` of a throw.
    virtual int face(const Throw& dice, Symbol subject, int index) = 0;
    // One card of a pack that has some left; `wanted` counts this card and those still to come.
    virtual std::size_t card(const Pack& pack, int wanted) = 0;
    // The total of several dice, if players added them up at the table. Otherwise each face is asked for.
    virtual std::optional<int> total(const Throw& /*dice*/, Symbol /*subject*/) { return std::nullopt; }
    // The answer that `question.take` accepted, if there is one.
    virtual std::optional<std::string> answer(const Question& /*question*/, Symbol /*subject*/) {
        return std::nullopt;
    }
};

class SeededSupply final : public Supply {
public:
    explicit SeededSupply(Generator& generator) : generator_(generator) {}
    int face(const Throw& dice, Symbol subject, int index) override;
    std::size_t card(const Pack& pack, int wanted) override;

private:
    Generator& generator_;
};

}  // namespace referee
