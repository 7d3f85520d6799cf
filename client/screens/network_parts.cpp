#include "client/screens/network_parts.hpp"

#include "client/platform/window.hpp"
#include "client/screens/match_screen.hpp"
#include "client/ui/widgets.hpp"
#include "shared/base/text.hpp"
#include "shared/play/validation.hpp"

namespace seedstakes {

std::string network_name(const Settings& settings) {
    return settings.names.first == Settings{}.names.first ? "" : settings.names.first;
}

NameField::NameField(App& app) : app_(app), field_(network_name(app.settings()), longest_name) {}

void NameField::show(Ui& ui, Rect rect) {
    label(ui, rect.cut_top(22, 10), "Your name", style::strong);
    field_.show(ui, rect.cut_top(theme::control_height), "Your name", "As your friend will see it");
}

std::string NameField::commit(Ui& ui) {
    app_.settings().names.first = valid_name(field_.text()).value_or(Settings{}.names.first);
    app_.save_settings(ui);
    return network_name(app_.settings());
}

bool invite_field(Ui& ui, Rect rect, TextField& field, std::string_view name) {
    const Rect paste = rect.cut_right(96, theme::gap);
    const bool typed = field.show(ui, rect, name, "seedstakes://…");
    if (!button(ui, paste, {.label = "Paste"}) && !ui.take_shortcut({Key::v, true})) return typed;
    const std::string text = clipboard_text();
    const auto invite = parse_invite(text);
    field.set_text(invite ? to_text(*invite) : plain_line(trimmed(text), longest_invite_typed));
    ui.give_focus(name);
    return true;
}

bool wait_for_match(Ui& ui, App& app, WaitingRoom& room, Screen& screen) {
    if (room.update()) ui.redraw();
    for (const std::string& notice : room.take_notices()) ui.warn(notice);
    if (!room.has_match()) return false;
    ui.open(network_match_screen(app, room.release(), *room.view()));
    screen.close();
    return true;
}

void show_ways_to_connect(Ui& ui, Rect room, Party party, std::uint16_t port) {
    const bool hosts = party == Party::host;
    const auto way = [&](std::string_view title, const std::string& advice) {
        label(ui, room.cut_top(24, 4), title, style::strong);
        room.cut_top(paragraph(ui, room, advice, style::note), 18);
    };
    label(ui, room.cut_top(30, 16), hosts ? "Friend cannot connect?" : "What to try", style::large);
    way("Be on the same network", fmt::format("Use the same Wi-Fi or router. {} firewall must let in TCP port {}.",
                                              hosts ? "Your" : "The host's", port));
    way("Forward a port",
        hosts
            ? fmt::format(
                  "On your router, forward TCP port {} to this computer. Then type the router's public address here.",
                  port)
            : fmt::format("The host forwards TCP port {} on their router, and sends an invite with its public address.",
                          port));
    way("Share a VPN",
        hosts ? "Both join one, such as Tailscale or WireGuard. Then choose its address here."
              : "Both join one, such as Tailscale or WireGuard, and the host chooses its address for the invite.");
    way("Rent a server", "Run seedstakes-server on any machine that you can both reach, and host the match on that.");
}

}  // namespace seedstakes
