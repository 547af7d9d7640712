/* A vector of cells, one to a bit, for the instruction set being compiled. The build defines
 * KERNEL_AVX512, KERNEL_AVX2, KERNEL_NEON or KERNEL_PORTABLE. */
#pragma once

#include <stdint.h>
#include <string.h>

#if defined(KERNEL_AVX512)
#include <immintrin.h>
enum { LANES = 8 };
#elif defined(KERNEL_AVX2)
enum { LANES = 4 };
#elif defined(KERNEL_NEON)
#include <arm_neon.h>
enum { LANES = 2 };
#else
enum { LANES = 2 };
#endif

typedef uint64_t Vector __attribute__((vector_size(LANES * sizeof(uint64_t))));

#define INLINE static inline __attribute__((always_inline))

#ifdef KERNEL_AVX512
/* Any function of three bits, in one instruction. Bit 4a + 2b + c of `table` is the result. */
#define TERNARY(table, a, b, c)                                                                    \
    ((Vector)_mm512_ternarylogic_epi64((__m512i)(a), (__m512i)(b), (__m512i)(c), table))
#endif

INLINE Vector load(const uint64_t *words)
{
    Vector vector;
    memcpy(&vector, words, sizeof vector);
    return vector;
}

INLINE void store(uint64_t *words, Vector vector)
{
    memcpy(words, &vector, sizeof vector);
}

/* In each place, the bit that comes just before it in memory. */
INLINE Vector load_previous_bits(const uint64_t *words)
{
#ifdef KERNEL_NEON
    return vsliq_n_u64(load(words - 1) >> 63, load(words), 1);
#else
    return load(words) << 1 | load(words - 1) >> 63;
#endif
}

/* In each place, the bit that comes just after it. */
INLINE Vector load_next_bits(const uint64_t *words)
{
#ifdef KERNEL_NEON
    return vsliq_n_u64(load(words) >> 1, load(words + 1), 63);
#else
    return load(words) >> 1 | load(words + 1) << 63;
#endif
}

/* In each place, `condition ? yes : no`. */
INLINE Vector choose(Vector condition, Vector yes, Vector no)
{
#if defined(KERNEL_AVX512)
    return TERNARY(0xCA, condition, yes, no);
#elif defined(KERNEL_NEON)
    return vbslq_u64(condition, yes, no);
#else
    return no ^ (condition & (yes ^ no));
#endif
}
