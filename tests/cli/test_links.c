/* The manual holds together: every relative link, anchor and picture resolves, every picture is shown somewhere, and
 * the README leads to every page. */
#include <ctype.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "hexmoot/buffer.h"
#include "support/test.h"

/* Steps to the next line that is not in a code block. */
static const char *next_line(const char *line) {
    for (bool in_block = false; (line = strchr(line, '\n'));) {
        bool is_fence = strncmp(line + 1 + strspn(line + 1, " "), "```", 3) == 0;
        line++;
        in_block ^= is_fence;
        if (!is_fence && !in_block) break;
    }
    return line;
}

/* A heading's anchor is in lower case, with a hyphen for each space, and without punctuation. */
static bool is_anchor_of(const char *heading, const char *anchor) {
    for (heading += strspn(heading, "# "); *heading && *heading != '\n'; heading++) {
        int letter = *heading == ' ' ? '-' : tolower((unsigned char)*heading);
        if ((isalnum(letter) || letter == '-' || letter == '_') && *anchor++ != letter) return false;
    }
    return !*anchor;
}

static bool has_anchor(const char *page, const char *anchor) {
    for (const char *line = test_read(page); line; line = next_line(line)) {
        if (*line == '#' && is_anchor_of(line, anchor)) return true;
    }
    return false;
}

/* `reached` gains a line with the real path of the link's file. */
static bool resolves(const char *page, const char *link, HmText *reached) {
    const char *slash = strrchr(page, '/'), *anchor = strchr(link, '#');
    char path[PATH_MAX], real[PATH_MAX];
    (void)snprintf(path, sizeof path, "%.*s%.*s", slash ? (int)(slash + 1 - page) : 0, page, (int)strcspn(link, "#"),
                   link);
    if (!realpath(anchor == link ? page : path, real)) return false;
    hm_text_format(reached, "%s\n", real);
    return !anchor || has_anchor(real, anchor + 1);
}

static void check_links(const char *page, HmText *reached, HmText *faults) {
    for (const char *line = test_read(page); line; line = next_line(line)) {
        bool in_code = false;
        for (const char *at = line; *at && *at != '\n'; at++) {
            char link[256];
            in_code ^= *at == '`';
            const char *opening = *at == '<' ? "<img src=\"" : "](";
            if (in_code || strncmp(at, opening, strlen(opening)) != 0) continue;
            const char *start = at + strlen(opening);
            (void)snprintf(link, sizeof link, "%.*s", (int)strcspn(start, ") \n\""), start);
            if (!strstr(link, "://") && !resolves(page, link, reached))
                hm_text_format(faults, "%s: %s leads nowhere\n", page, link);
        }
    }
}

static void check_reached(const char *pattern, const HmText *reached, const char *fault, HmText *faults) {
    glob_t files;
    ck_assert_int_eq(glob(pattern, GLOB_BRACE, NULL, &files), 0);
    for (char **file = files.gl_pathv; *file; file++) {
        char real[PATH_MAX], line[PATH_MAX + 1];
        ck_assert_msg(realpath(*file, real), "%s leads nowhere", *file);
        (void)snprintf(line, sizeof line, "%s\n", real);
        if (!strstr(hm_text_string(reached), line)) hm_text_format(faults, "%s %s\n", *file, fault);
    }
    globfree(&files);
}

static void assert_faults(const char *root, const char *expected) {
    static const char every_page[] = "docs/{*,*/*}.md";
    HmText reached = {0}, faults = {0};
    glob_t pages;
    ck_assert_int_eq(chdir(root), 0);
    check_links("README.md", &reached, &faults);
    check_reached(every_page, &reached, "is not in the README", &faults);
    ck_assert_int_eq(glob(every_page, GLOB_BRACE, NULL, &pages), 0);
    for (char **page = pages.gl_pathv; *page; page++) check_links(*page, &reached, &faults);
    globfree(&pages);
    check_reached("docs/images/*", &reached, "is not shown", &faults);
    ck_assert_str_eq(hm_text_string(&faults), expected);
    hm_text_free(&reached);
    hm_text_free(&faults);
}

TEST(the_manual_holds_together) { assert_faults(TEST_SOURCE_DIR, ""); }

TEST(each_kind_of_fault_is_found) {
    test_write("README.md", "[a](docs/a.md#hmgame-and-more) [b](docs/b.md) [web](https://example.org) `t[1](x)`");
    test_write("docs/a.md", "# `hm.Game`, and more\n"
                            "```\n# Comment\nt[1](x)\n```\n"
                            "![shown](images/shown.png) [up](../README.md) [here](#comment) [short](a.md#hmgame)\n");
    test_write("docs/games/lost.md", "![gone](../images/gone.png)");
    test_write("docs/images/shown.png", "");
    test_write("docs/images/spare.png", "");
    assert_faults(test_path(""), "README.md: docs/b.md leads nowhere\n"
                                 "docs/games/lost.md is not in the README\n"
                                 "docs/a.md: #comment leads nowhere\n"
                                 "docs/a.md: a.md#hmgame leads nowhere\n"
                                 "docs/games/lost.md: ../images/gone.png leads nowhere\n"
                                 "docs/images/spare.png is not shown\n");
}
