/* Memory straight from the system, for the engines' large arrays. */
#pragma once

#include "base/common.h"

/* Zeroed memory that costs nothing until it is touched, so that a large array can grow without
 * moving. NULL if there are not that many addresses. */
void *machine_map(size_t bytes);
void machine_unmap(void *memory, size_t bytes);

/* Asks for huge pages behind a large buffer. It may have no effect. */
void machine_prefer_huge_pages(void *memory, size_t bytes);
