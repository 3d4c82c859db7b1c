// Runs the firmware in MicroPython, and does its waiting. handheld/driver.py is the other side.

import { loadMicroPython, type MicroPython } from "@micropython/micropython-webassembly-pyscript";
import { decompress } from "fzstd";
import type { Board } from "./board";

/** What the device asks of the page. */
export interface Host {
  show(address: number, stride: number): void;
  light(brightness: number, isLedLit: boolean, isInkBusy: boolean): void;
  tone(hertz: number): void;
  save(nvm: string): void;
  linking(): void;
  restart(): void;
}

export type Stroke = "press" | "slide" | "release" | "cancel";

export interface Driver {
  turn(now: number): number;
  key(now: number, button: string, isDown: boolean): void;
  finger(now: number, what: Stroke, finger: number, x: number, y: number): string;
  pause(now: number): void;
  hand_over(now: number): void;
  code(): string;
  open_code(text: string): string;
  to_backup(): string;
  from_backup(text: string): string;
  describe(): string;
  tip(): string;
}

// The firmware empties its classes as it goes, so each start needs them loaded anew.
const START = `
import sys
sys.modules.clear()
sys.path[:] = ["/nine", ".frozen"]
from handheld.driver import Driver
driver = Driver(facts, host, saved, seed)
`;
// A bot thinks in many short turns. They are taken together, but never for long enough to hold up a press.
const BURST_MS = 4;
const BURST_TURNS = 40;

/** The build's archive: a line of JSON with each file's name and size, and then their contents. */
function unpack(base64: string): Map<string, Uint8Array<ArrayBuffer>> {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const data = decompress(packed) as Uint8Array<ArrayBuffer>;
  let at = data.indexOf(10) + 1;
  const files = new Map();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(data.subarray(0, at)))) {
    files.set(name, data.subarray(at, at + size));
    at += size;
  }
  return files;
}

export async function loadPython(archive: string): Promise<MicroPython> {
  const files = unpack(archive);
  const url = URL.createObjectURL(new Blob([files.get("micropython.wasm") ?? ""], { type: "application/wasm" }));
  files.delete("micropython.wasm");
  const python = await loadMicroPython({ url, heapsize: 8 << 20, pystack: 8192 });
  URL.revokeObjectURL(url);
  for (const [name, data] of files) {
    python.FS.mkdirTree(`/nine/${name.slice(0, name.lastIndexOf("/"))}`);
    python.FS.writeFile(`/nine/${name}`, data);
  }
  return python;
}

export class Machine {
  private driver?: Driver;
  private timer = 0;
  private zero = 0;
  /** While it is stopped, so is the firmware's clock. */
  private stoppedAt?: number;

  constructor(
    readonly python: MicroPython,
    private readonly host: Host,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  start(board: Board, saved: string): void {
    const seed = Math.floor(Math.random() * 2 ** 30);
    for (const [name, value] of Object.entries({ facts: JSON.stringify(board), host: this.host, saved, seed })) {
      this.python.globals.set(name, value);
    }
    this.host.tone(0);
    this.attempt(() => {
      this.python.runPython(START);
      this.driver = this.python.globals.get("driver") as Driver;
    });
    this.zero = performance.now();
    this.stoppedAt = undefined;
    this.run();
  }

  /** Calls the driver, and then gives the firmware its turn. */
  tell<T>(call: (driver: Driver, now: number) => T): T | undefined {
    const answer = this.attempt(() => this.driver && call(this.driver, this.now()));
    this.run();
    return answer;
  }

  stop(): void {
    this.stoppedAt ??= performance.now();
    clearTimeout(this.timer);
    this.host.tone(0);
  }

  resume(): void {
    this.zero += performance.now() - (this.stoppedAt ?? performance.now());
    this.stoppedAt = undefined;
    this.run();
  }

  private now(): number {
    return Math.floor((this.stoppedAt ?? performance.now()) - this.zero);
  }

  private run(): void {
    clearTimeout(this.timer);
    const until = performance.now() + BURST_MS;
    for (let turns = 1; this.driver && this.stoppedAt === undefined; turns++) {
      const wait = this.attempt(() => this.driver?.turn(this.now()));
      if (wait || turns === BURST_TURNS || performance.now() > until) {
        this.timer = setTimeout(() => this.run(), wait || 1);
        break;
      }
    }
  }

  /** The firmware has a screen for its own errors. This is for those that it could not catch. */
  private attempt<T>(call: () => T): T | undefined {
    try {
      return call();
    } catch (error) {
      this.driver = undefined;
      this.onFailure(error);
      return undefined;
    }
  }
}
