#include "rulekit/context.h"

namespace referee {
namespace {

Ruling* ruling_of(const Mode& mode) {
    if (const auto* play = std::get_if<PlayAloud>(&mode)) return &play->ruling;
    const auto* forecast = std::get_if<Forecast>(&mode);
    return forecast != nullptr ? &forecast->ruling : nullptr;
}

}  // namespace

Context::Context(Tabletop& tabletop, const Action& action, const Mode& mode)
    : given(action),
      aloud(tabletop.game()->rules(), ruling_of(mode)),
      result(std::visit([](const auto& any) -> Sink& { return any.result; }, mode)),
      tabletop_(tabletop),
      mode_(mode) {}

Context::Context(Context& outer, const Action& action, Sink& sink)
    : given(action),
      aloud(outer.aloud),
      result(sink),
      tabletop_(outer.tabletop_),
      mode_(outer.mode_),
      outer_(&outer),
      depth_(outer.depth_ + 1) {
    if (depth_ >= limits::nesting)
        throw TooDeep(
            fmt::format("rulings play each other beyond the limit of {} deep; does {} play itself for ever?",
                        limits::nesting, outer.given.command->name));
}

void Context::pass_over(UnitId unit, const Refusal& refusal) {
    aloud.remark("Skipped {}: {}.", unit, refusal.rule);
    if (!passed_over_) passed_over_ = refusal;
}

void Context::finish() {
    if (passed_over_ && !acted_) object(*passed_over_);
}

void Context::object(Refusal refusal) {
    if (refusal.forceable && given.force) return aloud.overrule(refusal.rule);
    if (!refusal_) refusal_ = std::move(refusal);
}

Chance* Context::chance_for(Symbol subject) {
    if (refusal_ || forecasting()) return nullptr;
    const auto* silently = std::get_if<PlaySilently>(&mode_);
    Chance& chance = silently != nullptr ? silently->chance : std::get<PlayAloud>(mode_).chance;
    chance.throw_for(subject);
    return &chance;
}

}  // namespace referee
