#include "client/web/core/tab.hpp"

#include <bit>

#include "client/web/core/browser.hpp"
#include "client/web/core/kept.hpp"
#include "shared/base/text.hpp"

namespace seedstakes::web {

Json link_card(const BrowserLink& link) {
    return {{"text", to_text(link)},   {"trust", trust_in(link)}, {"code_label", "The link as a QR code"},
            {"copy", "Copy the link"}, {"copied", "Copied"},      {"share", "Share…"}};
}

Secret new_secret() {
    Secret secret{};
    browser::fill_with_random(secret);
    return secret;
}

void play(Sound sound) {
    if (!kept::is_silent()) browser::play(synthesise(sound));
}

std::uint64_t Tab::seed() {
    return std::bit_cast<std::array<std::uint64_t, 2>>(new_secret()).front();
}

void Tab::notify(std::string_view message) {
    constexpr Seconds least_time{2.5}, time_to_read_a_letter{0.04};
    constexpr std::size_t most_toasts = 3;
    const std::string text = as_sentence(message);
    std::erase_if(toasts_, [&](const Toast& toast) { return toast.text == text; });
    if (toasts_.size() == most_toasts) toasts_.erase(toasts_.begin());
    toasts_.push_back({text, browser::now() + least_time + time_to_read_a_letter * text.size()});
}

void Tab::offer_way_back(Scene& scene) {
    scene.offer({.label = "Go back", .key = "escape", .look = look::primary}, [this] { overlays.pop_back(); });
}

void Tab::finish(Scene& scene) {
    std::erase_if(toasts_, [&](const Toast& toast) { return toast.until <= scene.now(); });
    Json notices = Json::array();
    for (const Toast& toast : toasts_) notices.push_back(toast.text);
    scene.set("notices", notices);
    if (!dialog) return;

    Json answers = Json::array();
    for (const Dialog::Answer& answer : dialog->answers) {
        const std::string name = "Answer: " + answer.label;
        answers.push_back(
            scene.control({.label = answer.label, .look = answer.look, .name = name}, [this, act = answer.act] {
                dialog.reset();
                act();
            }));
    }
    scene.set("dialog", {{"title", dialog->words.title},
                         {"text", dialog->words.reason},
                         {"link", dialog->link ? link_card(*dialog->link) : Json()},
                         {"answers", answers},
                         {"way_out", scene.control({.label = dialog->way_out, .name = "Close the dialog"},
                                                   [this] { dialog.reset(); })}});
}

}  // namespace seedstakes::web
