/* Which way browsers reach a server, and what it tells its host about that. */
#include <string.h>

#include "host/page.h"
#include "online/server/server_state.h"

static HmWebWay choose_way(const HmWebOptions *options, bool is_loopback) {
    if (options->certificate) return HM_WEB_CERTIFICATE;
    if (hm_web_url_exists(&options->public_url)) return HM_WEB_PROXY;
    if (options->allows_plain_http) return HM_WEB_PLAIN;
    return is_loopback ? HM_WEB_LOOPBACK : HM_WEB_OFF;
}

static HmWebUrl choose_url(const HmServerContext *context, HmWebWay way) {
    if (way == HM_WEB_OFF || hm_web_url_exists(&context->options.web.public_url))
        return context->options.web.public_url;
    return (HmWebUrl){.is_secure = way == HM_WEB_CERTIFICATE,
                      .address = way == HM_WEB_LOOPBACK ? context->endpoint.listening : context->endpoint.address,
                      .path = "/"};
}

static void read_page(HmServer *server) {
    HmServerFacts *facts = &server->facts;
    HmText folder = {0};
    facts->has_page = hm_page_find(server->context.host, &folder, &facts->page_failure) &&
                      hm_page_files_read(&server->root.files, hm_text_string(&folder), &facts->page_failure);
    hm_text_free(&folder);
}

bool hm_browsers_open(HmServer *server, HmError *error) {
    HmServerContext *context = &server->context;
    HmServerFacts *facts = &server->facts;
    facts->web_way = choose_way(&context->options.web, facts->is_loopback);
    facts->web_url = server->root.url = context->endpoint.web = choose_url(context, facts->web_way);
    context->endpoint.is_plain_http = facts->web_way == HM_WEB_PLAIN;
    server->root.has_certificate = facts->web_way == HM_WEB_CERTIFICATE;
    read_page(server);
    return facts->web_way != HM_WEB_CERTIFICATE ||
           hm_certificate_open(&server->certificate, context, server->tls, error);
}

void hm_browsers_close(HmServer *server) {
    hm_certificate_close(&server->certificate);
    hm_page_files_free(&server->root.files);
}

bool hm_browsers_may_be_plain(const HmServer *server, const HmAddress *reached_at) {
    HmWebWay way = server->facts.web_way;
    if (way == HM_WEB_CERTIFICATE) return false;
    return server->context.options.web.allows_plain_http || (way != HM_WEB_OFF && hm_address_is_loopback(reached_at));
}

const char *hm_web_way_name(HmWebWay way) {
    static const char *const names[] = {"off", "loopback", "plain", "certificate", "proxy"};
    return names[way];
}

const char *hm_web_way_text(const HmServerFacts *facts) {
    switch (facts->web_way) {
    case HM_WEB_LOOPBACK: return "plain HTTP, unencrypted, on this computer only";
    case HM_WEB_PLAIN: return "plain HTTP, unencrypted: whoever can watch the network can read the links and the game";
    case HM_WEB_CERTIFICATE: return "HTTPS, with your certificate";
    case HM_WEB_PROXY:
        return facts->web_url.is_secure ? "HTTPS, through your reverse proxy"
                                        : "plain HTTP, unencrypted, through your reverse proxy";
    default: return "not let in";
    }
}
