#include "base/error.h"

#include <span>
#include "base/strings.h"

namespace referee {

std::string Place::mark(std::string_view message) const {
    if (file.empty()) return std::string(message);
    if (line == 0) return fmt::format("{}: {}", file, message);
    if (column == 0) return fmt::format("{}:{}: {}", file, line, message);
    return fmt::format("{}:{}:{}: {}", file, line, column, message);
}

Place FormulaError::within(Place start) const {
    if (start.column == 0) return start;
    return {start.file, start.line + lines_, (lines_ > 0 ? 1 : start.column) + characters_};
}

FormulaError::FormulaError(std::string_view before, const std::string& message)
    : Error(Exit::bad_input, message),
      lines_(static_cast<int>(std::ranges::count(before, '\n'))),
      characters_(characters_in(before.substr(before.rfind('\n') + 1))) {}

// A row counts with an earlier one of the same message. After a few messages, it counts with the last.
bool Problems::counts_with_another(Place place, const std::string& message) {
    constexpr int messages_a_column = 3;
    int messages = 0;
    for (auto& [earlier, more_rows] : found_) {
        if (earlier.place.file != place.file || earlier.place.column != place.column) continue;
        if (earlier.message != message && (place.column == 0 || ++messages < messages_a_column)) continue;
        if (place.line != (more_rows.empty() ? earlier.place.line : more_rows.back()))
            more_rows.push_back(place.line);
        return true;
    }
    return false;
}

void Problems::add(Place place, std::string message) {
    constexpr std::size_t most_worth_reading = 200;
    ++count_;
    if (contains(sheets_, place.file) && counts_with_another(place, message)) return;
    if (found_.size() > most_worth_reading) return;
    if (found_.size() == most_worth_reading) message = "more problems follow; mend these first";
    const bool known = std::ranges::any_of(found_, [&](const Found& each) {
        return each.problem.place.line == place.line && each.problem.place.file == place.file &&
               each.problem.message == message;
    });
    if (!known) found_.push_back({{place, std::move(message)}});
}

void Problems::warn(Place place, std::string_view message) {
    if (std::string located = place.mark(message); !contains(warnings_, located))
        warnings_.push_back(std::move(located));
}

bool Problems::attempt(Place place, FunctionRef<void()> check) {
    try {
        check();
        return true;
    } catch (const LimitError& error) {
        throw LimitError(place.mark(error.what()));
    } catch (const FormulaError& error) {
        add(error.within(place), error.what());
        return false;
    } catch (const Error& error) {
        add(place, error.what());
        return false;
    }
}

std::vector<Problem> Problems::in_order() const {
    constexpr std::size_t rows_worth_naming = 5;
    std::vector<Problem> sorted = each<Problem>(found_, [&](const Found& found) {
        Problem problem = found.problem;
        if (found.more_rows.empty()) return problem;
        const auto named =
            std::span(found.more_rows).first(std::min(found.more_rows.size(), rows_worth_naming));
        problem.message += fmt::format(" (and {}: {}{})", counted(std::ssize(found.more_rows), "more row"),
                                       join(each(named, [](int row) { return std::to_string(row); }), ", "),
                                       named.size() < found.more_rows.size() ? ", ..." : "");
        return problem;
    });
    std::ranges::stable_sort(sorted, {}, [](const Problem& problem) {
        return std::pair(problem.place.file.view(), problem.place.line);
    });
    return sorted;
}

void Problems::raise(Exit code) const {
    if (empty()) return;
    const auto located = [](const Problem& problem) { return problem.place.mark(problem.message); };
    throw Error(code, join(each(in_order(), located), "\n"));
}

}  // namespace referee
