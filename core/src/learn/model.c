#include "learn/model.h"

#include <stdio.h>
#include <stdlib.h>

#include "learn/kernels.h"
#include "private/place_state.h"

enum { JUDGE_LANES = HM_MOST_LANES, CHOOSER_LANES = 16, MOST_TAGGED_CHOICES = 64 };

_Static_assert(HM_EXTRAS % HM_CHUNK == 0, "the extras fill whole chunks");

static bool list_kinds(HmModel *model, const HmRules *rules) {
    if (rules->unit_kind == HM_NO_FIELD) return true;
    const HmChoices *kinds = &rules->fields[rules->unit_kind].choices;
    const char **names = hm_arena_take(&model->memory, (size_t)kinds->count + 1, sizeof *names);
    for (int kind = 0; names && kind < kinds->count; kind++) {
        names[kind] = hm_arena_copy_string(&model->memory, kinds->names[kind]);
        if (!names[kind]) return false;
    }
    model->kinds = (HmChoices){names, kinds->count};
    return names != NULL;
}

HmModel *hm_model_new(const HmRules *rules) {
    HmModel *model = calloc(1, sizeof *model);
    if (model && hm_planes_list(&model->planes, rules, &model->memory) &&
        hm_globals_list(&model->globals, rules, &model->memory) && list_kinds(model, rules))
        return model;
    hm_model_free(model);
    return NULL;
}

void hm_model_free(HmModel *model) {
    if (model) hm_arena_free(&model->memory);
    free(model);
}

static const char *join(HmModel *model, const char *first, const char *second) {
    char name[HM_INPUT_NAME_SIZE];
    snprintf(name, sizeof name, "%s %s", first, second);
    return hm_arena_copy_string(&model->memory, name);
}

static bool add_net(HmModel *model, const char *name, int choice_arg, HmChoices choices) {
    static const char *const JUDGE_TAGS[] = {"own place", "enemy place", "whole game"};
    static const char *const TAGS[HM_TAG_CHOICES] = {"value", "stop", "decline"};
    bool is_judge = model->net_count == HM_NET_JUDGE;
    int fixed = is_judge ? HM_COUNT(JUDGE_TAGS) : HM_TAG_CHOICES;
    HmNet *net = &model->nets[model->net_count++];
    *net = (HmNet){name, is_judge ? JUDGE_LANES : CHOOSER_LANES, choice_arg, .first = model->weight_count};
    net->tag_count = fixed + (choices.count < MOST_TAGGED_CHOICES ? choices.count : MOST_TAGGED_CHOICES);
    net->size = net->lanes * hm_tag_row(model, net->tag_count);
    model->weight_count += net->size;
    net->tags = hm_arena_take(&model->memory, (size_t)net->tag_count, sizeof *net->tags);
    for (int i = 0; net->tags && i < net->tag_count && i - fixed < choices.count; i++) {
        net->tags[i] = i >= fixed ? join(model, "choice", choices.names[i - fixed])
                       : is_judge ? JUDGE_TAGS[i]
                                  : TAGS[i];
        if (!net->tags[i]) return false;
    }
    return name && net->tags;
}

/* An order without arguments has a network too, which decides whether to give it. */
static bool add_nets_of(HmModel *model, const HmOrderKind *kind) {
    const HmChoices *choices = &(HmChoices){0};
    int choice_arg = -1;
    for (int i = 0; i < kind->arg_count; i++) {
        if (kind->args[i].choices.count && !kind->args[i].directions) {
            choice_arg = i;
            choices = &kind->args[i].choices;
        }
        if (!add_net(model, join(model, kind->name, kind->args[i].name), choice_arg, *choices)) return false;
    }
    return kind->arg_count > 0 || add_net(model, hm_arena_copy_string(&model->memory, kind->name), -1, (HmChoices){0});
}

/* Patterns and crossings are of who holds hexes, and in some games all that is held is sides and corners. */
static bool holds_hexes(const HmModel *model, const HmRules *rules) {
    return !hm_has_places(rules) || rules->has_units || model->planes.place[HM_PLANE_HEXES] != HM_NO_PLANE;
}

