// Puts the page together.

import { exportSaves, readBackup } from "./backups";
import type { Board } from "./board";
import { Controls } from "./controls";
import { built, element, fillPicker, fromAddress } from "./dom";
import { fit, light, show } from "./handheld";
import { type Host, loadPython, Machine } from "./machine";
import { notify } from "./notice";
import { workOffline } from "./offline";
import { recall, remember, Saves } from "./saves";
import { Speaker } from "./speaker";

const CODE_LETTERS = 7;
const LONGEST_CODE = 100; // enough for the firmware to say that it is too long
const READ_OUT_MS = 250;

const boards = built<[Board, ...Board[]]>("boards");
const boardNamed = (id: string | null) => boards.find((each) => each.id === id);
const picker = element<HTMLSelectElement>("picker");
const dialog = (id: string) => element<HTMLDialogElement>(id);
let board = boardNamed(fromAddress("board")) ?? boardNamed(recall("nine.board")) ?? boards[0];
let readOutTimer = 0;
fillPicker(picker, boards);
fit(board);

function fail(error: unknown): void {
  console.error(error);
  notify("Something went wrong. Your saved games are safe.", { name: "Start again", run: () => location.reload() });
}

const python = await loadPython(element("archive").textContent ?? "").catch((error) => {
  notify("Nine could not start. It needs a recent browser, with WebAssembly switched on.", {
    name: "Try again",
    run: () => location.reload(),
  });
  throw error;
});
const speaker = new Speaker();
const saves = new Saves({
  overtaken() {
    machine.stop();
    if (!document.hidden && !dialog("elsewhere").open) dialog("elsewhere").showModal();
  },
  failing(isFailing) {
    const text = "Nine is not saving: storage is blocked or full. You can play on.";
    if (isFailing) notify(text, { name: "Export", run: () => notify(exportSaves(machine)) });
    else notify("Your games are being saved again.");
  },
});
const host: Host = {
  show(address, stride) {
    show(python._module.HEAPU8, address, stride, board.eink);
    if (!readOutTimer) readOutTimer = setTimeout(readOut, READ_OUT_MS);
  },
  light,
  tone: (hertz) => speaker.tone(hertz),
  save: (nvm) => saves.write(nvm),
  linking: () =>
    notify("Linking needs real handhelds. To play together here, pick a game, then Seats, and pass it round."),
  restart: () => queueMicrotask(start),
};
const machine = new Machine(python, host, fail);
const controls = new Controls(machine, () => board);

/** What the page says beside the picture. It can wait until a press has been answered. */
function readOut(): void {
  readOutTimer = 0;
  const words = machine.tell((driver) => driver.describe());
  if (words) element("words").textContent = words;
  const tip = machine.tell((driver) => driver.tip());
  for (const line of document.querySelectorAll<HTMLElement>("header p")) line.hidden = line.id !== tip;
}

function start(): void {
  controls.letGo();
  fit(board);
  picker.value = board.id;
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a.install")) link.hash = `board=${board.id}`;
  machine.start(board, saves.nvm);
}

/** Play stops behind a dialog, and in a hidden tab. */
function stepAway(): void {
  controls.letGo();
  if (!saves.isOvertaken()) machine.tell((driver, now) => driver.pause(now));
  machine.stop();
}

function comeBack(): void {
  if (saves.isOvertaken()) {
    for (const open of document.querySelectorAll<HTMLDialogElement>("dialog[open]")) open.close();
    saves.catchUp();
    start();
    notify("You have played in another tab. This one has caught up.");
  } else if (!document.querySelector("dialog[open]")) {
    machine.resume();
  }
}

function changeBoard(wanted = board): void {
  if (wanted === board) return;
  machine.tell((driver, now) => driver.hand_over(now));
  if (saves.isOvertaken()) saves.catchUp();
  board = wanted;
  remember("nine.board", board.id);
  start();
  if (board.eink) notify("E-ink takes a few seconds to draw, as it does here. Wait until the picture is black.");
}

