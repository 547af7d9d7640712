/* An archive is opened by its name, so each input goes by way of a file in the working folder. */
#include "formats/load.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    FILE *file = fopen("fuzzed.zip", "wb");
    if (!file || fwrite(bytes, 1, length, file) != length || fclose(file) != 0)
        abort();
    Loaded loaded;
    Error error;
    if (load_file("fuzzed.zip", &(LoadOptions){.memory = 64 * MEGABYTE}, &loaded, &error))
        world_release(&loaded.world);
    return 0;
}
