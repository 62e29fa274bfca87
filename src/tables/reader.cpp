#include "tables/reader.h"

#include "text/names.h"
#include "text/number_range.h"

namespace referee {
namespace {

// A node's key as the user wrote it: without the generated name of a ruling's clause.
std::string written_key(const Node& node) {
    Strings parts = split(node.key, '.');
    if (parts.size() > 3 && parts[0] == own_rulings_key && (parts[2] == "then" || parts[2] == "forbid"))
        parts.erase(parts.begin() + 3);
    return join(parts, ".");
}

double to_decimal(const Value& value) {
    const auto number = value.is_number() ? value.number() : read_decimal(value.symbol().view());
    if (!number || *number < 0 || *number > limits::number) {
        bad_input("it must be a number from 0 to {}, not '{}'", limits::number, value.text());
    }
    return *number;
}

Inches to_inches(const Value& value) {
    if (value.is_list()) bad_input("it must be one distance, not a list");
    return parse_distance(value.text());
}

Dice to_dice(const Value& value, Source source) {
    constexpr int most_dice = 100;
    const std::string text = fold(value.text());
    const std::size_t d = text.find('d');
    const auto count = d == 0 || d == std::string::npos ? 1 : read_integer(text.substr(0, d));
    const auto sides = read_integer(text.substr(d + 1));
    if (!count || !sides || *count < 1 || *count > most_dice || *sides < 2 || *sides > limits::die_sides) {
        bad_input(R"('{}' is an impossible die; write it like "d8" or "2d6", with 2 to {} sides)",
                  value.text(), limits::die_sides);
    }
    return {static_cast<int>(*count), {static_cast<int>(*sides), source}};
}

Symbol to_word(const Value& value, const Strings& choices) {
    const std::string word = fold(value.text());
    if (word.empty()) bad_input("a word cannot be empty");
    if (choices.empty() || contains(choices, word)) return Symbol(word);
    bad_input("unknown word '{}'{}", value.text(), suggest(word, choices));
}

}  // namespace

void TableReader::report_unknown_below(const Node& parent) const {
    for (const Node& node : parent.children) {
        // A shipped section may be all prose, which no chart reads.
        const bool prose = !node.added && node.value.is_none();
        if (!opened_.contains(&node) && !prose) {
            Strings known;
            for (const Node& sibling : parent.children) {
                if (opened_.contains(&sibling)) known.push_back(sibling.name);
            }
            for (auto [absent, end] = absent_.equal_range(&parent); absent != end; ++absent)
                known.push_back(absent->second);
            problems_.add(node.place,
                          fmt::format("unknown key '{}'{}", written_key(node), suggest(node.name, known)));
            continue;
        }
        if (!node.value.is_none() && !values_read_.contains(&node)) {
            problems_.add(
                node.place,
                fmt::format("{0} is not one value; see its keys with: referee rules {0}", node.key));
        }
        report_unknown_below(node);
    }
}

Section Section::operator[](std::string_view name) const {
    const Node* child = exists() ? find_by(node_->children, name, &Node::name) : nullptr;
    if (child != nullptr) {
        reader_->note_opened(child);
    } else if (reader_->noting_) {
        reader_->absent_.emplace(node_, name);
    }
    Section section(*reader_, child, exists() ? node_ : parent_, std::string(name));
    section.optional_ = optional_ && !exists();
    return section;
}

Section Section::optional() const {
    Section section = *this;
    section.optional_ = true;
    return section;
}

std::vector<Section> Section::rows() const {
    std::vector<Section> found;
    if (!exists()) return found;
    found.reserve(node_->children.size());
    for (const Node& child : node_->children) {
        if (child.note) continue;
        reader_->note_opened(&child);
        found.push_back({*reader_, &child, node_, child.name});
    }
    return found;
}

void Section::pass_over() const {
    reader_->note_value_read(node_);
    node_->walk([&](const Node& node) {
        reader_->note_opened(&node);
        reader_->note_value_read(&node);
    });
}

void Section::problem(std::string_view message) const {
    const Node* at = exists() ? node_ : parent_;
    reader_->problems_.add(at->place, fmt::format("{}: {}", written_key(*at), message));
}

// A row that the user added may be a shipped one misspelt.
std::string Section::near_miss(const Node& added) const {
    const Node* chart = reader_->root_.find(added.key.substr(0, added.key.rfind('.')));
    if (!added.added || chart == nullptr) return {};
    Strings shipped;
    for (const Node& row : chart->children) {
        if (!row.added) shipped.push_back(row.name);
    }
    return nearest(added.name, shipped).empty() ? "" : suggest(added.name, shipped);
}

bool Section::is_row(std::string_view cells) const {
    if (!exists() || !node_->added || !node_->children.empty()) return true;
    reader_->note_value_read(node_);
    const std::string hint = near_miss(*node_);
    reader_->problems_.add(node_->place, fmt::format("unknown key '{}'{} A new row needs {}", node_->key,
                                                     hint.empty() ? "." : hint, cells));
    return false;
}

template <class Convert>
auto Section::read(Convert convert) const -> Cell<decltype(convert(Value{}))> {
    if (!exists()) {
        if (!optional_) problem(fmt::format("'{}' is missing{}", name_, near_miss(*parent_)));
        return {};
    }
    reader_->note_value_read(node_);
    try {
        if (node_->value.is_none()) bad_input("it needs a value{}", near_miss(*node_));
        return {convert(node_->value), node_};
    } catch (const Error& error) {
        problem(error.what());
        return {};
    }
}

template <class Convert>
auto Section::read_each(Convert convert) const -> Cell<std::vector<decltype(convert(Value{}))>> {
    return read([&](const Value& value) {
        std::vector<decltype(convert(Value{}))> converted;
        for (const Value& item : value.items()) converted.push_back(convert(item));
        if (converted.empty()) bad_input("the list is empty");
        return converted;
    });
}

Cell<Value> Section::value() const {
    return read([](const Value& value) { return value; });
}

std::vector<Written> Section::texts() const {
    std::vector<Written> texts;
    for (const Value whole = value().peek(); const Value& item : whole.items())
        texts.push_back(
            {item.text(), texts.size() < node_->starts.size() ? node_->starts[texts.size()] : node_->place});
    return texts;
}

Cell<int> Section::number(Bounds bounds) const {
    return read([&](const Value& value) { return static_cast<int>(to_integer(value, "it", bounds)); });
}

Cell<std::vector<int>> Section::numbers(Bounds bounds) const {
    return read_each(
        [&](const Value& value) { return static_cast<int>(to_integer(value, "each number", bounds)); });
}

Cell<double> Section::decimal() const {
    return read(to_decimal);
}

Cell<std::vector<double>> Section::decimals() const {
    return read_each(to_decimal);
}

Cell<Inches> Section::inches() const {
    return read(to_inches);
}

Cell<std::vector<Inches>> Section::distances() const {
    return read_each(to_inches);
}

Cell<bool> Section::flag() const {
    return read([](const Value& value) { return to_flag(value, "it"); });
}

Cell<Dice> Section::dice() const {
    return read([&](const Value& value) { return to_dice(value, node_->source); });
}

Cell<Die> Section::die() const {
    return read([&](const Value& value) {
        const Dice dice = to_dice(value, node_->source);
        if (dice.count != 1) bad_input(R"(it must be one die, such as "d{}")", dice.die.sides);
        return dice.die;
    });
}

Cell<int> Section::needed_on(const Dice& dice) const {
    return read([&](const Value& value) {
        const auto needed = static_cast<int>(to_integer(value, "it", not_negative));
        if (dice.die.sides > 0 && needed > (dice.count * dice.die.sides) + 1) {
            bad_input("{} is impossible on {}", needed, dice_text(dice.count, dice.die));
        }
        return needed;
    });
}

Cell<std::optional<Band>> Section::band() const {
    return read([](const Value& value) {
        return fold(value.text()) == "none" ? std::nullopt : std::optional(Band::parse(value.text()));
    });
}

Cell<std::vector<Band>> Section::bands() const {
    auto cell = read([](const Value& value) {
        if (!value.has_items()) bad_input("the list is empty");
        return each<Band>(with_top_face(each(value.items(), &Value::text)), Band::parse);
    });
    for (const BandFault& fault : faults_in(cell.peek())) problem(fault.message);
    return cell;
}

Between Section::between() const {
    const Section setting = (*this)[between_key].optional();
    // A list is a row of that name.
    if (!setting.exists() || setting.node_->value.is_list()) return Between::unsaid;
    return setting.word({"lower", "higher"}).peek().view() == "lower" ? Between::lower : Between::higher;
}

Cell<std::vector<Symbol>> Section::words(const Strings& choices) const {
    return read_each([&](const Value& value) { return to_word(value, choices); });
}

Cell<Symbol> Section::word(const Strings& choices) const {
    return read([&](const Value& value) { return to_word(value, choices); });
}

BandChart::BandChart(const Section& chart, const std::vector<Section>& rows) {
    bool readable = true;
    for (const Section& row : rows) {
        const auto& cell = cells_.emplace_back(row.band());
        readable = readable && cell.given();
        if (const auto band = cell.peek()) {
            bands_.push_back(*band);
            rows_.push_back(cells_.size() - 1);
        }
    }
    if (!readable) return;
    if (bands_.empty()) chart.problem("the chart needs at least one band");
    for (const BandFault& fault : faults_in(bands_)) {
        const Section& upper = rows[rows_[fault.band]];
        (upper.users_own() ? upper : rows[rows_[fault.neighbour]]).problem(fault.message);
    }
}

std::size_t BandChart::row_for(int roll) const {
    const std::size_t row = rows_.at(band_for(bands_, roll));
    cells_[row]();
    return row;
}

}  // namespace referee
