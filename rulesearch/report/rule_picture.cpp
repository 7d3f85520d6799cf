#include "rulesearch/report/pictures.hpp"

namespace seedstakes::rulesearch {
namespace {

constexpr int width = 510;

struct Layout {
    int columns;
    int cell;  // In pixels, its gap included.
    int height;
};

constexpr Layout by_count{.columns = 9, .cell = 11, .height = 34};
constexpr Layout by_class{.columns = 17, .cell = 8, .height = 86};

// One example of each class; or, where only their number matters, neighbours filled in clockwise.
std::vector<Neighbourhood> examples(bool lifelike) {
    std::vector<Neighbourhood> shown;
    if (lifelike) {
        shown.push_back(0);
        for (const int bit : {0, 1, 2, 5, 8, 7, 6, 3}) shown.push_back(shown.back() | 1 << bit);
    } else {
        for (const HenselClass& each : hensel_classes()) shown.push_back(each.example);
    }
    return shown;
}

std::string half_picture(const Rule& rule, Neighbourhood centre, bool lifelike) {
    const Layout layout = lifelike ? by_count : by_class;
    const int pitch = width / layout.columns;
    std::map<std::string, std::string> paths;
    int place = 0;
    for (const Neighbourhood neighbours : examples(lifelike)) {
        const Neighbourhood cells = neighbours | centre;
        for (int bit = 0; bit < 9; ++bit) {
            const auto style =
                fmt::format("{} {}", rule.next(cells) ? "on" : "off", (cells >> bit & 1) != 0 ? "live" : "dead");
            paths[style] += fmt::format("M{0} {1}h{2}v{2}h-{2}", place % layout.columns * pitch + bit % 3 * layout.cell,
                                        place / layout.columns * pitch + bit / 3 * layout.cell, layout.cell - 1);
        }
        ++place;
    }
    std::string svg;
    for (const auto& [style, path] : paths) svg += fmt::format(R"(<path class="{}" d="{}"/>)", style, path);
    return fmt::format(R"(<figure class="rule"><figcaption>{} {}</figcaption>)"
                       R"(<svg viewBox="0 0 {} {}" role="img" aria-label="Neighbourhoods">{}</svg></figure>)",
                       centre == 0 ? "A cell is born" : "A cell survives",
                       lifelike ? "with the lit counts of neighbours" : "in the lit neighbourhoods", width,
                       layout.height, svg);
}

}  // namespace

std::string rule_picture(const Rule& rule) {
    const bool lifelike = rule.lifelike_counts().has_value();
    return half_picture(rule, 0, lifelike) + half_picture(rule, centre_bit, lifelike);
}

}  // namespace seedstakes::rulesearch
