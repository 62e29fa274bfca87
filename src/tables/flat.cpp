#include "tables/flat.h"

#include <charconv>

#include "text/numbers.h"

namespace referee {
namespace {

constexpr char field_end = '\t';

// A value is a letter for its type and then its text. A list's text is its length, and its items follow.
void add_value(Strings& fields, const Value& value) {
    if (value.is_none()) return fields.push_back("-");
    if (value.is_flag()) return fields.push_back("f" + value.text());
    if (!value.is_list()) return fields.push_back((value.is_text() ? "t" : "n") + value.text());
    fields.push_back(fmt::format("l{}", value.items().size()));
    for (const Value& item : value.items()) add_value(fields, item);
}

class FlatReader {
public:
    FlatReader(std::string_view text, Symbol file) : rest_(text), file_(file) {}

    void read(Node& node, std::string_view parent_key) {
        node.name = field();
        node.key = key_below(parent_key, node.name);
        node.place = {file_, count(field())};
        node.source = static_cast<Source>(count(field()));
        node.note = count(field()) != 0;
        node.printed = count(field()) != 0;
        for (Symbol* prose : {&node.label, &node.about, &node.reason}) *prose = Symbol(field());
        if (const std::string_view cite = field(); cite != last_cite_.view()) last_cite_ = Symbol(cite);
        node.cite = last_cite_;
        for (Value* part : {&node.value, &node.exceptions, &node.rulings}) *part = value();
        node.children.resize(static_cast<std::size_t>(count(field())));
        rest_.remove_prefix(1);
        for (Node& child : node.children) read(child, node.key);
    }

private:
    std::string_view field() {
        const std::string_view taken = rest_.substr(0, rest_.find(field_end));
        rest_.remove_prefix(taken.size() + 1);
        return taken;
    }
    static int count(std::string_view digits) {
        int number = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), number);
        return number;
    }
    Value value() {
        const std::string_view typed = field();
        const std::string_view text = typed.substr(1);
        if (typed[0] == 't') return Value::of(text);
        if (typed[0] == 'f') return text == "true";
        if (typed[0] == 'n') return read_decimal(text).value_or(0);
        if (typed[0] != 'l') return {};
        std::vector<Value> items(static_cast<std::size_t>(count(text)));
        for (Value& item : items) item = value();
        return Value::list(items);
    }

    std::string_view rest_;
    Symbol file_;
    Symbol last_cite_;
};

}  // namespace

std::string flatten(const Node& root) {
    Strings fields{root.name,
                   std::to_string(root.place.line),
                   std::to_string(static_cast<int>(root.source)),
                   root.note ? "1" : "0",
                   root.printed ? "1" : "0",
                   root.label.str(),
                   root.about.str(),
                   root.reason.str(),

                   root.cite.str()};
    for (const Value& part : {root.value, root.exceptions, root.rulings}) add_value(fields, part);
    fields.push_back(std::to_string(root.children.size()));
    std::string text;
    for (const std::string& field : fields) {
        if (contains(field, field_end)) bad_input("{}", root.place.mark("a shipped table cannot hold a tab"));
        text += field + field_end;
    }
    return text + '\n' + join(each(root.children, flatten), "");
}

Node unflatten(std::string_view text, Symbol file) {
    Node root;
    FlatReader(text, file).read(root, {});
    return root;
}

}  // namespace referee
