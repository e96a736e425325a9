// @ts-nocheck: Emscripten's linker runs this among its own globals.
/* global DEFAULT_LIBRARY_FUNCS_TO_INCLUDE, LibraryManager */

// Leaves each C function whose name starts with js_ to the page, which gives it to Engine's `start`.
for (const name of DEFAULT_LIBRARY_FUNCS_TO_INCLUDE) {
  if (name.startsWith("js_")) LibraryManager.library[name] = `=Module["imports"]["${name}"]`;
}
