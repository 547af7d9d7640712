#include "engines/kernel/kernel.h"

#include "base/text.h"

extern const Kernel kernel_portable, kernel_avx2, kernel_avx512, kernel_neon;

static const Kernel *offer_portable(void)
{
    return &kernel_portable;
}

static const Kernel *offer_neon(void)
{
#ifdef __aarch64__
    return &kernel_neon;
#else
    return NULL;
#endif
}

static const Kernel *offer_avx2(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        return &kernel_avx2;
#endif
    return NULL;
}

static const Kernel *offer_avx512(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512vl"))
        return &kernel_avx512;
#endif
    return NULL;
}

/* Slowest first. */
static const struct {
    const char *name;
    const Kernel *(*offer)(void);
} kernels[] = {
    {"portable", offer_portable},
    {"neon", offer_neon},
    {"avx2", offer_avx2},
    {"avx512", offer_avx512},
};

const char *kernel_name(int index)
{
    return index < COUNT(kernels) ? kernels[index].name : NULL;
}

const Kernel *kernel_find(const char *name)
{
    for (int i = 0; i < COUNT(kernels); i++) {
        if (same_name(name, kernels[i].name))
            return kernels[i].offer();
    }
    return NULL;
}

const Kernel *kernel_best(void)
{
    const Kernel *best = NULL;
    for (int i = COUNT(kernels) - 1; !best; i--)
        best = kernels[i].offer();
    return best;
}
