/* Lists as Python, JavaScript, Java and C write them. */
#pragma once

#include "base/error.h"

/* The same list as JSON, which the caller must free. What is no list gives text that is no JSON. */
char *literal_as_json(const char *text, Error *error);
