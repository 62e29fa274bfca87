#pragma once

#include <optional>

#include "rulekit/request.h"

namespace referee {

// A command line split into its plain words and its options, which may come in any order.
struct Invocation {
    Strings words;
    std::vector<Option> options;

    [[nodiscard]] bool has(std::string_view name) const {
        return find_by(options, name, &Option::name) != nullptr;
    }
    [[nodiscard]] Strings values(std::string_view name) const;
    [[nodiscard]] std::optional<std::string> value(std::string_view name) const;
    // Takes from `outer` those of the named options that this lacks.
    void inherit(const Invocation& outer, std::initializer_list<std::string_view> names);
};

// The options that go with any command. Those marked `many` may be repeated.
const std::vector<Parameter>& global_options();

// -d as --dice; any other word as it is.
std::string_view long_name(std::string_view option);

Invocation parse_options(const Strings& words, const std::vector<const Parameter*>& known);

}  // namespace referee
