/* A page cannot wait, so it has only this of waiting.h. It warns before it is closed with a request unanswered. */
#include "online/client/waiting.h"

#include "online/client/internal.h"

void hm_client_flush(HmClient *client, double seconds) {
    (void)seconds;
    hm_client_receive(client);
}
