/* The hexmoot program. */
#include "cli/program/program.h"
#include "platform/process.h"

int main(int count, char **words) {
    words = hm_process_words(&count, words);
    return hm_program_run(count, words);
}
