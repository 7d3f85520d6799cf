// What the Host, invite and Join screens share.
#pragma once

#include "client/model/waiting_room.hpp"
#include "client/screens/app.hpp"
#include "client/ui/text_field.hpp"

namespace seedstakes {

// The player's name as a table should get it: empty if they have chosen none, so that it follows their seat.
[[nodiscard]] std::string network_name(const Settings& settings);

class NameField {
public:
    explicit NameField(App& app);

    void show(Ui& ui, Rect rect);

    // Saves the name in the settings, and gives network_name().
    [[nodiscard]] std::string commit(Ui& ui);

private:
    App& app_;
    TextField field_;
};

// A field with a Paste button. Gives true when the text has changed.
bool invite_field(Ui& ui, Rect rect, TextField& field, std::string_view name);

inline constexpr std::size_t longest_invite_typed = 1024;  // Code points.

// Looks after the room, and once its match has begun puts that in the place of `screen`. Gives true if it did.
bool wait_for_match(Ui& ui, App& app, WaitingRoom& room, Screen& screen);

// The ways for two machines to reach each other, told to the host or to the guest.
enum class Party { host, guest };
void show_ways_to_connect(Ui& ui, Rect room, Party party, std::uint16_t port);

}  // namespace seedstakes
