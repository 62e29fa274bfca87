#include <cmath>

#include "fuzzing.h"
#include "text/distance.h"
#include "text/encoding.h"
#include "text/numbers.h"

void referee::fuzzing::try_input(std::string_view bytes) {
    const std::string text = decode_typed(bytes);
    if (const auto number = read_integer(text))
        require(read_integer(std::to_string(*number)) == number, "an integer reads back");
    static_cast<void>(guess_value(text).text());
    split_number(text);
    accepted([&] { parse_seed(text); });

    const Inches distance = parse_distance(text);
    require(std::isfinite(distance.value) && distance.value >= 0, "a distance is finite and not negative");
    require(std::abs(parse_distance(distance.text()).value - distance.value) < 0.006,
            "a distance reads back as it is shown, to two places");
}
