/* The chat's file is JSON Lines. A line that cannot be read, such as a torn one, is passed over. */
#include "online/server/chat.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "online/protocol.h"
#include "private/output.h"
#include "user_files/saves.h"

#define LINE "{si si si si sI sI sI ss}"

enum { MOST_KEPT = 1000, MOST_BYTES_A_SPEAKER = 4 << 20 };

static size_t *bytes_of_speaker(HmChat *chat, const HmChatLine *chat_line) {
    struct HmChatUsage *usage =
        &chat->usage[chat_line->from >= 1 && chat_line->from <= HM_MAX_SEATS ? chat_line->from : 0];
    if (usage->newcomers != chat_line->from_newcomers)
        *usage = (struct HmChatUsage){.newcomers = chat_line->from_newcomers};
    return &usage->bytes;
}

/* Makes room for a line of the spectators', or else of the players'. */
static void forget_oldest(HmChat *chat, bool of_spectators) {
    if ((of_spectators ? chat->spectators_lines : chat->count - chat->spectators_lines) < MOST_KEPT) return;
    HmChatLine *oldest = chat->latest;
    while ((oldest->from == HM_PUBLIC) != of_spectators) oldest++;
    free(oldest->text);
    memmove(oldest, oldest + 1, (size_t)(chat->latest + --chat->count - oldest) * sizeof *oldest);
    chat->spectators_lines -= of_spectators;
}

static int number_spectator(HmChat *chat, json_int_t sender) {
    for (int i = chat->count - 1; i >= 0; i--)
        if (chat->latest[i].from == HM_PUBLIC && chat->latest[i].sender == sender) return chat->latest[i].spectator;
    return ++chat->spectators_ever;
}

static bool keep(HmChat *chat, HmChatLine chat_line, size_t line_bytes, HmError *error) {
    bool is_spectator = chat_line.from == HM_PUBLIC;
    *bytes_of_speaker(chat, &chat_line) += line_bytes;
    if (is_spectator) chat_line.spectator = number_spectator(chat, chat_line.sender);
    forget_oldest(chat, is_spectator);
    if (!hm_grow(&chat->latest, &chat->capacity, chat->count + 1, sizeof chat_line)) return hm_out_of_memory(error);
    chat_line.text = strdup(chat_line.text);
    if (!chat_line.text) return hm_out_of_memory(error);
    chat_line.number = chat->lines_ever++;
    chat->spectators_lines += is_spectator;
    chat->latest[chat->count++] = chat_line;
    return true;
}

static bool take_line(void *chat, const char *bytes, size_t size, HmError *error) {
    HmChatLine it = {0};
    json_t *line = hm_message_parse(bytes, size, error);
    hm_utf8_copy(it.from_name, sizeof it.from_name, hm_message_text(line, "from_name"));
    hm_utf8_copy(it.to_name, sizeof it.to_name, hm_message_text(line, "to_name"));
    bool ok = json_unpack(line, LINE, "from", &it.from, "to", &it.to, "from_newcomers", &it.from_newcomers,
                          "to_newcomers", &it.to_newcomers, "time", &it.time, "sender", &it.sender, "serial",
                          &it.serial, "text", &it.text) != 0 ||
              keep(chat, it, size + 1, error);
    json_decref(line);
    return ok;
}

static bool read_lines(HmChat *chat, HmError *error) {
    HmFramer framer = {.limit = HM_MAX_SERVER_MESSAGE};
    HmFileFacts facts;
    char chunk[4096];
    bool ok = true;
    for (size_t at = 0, size; ok && hm_fs_read(&chat->file, at, chunk, sizeof chunk, &size) && size > 0; at += size)
        ok = hm_framer_feed(&framer, chunk, size, take_line, chat, error);
    if (ok && framer.partial.length)
        ok = (hm_fs_handle_facts(&chat->file, &facts) &&
              hm_fs_truncate(&chat->file, (size_t)facts.size - framer.partial.length)) ||
             hm_fail(error, HM_ERROR_SYSTEM, "cannot mend the chat's file: %s", strerror(errno));
    hm_text_free(&framer.partial);
    return ok;
}

static bool open_file(HmChat *chat, const char *path, const char *game_path, HmError *error) {
    HmOutputOptions options = {.is_private = true, .is_new = true, .owned_as = game_path};
    if (!hm_output_write(path, "", 0, options, error) && !hm_fs_exists(path)) return false;
    if (!hm_output_check(path, (HmOutputOptions){.is_private = true}, error)) return false;
    return hm_fs_open(&chat->file, path, HM_ACCESS_UPDATE) ||
           hm_refuse(error, "cannot write %s: %s", path, strerror(errno));
}

