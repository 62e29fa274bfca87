#include <set>

#include "commands/script_environment.h"
#include "formula/arithmetic.h"
#include "present/ruling_page.h"
#include "session/job.h"
#include "text/files.h"
#include "text/json.h"
#include "text/words.h"

namespace referee {
namespace {

const Param<Takes::file> script_file{{.name = "script"}};
const Param<Takes::nothing> keep_going{{.name = "--keep-going", .about = "skip lines that the rules forbid"}};

// Every line works on the one open battle, which is saved once, at the end, or not at all.
class BattlePlayer final : public Script::Player {
public:
    BattlePlayer(Job& outer, const Script& script, bool keeps_going)
        : outer_(outer), script_(script), keeps_going_(keeps_going) {
        reply_.spool = std::make_shared<Spool>(outer.environment().disk, outer.battle_path());
    }

    Script::Evaluation evaluation() override {
        const Tabletop& tabletop = outer_.battle_or_blank();
        return (env_ ? *env_ : env_.emplace(script_, catalogue(), tabletop)).on(tabletop);
    }
    Value throw_dice(Symbol name, FunctionRef<Value(Chance&)> formula) override {
        if (!dice_) dice_.emplace(outer_.seed_beside_battle());
        SeededSupply supply(outer_.transaction.script->dice ? *outer_.transaction.script->dice : *dice_);
        Ruling ruling;
        Dealer dealer(supply, &ruling.dealt);
        const Value value = formula(dealer);
        ruling.lines.push_back({Line::Style::heading, phrase("{} = {}", name, spoken_value(value))});
        list_throws(ruling.dealt.dice, ruling);
        if (!outer_.line.has(option::json))
            reply_.spool->append(as_text(ruling_page(ruling, 0), outer_.environment().screen));
        return value;
    }
    [[nodiscard]] const Catalogue& catalogue() const override { return outer_.catalogue(); }

    Attempt<Tree> play(const Script::Line& line) override {
        Job job(outer_.transaction, line.command);
        job.line.inherit(outer_.line, {&option::state, &option::rules, &option::house});
        Reply reply = job.carry_out();
        if (reply.halt) return *reply.halt;
        if (reply.exit != Exit::done) throw Error(reply.exit, reply.complaint);
        Tree result = reply.ruling.result;
        take(std::move(reply), line);
        return result;
    }

    bool skips(const Script::Line& line, const Refusal& refusal) override {
        ++skipped_;
        warn(line.place, "skipped: " + refusal.message());
        return keeps_going_;
    }

    void forgives(const Script::Line& /*line*/, const Refusal& /*refusal*/) override { ++skipped_; }

    Reply finish() {
        reply_.ruling.result.add("commands", played_);
        reply_.ruling.result.add("skipped", skipped_);
        reply_.extra.add("steps", Tree::of_json({'[', Spool::placeholder, ']'}));
        reply_.verbatim.emplace(1, Spool::placeholder);
        return std::move(reply_);
    }

private:
    void take(Reply reply, const Script::Line& line) {
        ++played_;
        if (!reply.rules.empty()) reply_.rules = reply.rules;
        if (reply.entry > 0) reply_.entry = reply.entry;
        for (const std::string& warning : reply.warnings) warn(line.place, warning);
        const Screen& screen = outer_.environment().screen;
        if (outer_.line.has(option::json)) {
            // Still worked out, so that a wrong --get fails the script here too.
            if (line.command.has(option::get)) printed(reply, line.command, screen);
            Tree step = reply_json(std::move(reply));
            step.add("line", line.place.line);
            return reply_.spool->append((played_ > 1 ? "," : "") + to_json(step));
        }
        // Do not echo a line whose whole output is one sentence, such as `say`.
        const bool speaks =
            reply.ruling.lines.size() == 1 && reply.ruling.lines.front().style == Line::Style::outcome;
        if (!line.command.has(option::get) && !line.command.has(option::json) && !reply.verbatim && !speaks)
            reply_.spool->append(
                as_text({.blocks = {Paragraph{"> " + quote_words(line.words), Tone::dim}}}, screen));
        reply_.spool->append(printed(std::move(reply), line.command, screen));
    }

    // A line in a repeat may draw the same warning every time.
    void warn(Place place, const std::string& warning) {
        std::string located = place.mark(warning);
        if (warned_.insert(located).second) reply_.warnings.push_back(std::move(located));
    }

    Job& outer_;
    const Script& script_;
    std::optional<ScriptEnvironment> env_;
    std::optional<Generator> dice_;  // for let
    bool keeps_going_;
    Reply reply_;

    std::set<std::string> warned_;
    int played_ = 0;
    int skipped_ = 0;
};

// A word that is not built in may be one that the battle's tables add.
bool may_write(const Script::Line& line, const Catalogue& catalogue) {
    const std::string word = fold(line.words.front());
    std::vector<const Command*> meant = catalogue.commands();
    std::erase_if(meant, [&](const Command* row) { return !row->name.starts_with(word); });
    return meant.empty() || std::ranges::any_of(meant, &Command::changes_battle);
}

Reply run_script(Job& job, const Action& given) {
    const std::string path = given[script_file];
    const Script script =
        Script::of_file(read_text(job.environment().disk, path), shown_name(path), job.catalogue(), job.line);
    job.transaction.script = {job.line.seed ? std::optional(Generator(*job.line.seed)) : std::nullopt,
                              std::ranges::any_of(script.lines(), [&](const Script::Line& line) {
                                  return may_write(line, job.catalogue());
                              })};
    BattlePlayer player(job, script, given[keep_going]);
    if (auto refusal = script.play(player)) return {std::move(*refusal)};
    return player.finish();
}

}  // namespace

std::vector<Command> run_commands() {
    return {{.name = "run",
             .summary = "play a script, all or nothing; - is standard input",
             .example = "run turn.txt",
             .topic = Topic::analysis,
             .effect = Effect::edit,
             .scope = Scope::alone,
             .parameters = {script_file, keep_going},
             .run = run_script}};
}

}  // namespace referee
