// Export and Import. The file is read and written in Python, by the code that `nine backup` uses.

import { make } from "./dom";
import type { Machine } from "./machine";

const MOST_BYTES = 256 * 1024;
const REFUSALS = {
  foreign: "That file is not a Nine backup. Choose one that Export or “nine backup” made.",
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

/** The nvm that the file stands for. Nothing is changed. */
export async function readBackup(machine: Machine, file: File): Promise<Outcome> {
  if (file.size > MOST_BYTES) return { why: REFUSALS.foreign };
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return { why: REFUSALS.unreadable };
  const [first, second] = new Uint8Array(buffer);
  const encoding = first === 0xfe || first === 0 ? "utf-16be" : first === 0xff || second === 0 ? "utf-16le" : "utf-8";
  const text = new TextDecoder(encoding).decode(buffer);
  return outcome(machine.tell((driver) => driver.from_backup(text)));
}