bool hm_chat_open(HmChat *chat, const char *game_path, HmError *error) {
    HmText path = {0};
    hm_text_format(&path, "%s" HM_CHAT_SUFFIX, game_path);
    *chat = (HmChat){0};
    bool ok = path.failed ? hm_out_of_memory(error) : open_file(chat, path.chars, game_path, error);
    hm_text_free(&path);
    if (ok && !hm_fs_lock(&chat->file, HM_LOCK_EXCLUSIVE_NOW))
        return hm_refuse(error, "%s is being served already: 'hexmoot invite' prints its links", game_path);
    return ok && read_lines(chat, error);
}

void hm_chat_close(HmChat *chat) {
    hm_fs_close(&chat->file);
    for (int i = 0; i < chat->count; i++) free(chat->latest[i].text);
    free(chat->latest);
}

bool hm_chat_has(const HmChat *chat, const HmChatLine *chat_line) {
    for (int i = chat->count - 1; i >= 0; i--)
        if (chat->latest[i].from == chat_line->from && chat->latest[i].sender == chat_line->sender)
            return chat->latest[i].serial >= chat_line->serial;
    return false;
}

static bool append(const HmFileHandle *file, const HmText *line, HmError *error) {
    HmFileFacts before;
    bool is_measured = hm_fs_handle_facts(file, &before);
    if (is_measured && hm_fs_write(file, (size_t)before.size, line->chars, line->length)) return true;
    hm_fail(error, HM_ERROR_SYSTEM, "cannot write the chat's file: %s", strerror(errno));
    return is_measured && !hm_fs_truncate(file, (size_t)before.size) && hm_error_append(error, ", nor mend it");
}

bool hm_chat_add(HmChat *chat, const HmChatLine *chat_line, HmError *error) {
    if (*bytes_of_speaker(chat, chat_line) >= MOST_BYTES_A_SPEAKER)
        return hm_refuse(error, "%s chat is past the limit of 4 MiB in a game",
                         chat_line->from ? "your" : "the spectators'");
    json_t *line =
        json_pack(LINE, "from", chat_line->from, "to", chat_line->to, "from_newcomers", chat_line->from_newcomers,
                  "to_newcomers", chat_line->to_newcomers, "time", chat_line->time, "sender", chat_line->sender,
                  "serial", chat_line->serial, "text", chat_line->text);
    if (chat_line->from_name[0]) json_object_set_new(line, "from_name", json_string(chat_line->from_name));
    if (chat_line->to_name[0]) json_object_set_new(line, "to_name", json_string(chat_line->to_name));
    HmText text = {0};
    hm_message_write(line, &text);
    json_decref(line);
    bool ok = text.failed ? hm_out_of_memory(error) : append(&chat->file, &text, error);
    size_t line_bytes = text.length;
    hm_text_free(&text);
    return ok && keep(chat, *chat_line, line_bytes, error);
}

static bool reaches(const HmChatLine *chat_line, const HmMatch *match, int seat) {
    int newcomers = hm_match_newcomers(match, seat);
    if (chat_line->from == HM_PUBLIC) return seat == HM_PUBLIC;
    return !chat_line->to || (chat_line->to == seat && chat_line->to_newcomers == newcomers) ||
           (chat_line->from == seat && chat_line->from_newcomers == newcomers);
}

static json_t *write_line(const HmChatLine *chat_line, const HmMatch *match) {
    json_t *line = json_pack("{si si sI ss}", "from", chat_line->from, "to", chat_line->to, "time", chat_line->time,
                             "text", chat_line->text);
    if (chat_line->spectator) json_object_set_new(line, "spectator", json_integer(chat_line->spectator));
    if (chat_line->from_newcomers != hm_match_newcomers(match, chat_line->from))
        json_object_set_new(line, "from_former", json_string(chat_line->from_name));
    if (chat_line->to_newcomers != hm_match_newcomers(match, chat_line->to))
        json_object_set_new(line, "to_former", json_string(chat_line->to_name));
    return line;
}

json_t *hm_chat_read(const HmChat *chat, const HmMatch *match, int seat, int64_t *cursor) {
    json_t *lines = json_array();
    for (int i = 0; i < chat->count; i++) {
        const HmChatLine *chat_line = &chat->latest[i];
        if (chat_line->number >= *cursor && reaches(chat_line, match, seat))
            json_array_append_new(lines, write_line(chat_line, match));
    }
    *cursor = chat->lines_ever;
    return lines;
}
