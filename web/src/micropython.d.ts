// As much of the package as the page uses. It has no types of its own.
declare module "@micropython/micropython-webassembly-pyscript" {
  export interface MicroPython {
    _module: { HEAPU8: Uint8Array };
    FS: { mkdirTree(path: string): void; writeFile(path: string, data: Uint8Array): void };
    globals: { get(name: string): unknown; set(name: string, value: unknown): void };
    runPython(code: string): void;
  }
  export function loadMicroPython(options: { url: string; heapsize: number; pystack: number }): Promise<MicroPython>;
}
