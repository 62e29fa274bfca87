#pragma once

#include <string>
#include <string_view>

#include "base/function_ref.h"
#include "base/strings.h"

namespace referee {

// A name as it is compared: without case or accents, and with spaces, _ and - alike.
std::string fold(std::string_view name);

// Whether two names fold to the same.
bool same_name(std::string_view one, std::string_view other);

// The few names that `typed` may be a typo for.
Strings nearest(std::string_view typed, const Strings& names);
// Whether `typed` is so near `name` that it can only be a typo for it.
bool is_typo_of(std::string_view typed, std::string_view name);
// The likely fix for an unknown name, to end a message: "; did you mean ...?", or the choices if few.
std::string suggest(std::string_view typed, const Strings& names);

enum class Match : std::uint8_t { exact, prefix };

// The indexes of the `names` that `typed` could mean: exact matches, or else names that start with it.
std::vector<std::size_t> matches(std::string_view typed, const Strings& names, Match how = Match::prefix);

// The index of the one name that `typed` means. Otherwise fails, calling it an unknown or ambiguous `noun`.
std::size_t pick(std::string_view typed, const Strings& names, std::string_view noun,
                 Match how = Match::prefix);

[[noreturn]] void ambiguous(std::string_view typed, Strings candidates);

// "blue1", "blue2", "blue3", "gun" as "blue1..3", "gun".
Strings as_runs(const Strings& ids);
// Like as_runs, but calls `visit` for each run with the index of its first id, and "..3" or nothing.
void each_run(const Strings& ids, FunctionRef<void(std::size_t first, std::string_view ending)> visit);

}  // namespace referee
