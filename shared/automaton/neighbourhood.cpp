#include "shared/automaton/neighbourhood.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

namespace seedstakes {
namespace {

using namespace compass;

constexpr Neighbourhood all_neighbours = nw | n | ne | w | e | sw | s | se;

struct Lettered {
    char letter;
    Neighbourhood example;
};

// Up to four neighbours. A class of more has the letter of its complement.
constexpr auto sparse_classes = std::to_array<Lettered>({
    {'\0', 0},
    {'c', nw},
    {'e', n},
    {'a', nw | n},
    {'c', nw | ne},
    {'e', n | w},
    {'i', n | s},
    {'k', nw | e},
    {'n', nw | se},
    {'a', nw | n | w},
    {'c', nw | ne | sw},
    {'e', n | w | e},
    {'i', nw | n | ne},
    {'j', nw | n | e},
    {'k', nw | e | s},
    {'n', nw | n | sw},
    {'q', nw | n | se},
    {'r', nw | n | s},
    {'y', nw | ne | s},
    {'a', nw | n | ne | w},
    {'c', nw | ne | sw | se},
    {'e', n | w | e | s},
    {'i', nw | n | sw | s},
    {'j', nw | n | e | s},
    {'k', nw | n | e | sw},
    {'n', nw | n | ne | sw},
    {'q', nw | n | w | se},
    {'r', nw | n | w | e},
    {'t', nw | n | ne | s},
    {'w', nw | n | e | se},
    {'y', nw | n | sw | se},
    {'z', nw | n | s | se},
});

constexpr auto sorted_classes = [] {
    std::array<HenselClass, hensel_class_count> all{};
    std::size_t next = 0;
    for (const auto [letter, example] : sparse_classes) {
        const int count = std::popcount(example);
        all[next++] = {count, letter, example};
        if (count < 4) all[next++] = {8 - count, letter, static_cast<Neighbourhood>(example ^ all_neighbours)};
    }
    std::ranges::sort(all, {}, [](const HenselClass& each) { return std::tuple(each.neighbours, each.letter); });
    return all;
}();

// The three bits of `symmetry` choose a flip across, a flip down and a transposition.
constexpr Neighbourhood transformed(Neighbourhood cells, int symmetry) {
    Neighbourhood moved = 0;
    for (int bit = 0; bit < 9; ++bit) {
        const int column = (symmetry & 1) != 0 ? 2 - bit % 3 : bit % 3;
        const int row = (symmetry & 2) != 0 ? 2 - bit / 3 : bit / 3;
        moved |= (cells >> bit & 1) << ((symmetry & 4) != 0 ? 3 * column + row : 3 * row + column);
    }
    return moved;
}

constexpr auto class_indexes = [] {
    std::array<std::uint8_t, neighbourhood_count> indexes{};
    for (int index = 0; index < hensel_class_count; ++index) {
        for (int symmetry = 0; symmetry < 8; ++symmetry) {
            indexes[transformed(sorted_classes[index].example, symmetry)] = static_cast<std::uint8_t>(index);
        }
    }
    return indexes;
}();

}  // namespace

const std::array<HenselClass, hensel_class_count>& hensel_classes() {
    return sorted_classes;
}

int hensel_class_of(Neighbourhood cells) {
    return class_indexes[cells & all_neighbours];
}

}  // namespace seedstakes
