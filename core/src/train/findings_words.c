/* What the studies share: memory, sentences, and the parts of inputs' names. */
#include <stdio.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "train/findings.h"

void *hm_findings_take(HmFindings *findings, int count, size_t size) {
    void *memory = hm_arena_take_zeroed(&findings->memory, (size_t)count + 1, size);
    findings->failed |= !memory;
    return memory;
}

/* The rules' names may hold anything, and a sentence is one line of plain text. */
void hm_findings_say(HmFindings *findings, HmText *sentence) {
    HmText line = {0};
    hm_tidy_words(&line, hm_text_string(sentence));
    findings->failed |= sentence->failed || line.failed;
    if (line.length && !findings->failed) {
        hm_utf8_copy(line.chars, line.length + 1, line.chars);
        findings->failed = json_array_append_new(findings->sentences, json_string(line.chars)) != 0;
    }
    hm_text_free(&line);
    hm_text_free(sentence);
}

const char *hm_list_joint(int index, int count) { return index == 0 ? "" : index == count - 1 ? " and " : ", "; }

static void find_side(HmInputWords *words) {
    static const struct {
        const char *start, *end;
        int side;
        const char *subject; /* or NULL for what lies between */
    } FORMS[] = {
        {"ease of own way ", "", 1, HM_CROSSING_SUBJECT},
        {"ease of the enemy's way ", "", -1, HM_CROSSING_SUBJECT},
        {"on own way ", "", 1, HM_CROSSING_SUBJECT},
        {"on the enemy's way ", "", -1, HM_CROSSING_SUBJECT},
        {"own ", "", 1, NULL},
        {"lead in ", "", 1, NULL},
        {"enemy ", "", -1, NULL},
        {"the best rival's ", "", -1, NULL},
        {"", " for own seat", 1, NULL},
        {"", " for an enemy", -1, NULL},
        {"", "", 0, NULL},
    };
    size_t length = strlen(words->thing);
    for (int i = 0; i < HM_COUNT(FORMS); i++) {
        size_t start = strlen(FORMS[i].start), end = strlen(FORMS[i].end);
        if (start + end > length || strncmp(words->thing, FORMS[i].start, start) != 0 ||
            strcmp(words->thing + length - end, FORMS[i].end) != 0)
            continue;
        words->side = FORMS[i].side;
        hm_utf8_copy(words->subject, length - start - end + 1, words->thing + start);
        const char *better = strcmp(words->subject, "(standing)") == 0 ? "standing" : FORMS[i].subject;
        if (better) hm_utf8_copy(words->subject, sizeof words->subject, better);
        return;
    }
}

bool hm_input_words(const HmModel *model, int row, HmInputWords *words) {
    char name[HM_INPUT_NAME_SIZE];
    if (!hm_input_name(model, row, name)) return false;
    bool is_context = row < model->context_width;
    int blocks = is_context ? HM_CONTEXT_BLOCKS : HM_CANDIDATE_BLOCKS;
    const char *colon =
        row - (is_context ? 0 : model->context_width) < blocks * model->planes.width ? strstr(name, ": ") : NULL;
    snprintf(words->block, sizeof words->block, "%.*s", colon ? (int)(colon - name) : 0, name);
    hm_utf8_copy(words->thing, sizeof words->thing, colon ? colon + strlen(": ") : name);
    find_side(words);
    return true;
}
