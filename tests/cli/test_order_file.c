#include "input/order_file.h"
#include "support/test.h"

/* As "line=order|line=order". */
static void check(const char *bytes, size_t size, const char *wanted) {
    HmOrderFile file = {0};
    HmText text = {0};
    ASSERT_OK(hm_order_file_parse(&file, bytes, size, &test_error));
    for (int i = 0; i < file.lines.count; i++)
        hm_text_format(&text, "%s%d=%s", i ? "|" : "", file.lines.items[i], file.orders[i]);
    ck_assert_str_eq(hm_text_string(&text), wanted);
    hm_text_free(&text);
    hm_order_file_free(&file);
}

#define CHECK(literal, wanted) check(literal, sizeof(literal) - 1, wanted)

TEST(trimmings_come_off_a_line) {
    static const char *const lines[] = {
        "- go B 23",       "* go B 23",        "•\u00a0go B 23",     "1. go B 23",  "12)go B 23",
        "(3)\tgo B 23",    "4 - go B 23",      "> > 1: go B 23",     "\"go B 23\"", "“go B 23”,",
        "go B 23 # north", "go B 23# north",   "**go B 23**",        "[*]go B 23",  "[quote=Ann]go B 23[/quote]",
        "`go B 23`;",      "\x95 go B 23\xA0", "\uFEFF  go B 23.  ", "2.) go B 23",
    };
    for (int i = 0; i < HM_COUNT(lines); i++) check(lines[i], strlen(lines[i]), "1=go B 23");
}

TEST(what_could_be_an_order_is_left_for_the_rules_to_judge) {
    CHECK("0303 0304\n12 go\nb34: 23/32\n1.5 x\ngo a#1\n[north] go\nThanks?",
          "1=0303 0304|2=12 go|3=b34: 23/32|4=1.5 x|5=go a#1|6=[north] go|7=Thanks?");
}

TEST(lines_keep_their_numbers_in_every_encoding) {
    CHECK("a\r\n\r\n# no\r\nb", "1=a|4=b");
    CHECK("a\r>\r```\rb\r", "1=a|4=b");
    CHECK("# no\u2028b", "2=b");
    CHECK("\xFF\xFE"
          "a\0\r\0\n\0b\0",
          "1=a|2=b");
    CHECK("\xFE\xFF\0a\0\n\0b", "1=a|2=b");
    CHECK("a\0\0\0b", "1=a\uFFFD\uFFFD");
    CHECK("", "");
}

TEST(markup_comes_off_a_line) {
    static const char *const lines[] = {
        "||go B 23||",
        "|| go B 23 ||",
        ">!go B 23!<",
        "> >!1. go B 23!<",
        "_go B 23_",
        "__go__ _B_ 23",
        "***go*** B **23**",
        "go `B` 23",
        "```go B 23```",
        "[u]go B 23[/u]",
        "[color=#ff0000]go[/color] [size=150]B[/size] 23",
        "[b:1x2y]go B 23[/b:1x2y][/*:m]",
        "[COLOR=rgb(1, 2, 3)]go B 2[b]3[/b][/COLOR]",
        "<p><b>go</b>&nbsp;B 23</p>",
        "&gt; go B&#32;23&#x200B;",
        "&amp;gt; go B 23",
        "1\\. go B 23\\",
        "\\- \\*\\*go B 23\\*\\*",
        "1 – go B 23",
        "**1.** go B 23",
        "１．ｇｏ\u3000Ｂ ２３。",
        "𝐠𝐨 𝐁 𝟐𝟑",
        "\u2068go B\u2069 2\u00AD3",
        "① go B 23",
        "➡️ go B 23",
        "✅ go “B” 23!",
        "#1 go B 23",
        "#2. go B 23",
        "- **#3:** go B 23 # it's ~~north",
    };
    for (int i = 0; i < HM_COUNT(lines); i++) check(lines[i], strlen(lines[i]), "1=go B 23");
    CHECK("```text\na\n```\n~~~\nb\n~~~\n_c\nd e_", "2=a|5=b|7=c|8=d e");
    CHECK("[list=1][*]a b[*]c[/list]\nd<br>e", "1=a b|1=c|2=d|2=e");
}

TEST(marks_that_mean_something_stay) {
    CHECK("||go 1st_Guard x_ -3||\n_go a\\_b −3_\n“go O’Neil”\ngo 2*3 * 4\ngo a → b\n❌ go\n~~go",
          "1=go 1st_Guard x_ -3|2=go a_b -3|3=go O'Neil|4=go 2*3 * 4|5=go a -> b|6=❌ go|7=~~go");
}

TEST(markup_in_a_comment_is_part_of_it) { CHECK("a #2 <br>b ~~\nc # [*]d\n4 - \ne # ~~", "1=a|2=c|4=e"); }

TEST(what_is_struck_out_is_no_order) {
    CHECK("~~a~~\n1. [s]b[/s]\n<del>c</del> d\ngo ~~1~~ 2\ngo 1~~2~~3\ng\u0336o\u0336", "3=d|4=go 2|5=go 1 3");
    CHECK("~~a\nb\nc~~\nd\n[strike]\ne\n[/strike]", "4=d");
}
