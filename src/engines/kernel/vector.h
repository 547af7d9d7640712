/* A vector of cells, one to a bit, for the instruction set being compiled.
 *
 * The build defines KERNEL_AVX512, KERNEL_AVX2, KERNEL_NEON or KERNEL_PORTABLE. The including file
 * defines Word, the type of a lane, and VECTOR_BYTES. */
#pragma once

#include <stdint.h>
#include <string.h>

#if defined(KERNEL_AVX512)
#include <immintrin.h>
#elif defined(KERNEL_NEON) && VECTOR_BYTES == 16
#include <arm_neon.h>
#define NEON_VECTORS
#endif

typedef Word Vector __attribute__((vector_size(VECTOR_BYTES)));
enum { LANES = VECTOR_BYTES / sizeof(Word) };

#define INLINE static inline __attribute__((always_inline))

/* Any function of three bits, in one instruction. Bit 4a + 2b + c of `table` is the result. */
#if defined(KERNEL_AVX512) && VECTOR_BYTES == 64
#define TERNARY(table, a, b, c)                                                                    \
    ((Vector)_mm512_ternarylogic_epi64((__m512i)(a), (__m512i)(b), (__m512i)(c), table))
#elif defined(KERNEL_AVX512)
#define TERNARY(table, a, b, c)                                                                    \
    ((Vector)_mm256_ternarylogic_epi64((__m256i)(a), (__m256i)(b), (__m256i)(c), table))
#endif

INLINE Vector load(const Word *words)
{
    Vector vector;
    memcpy(&vector, words, sizeof vector);
    return vector;
}

INLINE void store(Word *words, Vector vector)
{
    memcpy(words, &vector, sizeof vector);
}

/* In every lane. */
INLINE Vector broadcast(Word word)
{
    return (Vector){0} + word;
}

/* In each place, `condition ? yes : no`. */
INLINE Vector choose(Vector condition, Vector yes, Vector no)
{
#if defined(KERNEL_AVX512)
    return TERNARY(0xCA, condition, yes, no);
#elif defined(NEON_VECTORS)
    return vbslq_u64(condition, yes, no);
#else
    return no ^ (condition & (yes ^ no));
#endif
}

/* `bits`, reversed in the places where both `a` and `b` are set. */
INLINE Vector toggle(Vector bits, Vector a, Vector b)
{
#if defined(KERNEL_AVX512)
    return TERNARY(0x78, bits, a, b);
#else
    return bits ^ (a & b);
#endif
}
