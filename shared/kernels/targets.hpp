// The instruction sets for which the kernels are compiled. This comes before any of Highway's headers.
#pragma once

// Vectors are kept in arrays, which scalable ones cannot be, and SSE4 adds no bitwise operation to SSSE3.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSE4)
