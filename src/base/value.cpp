#include "base/value.h"

#include <array>
#include <cmath>
#include <map>
#include <mutex>

#include "base/strings.h"

namespace referee {

Value::Value(double number) : bits_(std::bit_cast<std::int64_t>(number)), type_(Type::fraction) {
    constexpr double exact_integers = 9e15;
    if (std::abs(number) < exact_integers && std::floor(number) == number) {
        *this = static_cast<std::int64_t>(number);
    }
}

Value Value::list(const std::vector<Value>& items) {
    // Equal items have equal bytes, since their own text and lists are interned.
    std::string key;
    for (const Value& item : items) {
        const auto bytes = std::bit_cast<std::array<char, sizeof item.bits_>>(item.bits_);
        key.append(bytes.data(), bytes.size()).push_back(static_cast<char>(item.type_));
    }
    static std::mutex mutex;
    static auto& pool = *new std::map<std::string, std::vector<Value>>;
    const std::scoped_lock lock(mutex);
    Value value;
    value.bits_ = std::bit_cast<std::intptr_t>(&pool.try_emplace(std::move(key), items).first->second);
    value.type_ = Type::list;
    return value;
}

Value Value::list(const std::vector<std::string>& texts) {
    return list(each<Value>(texts, of));
}

std::vector<Value> Value::items() const {
    if (is_list()) return *as_pointer<List>();
    if (is_none()) return {};
    return {*this};
}

std::string Value::text() const {
    if (is_flag()) return flag() ? "true" : "false";
    if (is_integer()) return std::to_string(integer());
    if (is_number()) return fmt::format("{}", number());
    if (is_list()) return join(each(items(), &Value::text), ",");
    return symbol().str();
}

}  // namespace referee
