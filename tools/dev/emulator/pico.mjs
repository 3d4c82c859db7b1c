// Boots real CircuitPython on an emulated Pico, with a folder as CIRCUITPY. README.md has the usage.
import fs from 'node:fs';
import net from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { Pico } from './board.mjs';
import { attachPanel } from './panels.mjs';

const BUTTONS = { up: 2, down: 18, left: 16, right: 20, press: 3, a: 15, b: 17, c: 19, x: 19, y: 21 };
const PANEL_PINS = { clock: 10, dc: 8, busy: 13 };
const GLASS = {
  st7789: { size: [240, 240], order: 0x60, left: 0, top: 0 },
  ili9341: { size: [320, 240], order: 0x28, left: 0, top: 0 },
  st7735: { size: [160, 128], order: 0x60, left: 1, top: 2 },
  ssd1680: { size: [296, 128] },
};
const TAP_MS = 60;
const QUIET_MS = 80;
const PATIENCE_MS = 1500;

const { values: options, positionals: [folder] } = parseArgs({
  allowPositionals: true,
  options: {
    uf2: { type: 'string', default: process.env.PICO_UF2 ?? '' },
    bootrom: { type: 'string', default: process.env.PICO_BOOTROM ?? '' },
    panel: { type: 'string', default: 'st7789' },
    size: { type: 'string' },
    corner: { type: 'string' },
    rotate: { type: 'string', default: '0' },
    script: { type: 'string', default: 'wait:10000' },
    nvm: { type: 'string' },
    port: { type: 'string' },
  },
});
if (!folder || !options.uf2 || !options.bootrom || !(options.panel in GLASS)) {
  console.error('usage: node pico.mjs FOLDER --uf2 FILE --bootrom FILE [options]; see README.md');
  process.exit(2);
}

const pico = new Pico({ ...options, folder, pulledUp: Object.values(BUTTONS) });
const glass = { controller: options.panel, ...GLASS[options.panel] };
if (options.size) glass.size = options.size.split('x').map(Number);
if (options.corner) [glass.left, glass.top] = options.corner.split(',').map(Number);
const panel = attachPanel(pico, glass, PANEL_PINS);
if (options.nvm && fs.existsSync(options.nvm)) pico.nvm.set(fs.readFileSync(options.nvm));

let [line, client, crashed] = ['', null, false];
pico.serial.onSerialData = (bytes) => {
  if (client) return void client.write(Buffer.from(bytes));
  const lines = (line + Buffer.from(bytes).toString()).split('\n');
  line = lines.pop();
  for (const text of lines.map((raw) => raw.replace(/\x1b\].*?\x1b\\|\x1b\[\d*[A-Za-z]|\r/g, ''))) {
    if (text) console.log(`${pico.ms.toFixed(0).padStart(7)} | ${text}`);
    crashed ||= /^Traceback|safe mode|^Press any key/.test(text);
  }
};
const server = options.port && net.createServer((socket) => {
  client = socket.on('error', () => {}).on('close', () => { if (client === socket) client = null; });
  socket.on('data', (bytes) => bytes.forEach((byte) => pico.serial.sendSerialByte(byte)));
}).listen(Number(options.port), '127.0.0.1', () => console.log(`console on port ${server.address().port}`));

/** With a serial client, emulated time must not outrun the client's clock. */
async function wait(ms) {
  for (const end = pico.ms + ms; pico.ms < end; ) {
    pico.run(5);
    if (server) await sleep(5);
  }
}

/** Holds a button, then waits until the picture has stopped changing. */
async function press(name, holdMs) {
  const start = pico.ms;
  const drew = () => panel.lastPixelMs > start;
  pico.buttons.move(BUTTONS[name], true);
  pico.after(holdMs, () => pico.buttons.move(BUTTONS[name], false));
  await wait(holdMs + TAP_MS);
  while (pico.ms - start < holdMs + PATIENCE_MS && !(drew() && pico.ms - panel.lastPixelMs > QUIET_MS)) await wait(5);
  const result = drew() ? `last pixel after ${(panel.lastPixelMs - start).toFixed(0)} ms` : 'nothing drawn';
  console.log(`${start.toFixed(0).padStart(7)} > ${name}: ${result}`);
}

for (const step of options.script.split(/\s+/).filter(Boolean)) {
  const [name, argument] = step.split(':');
  if (name === 'wait') await wait(Number(argument));
  else if (name === 'shot') fs.writeFileSync(argument, panel.png(Number(options.rotate) / 90));
  else if (name in BUTTONS) await press(name, Number(argument ?? TAP_MS));
  else throw new Error(`unknown step ${step}`);
}
if (options.nvm) fs.writeFileSync(options.nvm, pico.nvm);
console.log(`last pixel at ${panel.lastPixelMs.toFixed(0)} ms, ${panel.refreshes} e-ink refreshes, ${pico.erases} nvm erases`);
if (server) server.close();
process.exit(crashed ? 1 : 0);
