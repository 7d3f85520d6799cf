#include "client/web/core/scene.hpp"

#include <charconv>

#include "client/web/core/browser.hpp"

namespace seedstakes::web {

std::string_view tone::of(std::optional<Seat> seat) {
    return !seat ? plain : *seat == Seat::first ? "first" : "second";
}

Json line(std::string_view text, std::string_view in_tone) {
    return {{"text", text}, {"tone", in_tone}};
}

int number_in(std::string_view value) {
    int number = 0;
    std::from_chars(value.data(), value.data() + value.size(), number);
    return number;
}

Scene::Scene(const Scene& last, Seconds now) : now_(now), last_guarded_since_(last.guarded_since_) {
    set("actions", Json::array());
}

void Scene::head(const Headline& headline, std::string_view in_tone) {
    set("title", line(headline.title, in_tone));
    set("reason", headline.reason);
}

void Scene::show_clock(std::optional<Seconds> left) {
    constexpr Seconds urgent{10};
    if (left) set("clock", line(clock_text(*left), *left <= urgent ? tone::bad : tone::muted));
}

void Scene::offer(const Control& spec, std::function<void()> act) {
    parts_["actions"].push_back(control(spec, std::move(act)));
}

Json Scene::control(const Control& spec, std::function<void()> act) {
    constexpr Seconds time_to_notice{0.4};
    const std::string_view name = spec.name.empty() ? spec.label : spec.name;
    bool enabled = spec.enabled;
    if (spec.meaning) {
        const std::string guard = fmt::format("{} {}", name, *spec.meaning);
        const Seconds since = guarded_since_[guard] = last_guarded_since_.try_emplace(guard, now_).first->second;
        if (now_ - since < time_to_notice) {
            enabled = false;
            keep_moving();
        }
    }
    if (enabled) listen(name, [act = std::move(act)](const std::string&) { act(); });
    return {{"name", name}, {"label", spec.label}, {"key", spec.key}, {"look", spec.look}, {"enabled", enabled}};
}

std::string_view Scene::listen(std::string_view name, Handler handler) {
    handlers_[std::string(name)] = std::move(handler);
    return name;
}

Json Scene::picture(int side, std::string_view label, const std::function<Colour(Cell)>& colour_at) {
    const auto first = static_cast<int>(pixels_.size());
    for (int index = 0; index < side * side; ++index) pixels_.push_back(colour_at({index % side, index / side}));
    return {{"side", side}, {"first", first}, {"label", label}};
}

void Scene::show() const {
    browser::show(parts_.dump(-1, ' ', false, Json::error_handler_t::replace), pixels_);
}

void Scene::use(const std::string& name, const std::string& value) const {
    if (const auto handler = handlers_.find(name); handler != handlers_.end()) handler->second(value);
}

}  // namespace seedstakes::web
