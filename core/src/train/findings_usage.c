/* Kinds of order are counted by the go, and choices by the order. */
#include "train/findings.h"

/* What has been possible less often than this says nothing. */
enum { FEWEST_CHANCES = 8, MOST_LISTED = 8, MOST_CHOICES_TOLD = 2 };

typedef struct {
    int possible, taken;
} Use;

typedef struct {
    Use use;
    int choice_arg; /* or -1 */
    Use *choices;
    int choice_count;
} Kind;

struct HmUsageStudy {
    HmFindings *findings;
    Kind kinds[HM_MAX_ORDER_KINDS];
};

HmUsageStudy *hm_usage_study_new(HmFindings *findings) {
    HmUsageStudy *study = hm_findings_take(findings, 1, sizeof *study);
    if (!study) return NULL;
    study->findings = findings;
    for (int index = 0; index < findings->rules->order_count; index++) {
        const HmOrderKind *declared = &findings->rules->orders[index];
        Kind *kind = &study->kinds[index];
        kind->choice_arg = -1;
        for (int i = declared->arg_count - 1; i >= 0; i--)
            if (declared->args[i].type == HM_ARG_CHOICE && !declared->args[i].directions) kind->choice_arg = i;
        kind->choice_count = kind->choice_arg < 0 ? 0 : declared->args[kind->choice_arg].choices.count;
        kind->choices = hm_findings_take(findings, kind->choice_count, sizeof *kind->choices);
    }
    return study;
}

void hm_usage_study_add_go(HmUsageStudy *study, uint64_t possible_kinds, uint64_t given_kinds) {
    for (int index = 0; index < study->findings->rules->order_count; index++) {
        study->kinds[index].use.possible += (int)((possible_kinds | given_kinds) >> index & 1);
        study->kinds[index].use.taken += (int)(given_kinds >> index & 1);
    }
}

/* The choice that is taken is counted with its order, which it has even if there was no other. */
void hm_usage_study_add_choice(HmUsageStudy *study, const HmCandidates *candidates, int chosen) {
    for (int index = 0; index < study->findings->rules->order_count; index++) {
        Kind *kind = &study->kinds[index];
        if (kind->choice_arg < 0 || candidates->net != study->findings->model->first_net[index] + kind->choice_arg)
            continue;
        for (int i = 0; i < candidates->count; i++)
            if (i != chosen && hm_group_of(&candidates->items[i]) == HM_TAG_VALUE)
                kind->choices[candidates->items[i].value].possible++;
    }
}

void hm_usage_study_add_order(HmUsageStudy *study, const HmOrder *order) {
    Kind *kind = &study->kinds[order->kind];
    if (kind->choice_arg < 0 || kind->choice_arg >= order->count) return;
    kind->choices[order->values[kind->choice_arg]].possible++;
    kind->choices[order->values[kind->choice_arg]].taken++;
}

typedef struct {
    const char *kind, *choice; /* the second may be NULL */
    int percent;
} Item;

/* The highest percentages, in order. */
typedef struct {
    Item items[MOST_LISTED];
    int count, left_out;
} List;

static void add_item(List *list, Item item) {
    int place = list->count;
    list->left_out += list->count == MOST_LISTED;
    list->count += list->count < MOST_LISTED;
    for (; place > 0 && list->items[place - 1].percent < item.percent; place--)
        if (place < MOST_LISTED) list->items[place] = list->items[place - 1];
    if (place < MOST_LISTED) list->items[place] = item;
}

static void sort_use(Use use, Item item, List *used, List *unused) {
    if (use.possible < FEWEST_CHANCES) return;
    item.percent = (100 * use.taken + use.possible - 1) / use.possible;
    add_item(use.taken ? used : unused, item);
}

static void tell_of_list(HmFindings *findings, const char *start, const List *list, const char *end) {
    if (!list->count) return;
    HmText text = {0};
    hm_text_add(&text, start);
    for (int i = 0; i < list->count; i++) {
        const Item *item = &list->items[i];
        hm_text_format(&text, "%s`%s%s%s`", hm_list_joint(i, list->count + (list->left_out > 0)), item->kind,
                       item->choice ? " " : "", item->choice ? item->choice : "");
        if (item->percent) hm_text_format(&text, " %d%%", item->percent);
    }
    if (list->left_out) hm_text_format(&text, " and %d more", list->left_out);
    hm_text_add(&text, end);
    hm_findings_say(findings, &text);
}

static void tell_of_kinds(const HmUsageStudy *study) {
    const HmRules *rules = study->findings->rules;
    List used = {0}, unused = {0}, impossible = {0};
    for (int index = 0; index < rules->order_count; index++) {
        Item item = {.kind = rules->orders[index].name};
        if (rules->orders[index].resigns || rules->orders[index].cancels >= 0) continue;
        sort_use(study->kinds[index].use, item, &used, &unused);
        if (!study->kinds[index].use.possible) add_item(&impossible, item);
    }
    if (used.count > 1 || used.items->percent < 100)
        tell_of_list(study->findings, "Of the goes in which it can, it gives ", &used, ".");
    tell_of_list(study->findings, "It never gives ", &unused, ", though it can.");
    if (used.count) tell_of_list(study->findings, "Its games brought no chance to give ", &impossible, ".");
}

static void tell_of_choices(const HmUsageStudy *study) {
    const HmRules *rules = study->findings->rules;
    List unused = {0};
    for (int index = 0, told = 0; index < rules->order_count; index++) {
        const Kind *kind = &study->kinds[index];
        const HmOrderKind *declared = &rules->orders[index];
        List used = {0};
        for (int i = 0; i < kind->choice_count && kind->use.taken; i++)
            sort_use(kind->choices[i], (Item){declared->name, declared->args[kind->choice_arg].choices.names[i], 0},
                     &used, &unused);
        if (used.count > 1 && told++ < MOST_CHOICES_TOLD)
            tell_of_list(study->findings, "Of the times that each is on offer, it chooses ", &used, ".");
    }
    tell_of_list(study->findings, "It never chooses ", &unused, ".");
}

void hm_usage_study_tell(HmUsageStudy *study) {
    tell_of_kinds(study);
    tell_of_choices(study);
}
