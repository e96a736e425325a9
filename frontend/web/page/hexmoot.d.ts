// The types of hexmoot.js, which Emscripten makes.

/** C's EXPORTED functions. A string crosses as the address of a copy, and a bool comes back as 0 or 1. */
export interface Exports {
  // page.h
  page_open(game: string, secret: string, host: string, port: number, ids: string): number;
  page_resize(width: number, height: number, cssWidth: number, cssHeight: number): void;
  page_draw(): void;
  page_next_frame(): number;
  page_find_hex(name: string): number;

  // services/web/online/client/channel.c
  socket_on_open(channel: number): void;
  socket_on_line(channel: number, line: string): void;
  socket_on_close(channel: number, reason: string): void;
  socket_on_timer(channel: number): void;
  socket_on_resume(channel: number): void;
  socket_has_unanswered(channel: number): number;

  // mirror.h
  page_use_node(id: number, activates: boolean): void;

  // events.h
  page_wake(): void;
  page_redraw(): void;
  page_pointer(act: number, x: number, y: number, button: number, isFinger: boolean): void;
  page_pointer_leave(): void;
  page_pointer_cancel(): void;
  page_touch(act: number, finger: number, x: number, y: number): void;
  page_wheel(notches: number): void;
  page_key_down(name: string, character: number, place: number, shift: boolean, ctrl: boolean, isRepeat: boolean): number;
  page_key_up(): void;
  page_edit(text: string, caret: number, anchor: number): void;
  page_open_file(path: string): void;

  // services/web/bots/bot_runner.c
  bot_receive(runner: number, answer: string): void;
  bot_think(packages: string, job: string): number;
}

export interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, bytes: Uint8Array): void;
  readFile(path: string): Uint8Array;
  readdir(path: string): string[];
  analyzePath(path: string, keepsLastLink?: boolean): { exists: boolean };
  lstat(path: string): { mode: number; mtime: Date };
  isFile(mode: number): boolean;
  isDir(mode: number): boolean;
  isLink(mode: number): boolean;
  readlink(path: string): string;
  symlink(target: string, path: string): void;
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
}

/** The views of memory are replaced whenever it grows. */
export interface Module {
  HEAPU8: Uint8Array<ArrayBuffer>;
  HEAP32: Int32Array;
  HEAPF32: Float32Array;
  HEAPF64: Float64Array;
  FS: FileSystem;
  [exported: `_${string}`]: (...values: unknown[]) => number;
}

/** C's js_ functions, by name. */
export type Imports = Record<`js_${string}`, Function>;

export default function createModule(settings: {
  imports: Imports;
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
}): Promise<Module>;
