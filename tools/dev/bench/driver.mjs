// Emulated Picos that take orders: a line of JSON in, then a line of JSON and any bytes out. driver.py is the client.
import fs from 'node:fs';
import readline from 'node:readline';
import { Ring } from '../emulator/ring.mjs';
import { Probe } from './probe.mjs';

const REST_STEP_MS = 0.25;

const probes = [];
let ring = null;

// Each is given the board that it is for. On a ring, time passes for all.
const ORDERS = {
  add(_, setUp) {
    probes.push(new Probe(setUp));
  },
  join(_, { seed }) {
    ring = new Ring(probes.map(({ pico }) => pico), seed);
  },
  plug(_, { board, isIn }) {
    ring.plugged[board] = isIn;
  },
  /** Runs, working the buttons on the way, and then for up to `rest` ms more, until every board naps. */
  run(probe, { ms, edges, rest }) {
    const { pico } = probe, all = ring ?? pico, running = ring ? probes : [probe];
    for (const [after, pin, down] of edges) pico.after(after, () => pico.buttons.move(pin, down));
    all.run(ms);
    for (const end = all.ms + rest; !running.every((each) => each.isNapping) && all.ms < end; ) all.run(REST_STEP_MS);
  },
  type({ pico }, { text }) {
    pico.type(Buffer.from(text, 'latin1'));
  },
  watch: (probe, { addresses }) => probe.watch(addresses),
  ram: ({ pico }) => pico.mcu.sram,
  flash: ({ pico }) => pico.mcu.flash.subarray(0, 0x100000),
  nvm: ({ pico }) => pico.nvm,
  picture: ({ panel, turns }) => panel.png(turns),
};

function send(bytes) {
  for (let at = 0; at < bytes.length; ) at += fs.writeSync(1, bytes, at);
}

for await (const line of readline.createInterface({ input: process.stdin })) {
  const order = JSON.parse(line);
  const bytes = ORDERS[order.order](probes[order.board], order) ?? Buffer.alloc(0);
  const boards = probes.map((probe, number) => ({ ...probe.report(), overruns: ring?.uarts[number].overruns ?? 0 }));
  send(Buffer.from(`${JSON.stringify({ boards, size: bytes.length })}\n`));
  send(bytes);
}
