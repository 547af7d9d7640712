/* Memory straight from the system, for the engines' large arrays. */
#pragma once

#include "base/common.h"

/* Addresses for an array that is to grow without moving; NULL if there are not that many. Its first
 * bytes may be used once they have been committed, and are then zero. */
void *machine_reserve(size_t bytes);
bool machine_commit(void *memory, size_t bytes);

/* Both at once. */
void *machine_map(size_t bytes);
void machine_unmap(void *memory, size_t bytes);

/* Asks for huge pages behind a large buffer. It may have no effect. */
void machine_prefer_huge_pages(void *memory, size_t bytes);
