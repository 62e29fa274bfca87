#pragma once

#include <fmt/format.h>

#include <concepts>
#include <functional>
#include <string>
#include <string_view>

namespace referee {

// Interned text: copied and compared as a pointer. That keeps a unit a flat block of memory, which is
// what lets a simulation play the real rules at speed. Interned text lives until the process ends,
// so it is for names and fields. Notes and narration are strings.
class Symbol {
public:
    Symbol() = default;
    explicit Symbol(std::string_view text);
    // The symbol for `text` if that is already interned, and otherwise the empty symbol.
    static Symbol find(std::string_view text);

    [[nodiscard]] std::string_view view() const { return text_ != nullptr ? *text_ : std::string_view{}; }
    [[nodiscard]] std::string str() const { return std::string(view()); }
    [[nodiscard]] bool empty() const { return text_ == nullptr; }
    [[nodiscard]] std::size_t hash() const { return std::hash<const void*>{}(text_); }
    friend bool operator==(Symbol, Symbol) = default;

private:
    const std::string* text_ = nullptr;
};

// A strongly typed symbol, such as a weapon or a side, which cannot be passed or compared as another type.
template <class Tag>
class Id : public Symbol {
public:
    Id() = default;
    explicit Id(std::string_view text) : Symbol(text) {}
    explicit Id(Symbol symbol) : Symbol(symbol) {}
};

template <class A, class B>
    requires(!std::same_as<A, B>)
bool operator==(Id<A>, Id<B>) = delete;

using UnitId = Id<struct UnitIdTag>;
using SideId = Id<struct SideIdTag>;

struct SymbolHash {
    std::size_t operator()(Symbol symbol) const { return symbol.hash(); }
};

}  // namespace referee

template <std::derived_from<referee::Symbol> T>
struct fmt::formatter<T> : fmt::formatter<fmt::string_view> {
    auto format(referee::Symbol symbol, fmt::format_context& context) const {
        return fmt::formatter<fmt::string_view>::format(symbol.view(), context);
    }
};
