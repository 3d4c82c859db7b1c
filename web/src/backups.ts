// Export and Import. The file is read and written in Python, by the code that `nine backup` uses.

import { make } from "./dom";
import type { Machine } from "./machine";

const MOST_BYTES = 256 * 1024;
const REFUSALS = {
  foreign: "That file is not a Nine backup. Choose one that Export or “nine backup” made.",
  tooLarge: "That file is too large to be a backup. Choose one that Export or “nine backup” made.",
  damaged: "That backup is damaged. Try another copy of it.",
  newer: "That backup is from a newer Nine than this page.",
  tooFull: "That backup holds more than a handheld can. Try another copy of it.",
  otherChip: "That file is a raw copy of one board’s memory, and fits only that board.",
  unreadable: "That file could not be read.",
  empty: "There is nothing to export yet. Play a game first.",
  newerSaves: "The saves here are from a newer Nine, so this page cannot export them.",
};

type Answer = { text?: string; refusal?: keyof typeof REFUSALS };
export type Outcome = { text: string } | { why: string };

function outcome(json = "{}"): Outcome {
  const { text, refusal = "unreadable" }: Answer = JSON.parse(json);
  return text === undefined ? { why: REFUSALS[refusal] } : { text };
}

/** Returns what to tell the player. */
export function exportSaves(machine: Machine): string {
  const backup = outcome(machine.tell((driver) => driver.to_backup()));
  if ("why" in backup) return backup.why;
  const link = make("a");
  link.download = `nine-backup-${new Date().toLocaleDateString("sv")}.json`; // Sweden writes the year first
  link.href = URL.createObjectURL(new Blob([backup.text], { type: "application/json" }));
  link.click();
  return `Your games and records are in ${link.download}, among your downloads.`;
}

/** Tells the encoding by its mark or its zeros, as Python's json does for `nine restore`. */
function decode(bytes: Uint8Array): string {
  const [a, b, c, d] = bytes;
  const isBig = a === 0 || (a === 0xfe && b === 0xff);
  if (!isBig && b !== 0 && !(a === 0xff && b === 0xfe)) return new TextDecoder().decode(bytes);
  if (isBig ? b !== 0 : c !== 0 || d !== 0) return new TextDecoder(isBig ? "utf-16be" : "utf-16le").decode(bytes);
  const view = new DataView(bytes.buffer); // browsers have no decoder for UTF-32
  const points = Array.from({ length: bytes.length >> 2 }, (_, at) => view.getUint32(4 * at, !isBig));
  return points.map((point) => String.fromCharCode(Math.min(point, 0xfffd))).join("");
}

/** The nvm that the file stands for. Nothing is changed. */
export async function readBackup(machine: Machine, file: File): Promise<Outcome> {
  if (file.size > MOST_BYTES) return { why: REFUSALS.tooLarge };
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return { why: REFUSALS.unreadable };
  // MicroPython knows only ASCII's spaces.
  const text = decode(new Uint8Array(buffer)).replace(/\s/g, " ");
  return outcome(machine.tell((driver) => driver.from_backup(text)));
}
