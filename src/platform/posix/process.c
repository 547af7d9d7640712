#include "platform/process.h"

#include <unistd.h>

char **process_begin(char **arguments)
{
    return arguments;
}

long process_id(void)
{
    return (long)getpid();
}

bool standard_error_is_terminal(void)
{
    return isatty(STDERR_FILENO);
}