bool hm_model_lay_out(HmModel *model, const HmRules *rules) {
    const char *kinds[HM_MAX_ORDER_KINDS];
    for (int phase = 0; phase < rules->phase_count && !model->patterns.count && holds_hexes(model, rules); phase++)
        if (hm_phase_is_short(&rules->phases[phase])) hm_patterns_list(&model->patterns);
    model->has_crossings = model->patterns.count && !rules->has_units;
    model->context_width = HM_CONTEXT_BLOCKS * model->planes.width + HM_CHUNK + model->globals.width;
    model->candidate_width = HM_CANDIDATE_BLOCKS * model->planes.width + HM_EXTRAS;

    for (int kind = 0; kind < rules->order_count; kind++) kinds[kind] = rules->orders[kind].name;
    model->nets = hm_arena_take(&model->memory, 2 + (size_t)rules->order_count * HM_MAX_ARGS, sizeof *model->nets);
    bool ok = model->nets && add_net(model, "(judge)", -1, (HmChoices){0}) &&
              add_net(model, "(kinds)", -1, (HmChoices){kinds, rules->order_count});
    for (int kind = 0; ok && kind < rules->order_count; kind++) {
        model->first_net[kind] = model->net_count;
        ok = add_nets_of(model, &rules->orders[kind]);
    }
    model->first_lead = model->weight_count;
    model->weight_count += HM_CHUNK;
    return ok;
}

static bool name_plane(const HmPlanes *planes, const char *const *blocks, int row, char *name) {
    int plane = row % planes->width;
    if (plane >= planes->count) return false;
    snprintf(name, HM_INPUT_NAME_SIZE, "%s: %s", blocks[row / planes->width], planes->names[planes->used[plane]]);
    return true;
}

static bool name_crossing(const char *what, int index, char *name) {
    snprintf(name, HM_INPUT_NAME_SIZE, "%s %s way %s, for %s", what, index / 2 % 2 ? "the enemy's" : "own",
             index % 2 ? "across" : "down", index < HM_CROSSINGS ? "seat 1" : "other seats");
    return index < 2 * HM_CROSSINGS;
}

static bool name_context(const HmModel *model, int row, char *name) {
    static const char *const BLOCKS[HM_CONTEXT_BLOCKS] = {"total", "lead", "at the origin", "around the origin"};
    int past_blocks = row - HM_CONTEXT_BLOCKS * model->planes.width, global = past_blocks - HM_CHUNK;
    if (past_blocks < 0) return name_plane(&model->planes, BLOCKS, row, name);
    if (global < 0) return name_crossing("ease of", past_blocks, name);
    if (global < model->globals.count) snprintf(name, HM_INPUT_NAME_SIZE, "%s", model->globals.items[global].name);
    return global < model->globals.count;
}

static bool name_candidate(const HmModel *model, int row, char *name) {
    static const char *const BLOCKS[HM_CANDIDATE_BLOCKS] = {"here", "adjacent", "two away",
                                                            "near", "towards",  "balance"};
    static const char *const EXTRAS[HM_EXTRA_BEARINGS] = {"a long step",
                                                          "far from the origin",
                                                          "a place named before",
                                                          "a long list",
                                                          "steps to spare",
                                                          "the centre",
                                                          "a large number",
                                                          "a large share of the most allowed",
                                                          "the least allowed",
                                                          "the most allowed",
                                                          "an ally",
                                                          "a mighty player"};
    int extra = row - HM_CANDIDATE_BLOCKS * model->planes.width, bearing = extra - HM_EXTRA_BEARINGS;
    if (extra < 0) return name_plane(&model->planes, BLOCKS, row, name);
    if (extra >= HM_EXTRA_CROSSINGS) return name_crossing("on", extra - HM_EXTRA_CROSSINGS, name);
    if (bearing < 0) snprintf(name, HM_INPUT_NAME_SIZE, "%s", EXTRAS[extra]);
    if (bearing >= 0)
        snprintf(name, HM_INPUT_NAME_SIZE, "the %s, for seat %d", bearing % 2 ? "bottom" : "right", 1 + bearing / 2);
    return true;
}

bool hm_input_name(const HmModel *model, int row, char name[HM_INPUT_NAME_SIZE]) {
    if (row < model->context_width) return name_context(model, row, name);
    if (row < hm_dense_rows(model)) return name_candidate(model, row - model->context_width, name);
    hm_pattern_name(&model->patterns, row - hm_dense_rows(model), name);
    return true;
}
