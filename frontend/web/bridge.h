/* How C and the page's JavaScript call each other. Only numbers and addresses cross, and texts are UTF-8.
 *
 * A function that is declared with a name that starts with js_ is JavaScript's: main.js hands it to Engine's `start`.
 * One that is marked EXPORTED can be called through Engine's `call`, once it has a type in page/hexmoot.d.ts. */
#ifndef HEXMOOT_WEB_BRIDGE_H
#define HEXMOOT_WEB_BRIDGE_H

#define EXPORTED __attribute__((used))

#endif
