// Every format that search.sqlite has had.
#pragma once

#include "shared/database/schema.hpp"

namespace seedstakes::rulesearch {

[[nodiscard]] Schema search_schema();

}  // namespace seedstakes::rulesearch
