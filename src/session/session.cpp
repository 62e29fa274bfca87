#include "session/session.h"

#include "session/job.h"
#include "text/json.h"

namespace referee {

// One for each file of commands.
CommandRows log_commands, why_commands, undo_commands, redo_commands, amend_commands, drop_commands,
    roll_commands, odds_commands, simulate_commands, advise_commands, run_commands, check_commands,
    new_commands, status_commands, recover_commands, rules_commands, sheet_commands, report_commands,
    help_commands;

namespace {

std::vector<Command> with_own_commands(std::vector<Command> front_end) {
    std::vector<Command> rows = gather(
        {log_commands, why_commands, undo_commands, redo_commands, amend_commands, drop_commands,
         roll_commands, odds_commands, simulate_commands, advise_commands, run_commands, check_commands,
         new_commands, status_commands, recover_commands, rules_commands, sheet_commands, report_commands});
    std::ranges::move(front_end, std::back_inserter(rows));
    std::ranges::move(help_commands(), std::back_inserter(rows));
    return rows;
}

}  // namespace

void Response::print(FunctionRef<void(std::string_view)> out) const {
    const std::size_t place = spool != nullptr ? output.find(Spool::placeholder) : std::string::npos;
    out(std::string_view(output).substr(0, place));
    if (place == std::string::npos) return;
    spool->pour(out);
    out(std::string_view(output).substr(place + 1));
}

Response failure(const Error& error, bool as_json) {
    Tree json;
    json.add("error", error_json(error.code(), error.what()));
    return {.exit = error.code(),
            .output = as_json ? to_json(json) + '\n' : "",
            .complaint = fmt::format("referee: {}", error.what()),
            .page = as_json ? std::nullopt : std::optional(Page{})};
}

Session::Session(Rulesets rulesets, SessionEnvironment environment, std::vector<Command> front_end)
    : catalogue_(rulesets, with_own_commands(std::move(front_end))), environment_(std::move(environment)) {}

Response Session::answer(const CommandLine& line, std::uint64_t seed) const {
    const bool as_json = line.has(option::json);
    try {
        Transaction transaction{*this, Generator(seed)};
        Reply reply = Job(transaction, line).carry_out();
        if (reply.halt) {
            Response response = failure(as_error(*reply.halt), as_json);
            if (auto* wanted = std::get_if<Shortfall>(&*reply.halt)) response.wanted = std::move(*wanted);
            return response;
        }
        if (!line.has(option::help) && !line.has(option::version))
            check_expectations(line.expectations, reply.ruling.result);
        const std::unique_ptr<SavedBattle>& saved = transaction.saved;
        if (saved != nullptr) std::ranges::move(saved->take_notices(), std::back_inserter(reply.warnings));
        // Before saving, since a --get of an unknown key must change nothing.
        Response response{reply.exit, {}, reply.warnings, reply.complaint};
        response.spool = reply.spool;
        response.retype = reply.retype;
        response.suggested = reply.suggested;
        constexpr std::size_t too_long_for_a_screen = 100;
        if (environment_.attended && !as_json && !line.has(option::get) && !reply.verbatim &&
            (reply.is_recorded || reply.page.blocks.size() < too_long_for_a_screen))
            response.page = reply.is_recorded ? Page{} : reply.page;
        response.output = printed(std::move(reply), line, environment_.screen);
        response.saved = saved != nullptr && saved->commit();
        return response;
    } catch (const BadAnswer& error) {
        Response response = failure(error, as_json);
        response.bad_answer = error.place;
        return response;
    } catch (const Error& error) {
        return failure(error, as_json);
    } catch (const std::exception& error) {
        return failure(
            Error(Exit::storage, fmt::format("could not finish ({}); nothing was changed", error.what())),
            as_json);
    }
}

}  // namespace referee
