#include "text/json.h"

#include <nlohmann/json.hpp>

#include "base/limits.h"

namespace referee {
namespace {

using Json = nlohmann::json;

void append_string(std::string& out, std::string_view text) {
    const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(text, plain)) {
        out.append(1, '"').append(text).append(1, '"');
    } else {
        out += Json(text).dump(-1, ' ', true, Json::error_handler_t::replace);
    }
}

// nlohmann-json only escapes the strings. Its document type would be a second copy of every tree, and it does
// not always write a number in the fewest digits.
void append_json(std::string& out, const Tree& tree) {
    if (tree.shape == Tree::Shape::json) {
        out += tree.view();
        return;
    }
    if (tree.shape == Tree::Shape::scalar) {
        if (tree.is_text()) return append_string(out, tree.view());
        const Value value = tree.value();
        out += value.is_none() ? "null" : value.text();
        return;
    }
    out += tree.is_map() ? '{' : '[';
    for (const Tree& item : tree.items) {
        if (&item != tree.items.data()) out += ',';
        if (tree.is_map()) {
            append_string(out, item.key);
            out += ':';
        }
        append_json(out, item);
    }
    out += tree.is_map() ? '}' : ']';
}

class TreeBuilder final : public nlohmann::json_sax<Json> {
public:
    bool null() override { return scalar({}); }
    bool boolean(bool flag) override { return scalar(flag); }
    bool number_integer(number_integer_t number) override { return scalar(std::int64_t{number}); }
    bool number_unsigned(number_unsigned_t number) override {
        return scalar(static_cast<std::int64_t>(number));
    }
    bool number_float(number_float_t number, const string_t& /*text*/) override { return scalar(number); }
    bool string(string_t& text) override {
        add(Tree::of_text(text));
        return true;
    }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Tree{}); }
    bool start_array(std::size_t /*size*/) override { return open(Tree::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& name) override {
        key_ = name;
        return true;
    }
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                     const Json::exception& /*error*/) override {
        return false;
    }

    Tree take() { return std::move(holder_.items.at(0)); }

private:
    Tree& add(Tree child) {
        return open_.back()->add(open_.back()->is_map() ? key_ : std::string_view{}, std::move(child));
    }
    bool scalar(Value value) {
        add(Tree::of(value));
        return true;
    }
    bool open(Tree child) {
        open_.push_back(&add(std::move(child)));
        return std::ssize(open_) <= limits::nesting;
    }
    bool close() {
        open_.pop_back();
        return true;
    }

    Tree holder_ = Tree::array();
    std::vector<Tree*> open_{&holder_};
    std::string key_;
};

}  // namespace

std::string to_json(const Tree& tree) {
    std::string out;
    append_json(out, tree);
    return out;
}

void JsonArray::push(const Tree& item) {
    if (!items_.empty()) items_ += ',';
    append_json(items_, item);
}

Tree JsonArray::take() {
    return Tree::of_json(std::move(items_.insert(0, 1, '[').append(1, ']')));
}

void JsonObject::add(std::string_view key, const Tree& value) {
    begin_member(key);
    append_json(text_, value);
}

void JsonObject::add(std::string_view key, const JsonArray& array) {
    begin_member(key);
    array.append_to(text_);
}

void JsonObject::begin_member(std::string_view key) {
    if (text_.size() > 1) text_ += ',';
    append_string(text_, key);
    text_ += ':';
}

std::vector<std::string_view> json_items(std::string_view array) {
    std::vector<std::string_view> items;
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 0, start = 1; at < array.size(); ++at) {
        const char c = array[at];
        if (c == '\\') {
            ++at;
        } else if (c == '"' || quoted) {
            quoted = quoted != (c == '"');
        } else if (c == '[' || c == '{') {
            ++depth;
        } else if (c == ']' || c == '}' || c == ',') {
            if (depth == 1 && at > start) items.push_back(array.substr(start, at - start));
            if (depth == 1) start = at + 1;
            if (c != ',' && --depth <= 0) break;
        }
    }
    return items;
}

std::optional<Tree> from_json(std::string_view text) {
    TreeBuilder builder;
    if (!Json::sax_parse(text, &builder)) return std::nullopt;
    return builder.take();
}

}  // namespace referee
