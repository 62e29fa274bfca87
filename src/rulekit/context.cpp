#include "rulekit/context.h"

#include "rulekit/passengers.h"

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
      mode_(mode),
      simulation_(std::holds_alternative<PlaySilently>(mode) ? std::get<PlaySilently>(mode).simulation
                                                             : nullptr),
      followed_(battle().mark()) {}

Context::Context(Context& outer, const Action& action, Sink& sink)
    : given(action),
      aloud(outer.aloud),
      result(sink),
      tabletop_(outer.tabletop_),
      mode_(outer.mode_),
      simulation_(outer.simulation_),
      outer_(&outer),
      depth_(outer.depth_ + 1) {
    outer.follow_changes();
    followed_ = battle().mark();
    if (depth_ >= limits::nesting)
        throw TooDeep(
            fmt::format("rulings play each other beyond the limit of {} deep; does {} play itself for ever?",
                        limits::nesting, outer.given.command->name));
}

void Context::pass_over(UnitId unit, Objection objection) {
    aloud.remark("Skipped {}: {}.", unit, objection.why);
    if (!passed_over_) passed_over_ = std::move(objection);
}

void Context::finish() {
    if (passed_over_ && !acted_) object(*passed_over_);
    follow_changes();
    if (outer_ != nullptr && !stopped()) outer_->followed_ = followed_;
}

void Context::follow_changes() {
    // A knock-on effect appends changes, which this loop then follows too.
    while (!stopped() && followed_ < battle().mark()) {
        const Change change = battle().changes_since(followed_++).front();
        if (change.op != Change::Op::set || change.kind != &battle().unit_kind()) continue;
        if (const Unit* unit = battle().unit(UnitId(change.id))) {
            carry_passengers(*this, *unit, change.slot);
            game().rules().knock_on(*this, *unit, change.slot);
        }
    }
}

void Context::object(Gravity gravity, fmt::string_view format, fmt::format_args args) {
    const std::string_view ground(format.data(), format.size());
    object({gravity, ground, wants_words(ground) ? fmt::vformat(format, args) : ""});
}

void Context::object(Objection objection, std::string_view advice) {
    if (!inquiring() && objection.gravity != Gravity::impossible) {
        const bool untimely = objection.gravity == Gravity::untimely;
        if (given.force) return untimely ? void() : aloud.overrule(objection.why);
        if (untimely && simulation_ == nullptr)
            return aloud.warn("{}{}{}", objection.why, advice.empty() ? "" : "; ", advice);
    }
    // A simulation counts each skipped line under one reason.
    if (simulation_ == nullptr || objections_.empty()) objections_.push_back(std::move(objection));
}

Chance* Context::chance_for(Symbol subject) {
    if (stopped() || forecasting()) return nullptr;
    const auto* silently = std::get_if<PlaySilently>(&mode_);
    Chance& chance = silently != nullptr ? silently->chance : std::get<PlayAloud>(mode_).chance;
    chance.throw_for(subject);
    return &chance;
}

}  // namespace referee
