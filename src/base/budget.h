/* An allowance of memory that several owners draw on. */
#pragma once

#include "base/error.h"

typedef struct {
    size_t limit, used;
    size_t enough; /* Unless it is 0, an owner should do without more than this if it can. */
    size_t stated; /* The figure that the user knows it by, of which the limit may be a part. */
} Budget;

static inline size_t budget_left(const Budget *budget)
{
    return budget->limit > budget->used ? budget->limit - budget->used : 0;
}

/* Always false. */
static inline bool budget_refuse(const Budget *budget, Error *error)
{
    return FAIL(error, "out of memory: the pattern needs more than the %zu MB that it may use",
                budget->stated / MEGABYTE);
}

static inline bool budget_take(Budget *budget, size_t bytes, Error *error)
{
    if (bytes > budget_left(budget))
        return budget_refuse(budget, error);
    budget->used += bytes;
    return true;
}
