/* The files at the top of a site, which lead a browser to its content. */
#include <string.h>

#include "export/parts.h"
#include "hexmoot/json.h"
#include "text/html.h"

#define COLOUR "#19222d"

/* A file host sends no policy, so the page carries its own. */
#define POLICY                                                                                                         \
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; style-src 'self'; "                  \
    "img-src 'self' data: blob:; font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'self'; "          \
    "form-action 'none'"

static bool refuse_page(const char *part, HmError *error) {
    return hm_refuse(error, "the built page has no %s: run scripts/build-web", part);
}

/* The page's own, with more in its head in place of its title. Whatever names a file has to come after that. */
static bool add_index(HmSite *site, const char *content, HmError *error) {
    const HmFile *page = hm_package_file(site->content, "index.html");
    const char *title = page ? strstr(page->bytes, "<title>") : NULL;
    const char *rest = title ? strstr(title, "</title>") : NULL;
    if (!rest) return refuse_page("index.html with a title", error);
    HmText html = {0};
    hm_text_append(&html, page->bytes, (size_t)(title - page->bytes));
    hm_text_format(&html,
                   "<meta name=\"generator\" content=\"" HM_SITE_MARK "\">\n"
                   "    <meta http-equiv=\"Content-Security-Policy\" content=\"" POLICY "\">\n"
                   "    <base href=\"%s/\">\n"
                   "    <link rel=\"manifest\" href=\"../manifest.webmanifest\">\n"
                   "    <link rel=\"apple-touch-icon\" href=\"icon-180.png\">\n",
                   content);
    hm_html(&html, "    <title>", site->name, rest);
    return hm_site_add_text(site->entry, "index.html", &html, error);
}

static json_t *icon(const char *content, const char *file, const char *sizes, const char *purpose) {
    return json_pack("{ss++ ss ss ss}", "src", content, "/", file, "sizes", sizes, "type", "image/png", "purpose",
                     purpose);
}

static bool add_manifest(HmSite *site, const char *content, HmError *error) {
    json_t *manifest = json_pack(
        "{ss ss ss ss ss ss ss ss s[ooo]}", "generator", HM_SITE_MARK, "name", site->name, "short_name", site->name,
        "start_url", "./", "scope", "./", "display", "standalone", "background_color", COLOUR, "theme_color", COLOUR,
        "icons", icon(content, "icon-192.png", "192x192", "any"), icon(content, "icon-512.png", "512x512", "any"),
        icon(content, "icon-maskable.png", "512x512", "maskable"));
    HmText text = {0};
    hm_text_add_json(&text, manifest, JSON_INDENT(2));
    json_decref(manifest);
    return hm_site_add_text(site->entry, "manifest.webmanifest", &text, error);
}

/* A service worker covers only the folder that it is in, so the page's is copied to the top. */
static bool add_service_worker(HmSite *site, const char *content, HmError *error) {
    const HmFile *source = hm_package_file(site->content, "service_worker.js");
    if (!source) return refuse_page("service_worker.js", error);
    json_t *files = json_array();
    HmText script = {0};
    for (int i = 0; i < site->content->file_count; i++)
        script.failed |= json_array_append_new(files, json_string(site->content->files[i].name)) != 0;
    hm_text_format(&script, "// " HM_SITE_MARK "\nself.CONTENT = \"%s\";\nself.FILES = ", content);
    hm_text_add_json(&script, files, JSON_COMPACT);
    hm_text_format(&script, ";\n\n%s", source->bytes);
    json_decref(files);
    return hm_site_add_text(site->entry, "service-worker.js", &script, error);
}

bool hm_site_make_entry(HmSite *site, HmError *error) {
    HmContentName content = hm_site_content_name(site->content);
    return add_index(site, content.text, error) && add_manifest(site, content.text, error) &&
           add_service_worker(site, content.text, error);
}
