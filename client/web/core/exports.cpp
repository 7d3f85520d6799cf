// All that the page may ask of the core. After any call but the first it asks for a frame.
#include "client/web/core/browser.hpp"
#include "client/web/core/page.hpp"

#ifdef __wasm__
#define FOR_PAGE(name) [[clang::export_name(#name)]]
#else
#define FOR_PAGE(name)
#endif

namespace seedstakes::web {
namespace {

Page& the_page() {
    static Page page;
    return page;
}

std::string take_parcel() {
    return std::exchange(browser::parcel(), {});
}

}  // namespace

FOR_PAGE(core_parcel) char* core_parcel(std::size_t size) {
    browser::parcel().resize(size);
    return browser::parcel().data();
}

// The parcel is the page's address.
FOR_PAGE(core_open) void core_open() {
    the_page().open(take_parcel());
}

// The parcel is a control's name, a line break, and its value.
FOR_PAGE(core_use) void core_use() {
    const std::string use = take_parcel();
    const std::size_t end = use.find('\n');
    the_page().use(use.substr(0, end), use.substr(end + 1));
}

FOR_PAGE(core_socket_opened) void core_socket_opened() {
    if (SocketLink* link = the_page().link()) link->on_opened();
}

// The parcel is the message.
FOR_PAGE(core_socket_received) void core_socket_received() {
    if (SocketLink* link = the_page().link()) link->on_message(take_parcel());
}

FOR_PAGE(core_socket_closed) void core_socket_closed() {
    if (SocketLink* link = the_page().link()) link->on_closed();
}

FOR_PAGE(core_wake) void core_wake() {
    if (SocketLink* link = the_page().link()) link->wake();
}

// Gives whether the very next frame is wanted. Otherwise a few a second will do.
FOR_PAGE(core_frame) bool core_frame() {
    return the_page().frame();
}

}  // namespace seedstakes::web
