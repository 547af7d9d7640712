/* Which of a grid's symbols stands for the live cells. */
#pragma once

#include "formats/layout.h"

/* 0 if either could. It warns if the other is less likely, but possible. */
Symbol live_symbol_of(const Sheet *sheet, const Layout *layout, Draft *draft);
