#include <catch2/catch.hpp>

#include "client/screens/online/join_screen.hpp"
#include "tests/support/network_play.hpp"
#include "tests/support/screens/screen_driver.hpp"
#include "tests/support/sockets.hpp"

namespace seedstakes::testing {

TEST_CASE("Join says what is wrong with an invite, and what to try when nobody answers") {
    const LoopbackPort closed(false);
    const Invite unanswered{{"127.0.0.1", closed.number()}};
    ScreenDriver window([&](App& app, Ui& ui) { ui.open(join_screen(app, unanswered)); }, {.real_time = true});
    window.await("Connecting");
    window.await("What to try");
    window.await("Nothing is listening");
    window.inspect("join-unreachable");

    const ServerProcess server;
    RemotePlayer host(server.invite, unhurried());
    const std::string invite = to_text(host.room());
    window.set_clipboard(invite.substr(0, 90));
    window.click("Paste");
    window.await("cut short");
    window.set_clipboard(to_text(Invite{server.invite.address, {}, server.invite.key}));
    window.click("Paste");
    window.click("Join");
    window.await("No room has this invite");
    window.inspect("join-wrong-code");

    window.set_clipboard("Come and play!\r\n“" + invite.substr(0, 60) + "\r\n" + invite.substr(60) + "”");
    window.click("Paste");
    window.press("Return");
    window.await("Ada");
    CHECK(eventually([&] { return host.look().names.second == "Player 2"; }));
}

}  // namespace seedstakes::testing
