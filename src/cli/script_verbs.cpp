#include "cli/verbs.h"
#include "commands/script.h"
#include "text/files.h"
#include "text/words.h"

namespace referee {
namespace {

// Every line works on the one open battle, which is saved once, at the end, or not at all.
class ScriptRun {
public:
    ScriptRun(Sitting& sitting, const Invocation& outer) : sitting_(sitting), outer_(outer) {
        sitting.scripted = true;
        if (outer.has("--seed")) sitting.script_dice.emplace(seed_for(outer));
    }

    void play(const Script::Line& line) {
        try {
            Invocation invocation = line.invocation;
            if (invocation.has("--state"))
                bad_input("a script plays on one battle; give --state to run itself");
            invocation.inherit(outer_, {"--state", "--rules", "--house", "--force"});
            take(dispatch(sitting_, Order(invocation)), line, invocation);
        } catch (const Error& error) {
            if (error.code() != Exit::forbidden || !outer_.has("--keep-going")) fail_at(line.place, error);
            ++skipped_;
            warn(line.place, fmt::format("skipped: {}", error.what()));
        }
    }

    Reply finish() {
        reply_.ruling.result.add("commands", played_);
        reply_.ruling.result.add("skipped", skipped_);
        reply_.extra.add("steps", std::move(steps_));
        reply_.verbatim = std::move(text_);
        return std::move(reply_);
    }

private:
    void take(const Reply& reply, const Script::Line& line, const Invocation& invocation) {
        if (reply.exit != Exit::done) throw Error(reply.exit, reply.complaint);
        ++played_;
        if (!reply.rules.empty()) reply_.rules = reply.rules;
        if (reply.entry > 0) reply_.entry = reply.entry;
        for (const std::string& warning : reply.warnings) warn(line.place, warning);
        if (outer_.has("--json")) steps_.push(reply_json(reply)).add("line", line.place.line);
        const bool for_a_person = !invocation.has("--get") && !invocation.has("--json") &&
                                  !invocation.has("--html") && !reply.verbatim;
        const Screen& screen = sitting_.console.screen;
        if (outer_.has("--json")) {
            // Still worked out, so that a wrong --get fails the script here too.
            if (invocation.has("--get")) printed(reply, invocation, screen);
            return;
        }
        if (for_a_person)
            text_ +=
                as_text({.blocks = {Paragraph{"> " + quote_words(invocation.words), Tone::dim}}}, screen);
        text_ += printed(reply, invocation, screen);
    }

    // A line in a repeat may draw the same warning every time.
    void warn(Place place, const std::string& warning) {
        std::string located = place.mark(warning);
        if (warned_.insert(located).second) reply_.warnings.push_back(std::move(located));
    }

    Sitting& sitting_;
    const Invocation& outer_;
    Reply reply_;
    Tree steps_ = Tree::array();
    std::string text_;
    std::set<std::string> warned_;
    int played_ = 0;
    int skipped_ = 0;
};

bool may_write(const Script::Line& line) {
    const std::string word = fold(line.invocation.words.front());
    return std::ranges::any_of(catalogue().commands(nullptr), [&](const Command* row) {
        return row->changes_battle() && row->name.starts_with(word);
    });
}

Reply run_script(Sitting& sitting, const Order& order, const Call& call) {
    const std::string& path = call.operands.front();
    const Script script(read_text(path), Symbol(path == "-" ? "standard input" : path), catalogue());
    sitting.script_writes = std::ranges::any_of(script.lines(), may_write);
    ScriptRun run(sitting, order.invocation);
    script.play([&](std::size_t line) {
        run.play(script.lines()[line]);
        return true;
    });
    return run.finish();
}

}  // namespace

std::vector<Verb> script_verbs() {
    return {{{.name = "run",
              .summary = "play a script, all or nothing; - is standard input",
              .example = "run turn.txt",
              .topic = Topic::analysis,
              .effect = Effect::edit,
              .parameters = {{.name = "script", .takes = Takes::file},
                             {.name = "--keep-going", .about = "skip lines that the rules forbid"}}},
             run_script,
             false}};
}

}  // namespace referee
