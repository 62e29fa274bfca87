#pragma once

#include <vector>

#include "tables/tables.h"

namespace referee {

// Collects the table values read on this thread while it lives. That is how a ruling knows which house
// values it used, without any rule keeping a list.
class ReadLog {
public:
    // Whether the values that this log collects are also passed to the enclosing log.
    enum class Forwarding : std::uint8_t { on, off };

    explicit ReadLog(Forwarding forwarding = Forwarding::on) : outer_(current), forwarding_(forwarding) {
        current = this;
    }
    ~ReadLog() {
        current = outer_;
        if (forwarding_ == Forwarding::off) return;
        for (const Node* node : read_) note(node);
    }
    ReadLog(const ReadLog&) = delete;
    ReadLog& operator=(const ReadLog&) = delete;

    static void note(const Node* node) {
        if (current != nullptr && node != nullptr) current->add(node);
    }
    [[nodiscard]] const std::vector<const Node*>& read() const { return read_; }

private:
    void add(const Node* node);

    static inline thread_local ReadLog* current = nullptr;
    ReadLog* outer_;
    Forwarding forwarding_;
    std::vector<const Node*> read_;
};

// A checked table value with its source.
template <class T>
class Cell {
public:
    Cell() = default;
    Cell(T value, const Node* node) : value_(std::move(value)), node_(node) {}

    // The value, for a rule to use. The read is noted in the current `ReadLog`.
    const T& operator()() const {
        ReadLog::note(node_);
        return value_;
    }
    // The value, without noting the read: for checks and comparisons that decide nothing.
    [[nodiscard]] const T& peek() const { return value_; }
    [[nodiscard]] bool given() const { return node_ != nullptr; }
    [[nodiscard]] Source source() const { return node_ != nullptr ? node_->source : Source::published; }

private:
    T value_{};
    const Node* node_ = nullptr;
};

inline Term term(Symbol name, const Cell<int>& cell) {
    return {name, cell(), cell.source()};
}
inline Aim at_least(const Cell<int>& cell) {
    return {Aim::Kind::at_least, cell(), cell.source()};
}
inline Aim at_most(const Cell<int>& cell) {
    return {Aim::Kind::at_most, cell(), cell.source()};
}

}  // namespace referee