/** The address is then made plain, so that a reload goes on with the game and does not start it again. */
function followLink(): void {
  const code = fromAddress("code");
  if (!location.hash) return;
  changeBoard(boardNamed(fromAddress("board")));
  history.replaceState(null, "", location.href.replace(/#.*/, ""));
  if (code === null) return;
  machine.tell((driver, now) => driver.pause(now));
  const refusal = machine.tell((driver) => driver.open_code(code.slice(0, LONGEST_CODE)));
  if (refusal) notify(`That link does not open a game. ${refusal}.`);
}

function open(id: string): void {
  stepAway();
  dialog(id).showModal();
}

function share(): void {
  const code = machine.tell((driver) => driver.code()) ?? "";
  const isOnDisk = location.protocol === "file:";
  element("share").dataset.has = code ? (code.length > CODE_LETTERS ? "challenge" : "game") : "nothing";
  element<HTMLInputElement>("link").value = location.href.replace(/[?#].*/, "") + (code && `#code=${code}`);
  element("code").textContent = code;
  element("copied").textContent = isOnDisk ? "This page is a file on your computer, so the link works only here." : "";
  open("share");
}

async function copyLink(): Promise<void> {
  const link = element<HTMLInputElement>("link");
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    element("copied").textContent = "Copied. Paste it into a message.";
  } catch {
    element("copied").textContent = "This browser will not copy it for you. Copy the link above.";
  }
}

async function importSaves(input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  const backup = await readBackup(machine, file);
  input.value = "";
  element("saves-news").textContent = "why" in backup ? `${backup.why} Nothing was changed.` : "";
  if ("why" in backup) return;
  element("file-name").textContent = file.name;
  element("replace-saves").onclick = () => {
    dialog("more").close();
    notify("Imported. Choose Continue to go on with a game.");
    saves.catchUp();
    saves.write(backup.text);
    start();
  };
  dialog("replace").showModal();
}

function mute(isMuted: boolean): void {
  speaker.isMuted = isMuted;
  element("mute").setAttribute("aria-pressed", String(isMuted));
}

picker.onchange = () => changeBoard(boardNamed(picker.value));
// After a click, the keys go back to the game. Someone who is using the keyboard keeps their place.
picker.onpointerdown = () => picker.addEventListener("change", () => picker.blur(), { once: true });
for (const tool of document.querySelectorAll<HTMLElement>("header button, #notice button")) {
  tool.onmousedown = (event) => event.preventDefault();
}
element("mute").onclick = () => {
  mute(!speaker.isMuted);
  remember("nine.muted", speaker.isMuted ? "yes" : "");
  if (!speaker.isMuted && !board.sound) notify(`The ${board.name} has no speaker. Try the ${boards[0].name}.`);
};
element("open-share").onclick = share;
element("open-more").onclick = () => {
  element("saves-news").textContent = "";
  open("more");
};
element("copy").onclick = copyLink;
element("export").onclick = () => {
  element("saves-news").textContent = exportSaves(machine);
};
element("import").onclick = () => element("file").click();
element("file").onchange = (event) => importSaves(event.target as HTMLInputElement);
for (const each of document.querySelectorAll("dialog")) {
  each.onclose = comeBack;
  each.addEventListener("click", (event) => event.target === each && each.close()); // on the backdrop
}
document.addEventListener("visibilitychange", () => (document.hidden ? stepAway() : comeBack()));
addEventListener("hashchange", followLink);

mute(Boolean(recall("nine.muted")));
saves.check();
start();
followLink();
if (document.hidden) machine.stop();
performance.mark("first picture");
document.documentElement.classList.add("ready");
workOffline(() => notify("A new version of Nine is ready.", { name: "Use it", run: () => location.reload() }));
// For the tests and the benchmark.
Object.assign(globalThis, { nine: machine });
