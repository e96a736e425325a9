/* Which requests from the network have been run. */
#include "match/state/receipts.h"

#include <string.h>

#include "store/values.h"

bool hm_receipts_cover(const HmReceipts *receipts, int seat, HmReceipt receipt) {
    const HmReceipt *kept = receipts->kept[seat];
    for (int place = 0; place < HM_RECEIPTS; place++)
        if (kept[place].sender == receipt.sender) return receipt.serial <= kept[place].serial;
    return false;
}

json_t *hm_receipt_line(int seat, HmReceipt receipt) {
    return json_pack("{ss si sI sI}", "kind", "receipt", "seat", seat, "sender", (json_int_t)receipt.sender, "serial",
                     (json_int_t)receipt.serial);
}

/* The latest sender comes first, and pushes out its own older receipt, or else the oldest. */
bool hm_receipts_add(HmReceipts *receipts, int seats, const json_t *line, HmError *error) {
    int32_t seat = 0;
    HmReceipt receipt = {json_integer_value(json_object_get(line, "sender")),
                         json_integer_value(json_object_get(line, "serial"))};
    if (!hm_json_read_int(json_object_get(line, "seat"), 1, seats, &seat, error)) return false;
    if (receipt.sender < 1 || receipt.serial < 1) return hm_refuse(error, "a receipt needs a sender and a serial");
    HmReceipt *kept = receipts->kept[seat];
    size_t place = 0;
    while (place < HM_RECEIPTS - 1 && kept[place].sender != receipt.sender) place++;
    memmove(kept + 1, kept, place * sizeof *kept);
    kept[0] = receipt;
    return true;
}

void hm_receipts_put(const HmReceipts *receipts, int seats, json_t **object) {
    json_t *list = json_array();
    for (int seat = 1; seat <= seats; seat++)
        for (int place = HM_RECEIPTS - 1; place >= 0; place--)
            if (receipts->kept[seat][place].sender)
                hm_json_push(&list, hm_receipt_line(seat, receipts->kept[seat][place]));
    hm_json_put(object, "receipts", list);
}

bool hm_receipts_read(HmReceipts *receipts, int seats, const json_t *object, HmError *error) {
    const json_t *list = json_object_get(object, "receipts");
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!hm_receipts_add(receipts, seats, json_array_get(list, i), error)) return false;
    return true;
}
