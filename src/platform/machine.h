/* The cores and the memory that this process may use, within any container's limits. */
#pragma once

#include "base/common.h"

int machine_cores(void);
size_t machine_memory(void);
