#include "commands/script_environment.h"
#include "dice/dealer.h"
#include "fuzzing.h"
#include "text/encoding.h"

namespace referee::fuzzing {
namespace {

class Counter final : public Script::Player {
public:
    Counter(const Script& script, const Catalogue& catalogue) : script_(script), catalogue_(catalogue) {}

private:
    Script::Evaluation evaluation() override {
        return (env_ ? *env_ : env_.emplace(script_, catalogue_, tabletop_)).on(tabletop_);
    }
    [[nodiscard]] const Catalogue& catalogue() const override { return catalogue_; }
    Value throw_dice(Symbol /*name*/, FunctionRef<Value(Chance&)> formula) override {
        SeededSupply supply(dice_);
        Dealer dealer(supply, nullptr);
        return formula(dealer);
    }
    Attempt<Tree> play(const Script::Line& line) override {
        require(!line.command.words.empty() && !line.words.empty(), "each line has a command");
        require(++played_ <= limits::script_commands, "a script keeps within the limit");
        return Refusal{};
    }
    bool skips(const Script::Line& /*line*/, const Refusal& /*refusal*/) override { return true; }

    const Script& script_;
    const Catalogue& catalogue_;
    Tabletop tabletop_ = shipped_table("adf-charge");
    std::optional<ScriptEnvironment> env_;
    Generator dice_{1};
    int played_ = 0;
};

}  // namespace

void try_input(std::string_view bytes) {
    static const Catalogue catalogue(all_rulesets());
    const Script script = Script::of_file(decode(bytes), Symbol("script.txt"), catalogue, {});
    Counter counter(script, catalogue);
    script.play(counter);
}

}  // namespace referee::fuzzing
