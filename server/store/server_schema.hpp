// Every format that the server's database has had.
#pragma once

#include "shared/database/schema.hpp"

namespace seedstakes {

[[nodiscard]] Schema server_schema();

}  // namespace seedstakes
