#include "rulesearch/report/pictures.hpp"
#include "shared/automaton/complexity.hpp"

namespace seedstakes::rulesearch {

std::string seed_picture(Seed seed) {
    constexpr int pitch = 10;
    const Seed marked = cells_in_shapes(seed);
    std::string live;
    std::string dead;
    std::string marks;
    for (int index = 0; index < Seed::area; ++index) {
        const Cell cell{index % Seed::side, index / Seed::side};
        (seed.at(cell) ? live : dead) += fmt::format("M{} {}h9v9h-9", cell.x * pitch, cell.y * pitch);
        if (marked.at(cell)) marks += fmt::format("M{} {}h3v3h-3", cell.x * pitch + 3, cell.y * pitch + 3);
    }
    return fmt::format(
        R"(<svg class="seed" viewBox="0 0 {0} {0}" role="img" aria-label="A seed of {1} live cells">)"
        R"(<path class="on live" d="{2}"/><path class="empty" d="{3}"/><path class="mark" d="{4}"/></svg>)",
        Seed::side * pitch - 1, seed.population(), live, dead, marks);
}

}  // namespace seedstakes::rulesearch
