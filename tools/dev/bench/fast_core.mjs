// Runs the Pico's code as WebAssembly, many times faster than rp2040js and with the same cycle counts.
// Whatever touches a peripheral, an interrupt or a special register is left to rp2040js. Code must not rewrite itself.
import { CARRY, LAST_LOCAL, OVERFLOW, RESULT, SPAN, local, place, placeOf, translate } from './thumb.mjs';
import {
  WORD, and, block, br, brTable, callIndirect, compile, get, gt, instantiate, load, loop, set, shl, shr, store, sub,
  when,
} from './wasm.mjs';

const NANOS_PER_CYCLE = 8;
// An interrupt may be late by the shortest burst.
const [SHORTEST_BURST, LONGEST_BURST] = [250, 4000];
const LONGEST_REGION = 200; // instructions

// After ROM, flash and RAM come the locals between bursts, then for each instruction the way into its translation.
const [STATE, ENTRIES] = [3 * SPAN, 4 * SPAN];
const PC = local(15);
const [CYCLES_LEFT, GO_ON] = [LAST_LOCAL + 1, LAST_LOCAL + 2];
const saved = (number) => load(WORD, STATE + 4 * number);
// Every board runs the same CircuitPython, so each region is translated once. The key is its start.
const translations = new Map();

/** Goes from region to region. Gives 0 at an instruction for rp2040js, and 1 at one that has no translation yet. */
const BURST = compile([
  block(loop(
    set(1, saved(PC)),
    set(0, load(WORD, shl(place(get(1)), 1), ENTRIES)),
    when(get(0), when(callIndirect(shr(get(0), 10), and(get(0), 1023)), when(gt(saved(CYCLES_LEFT), 0), br(3))), set(0, 0), br(2)),
    set(0, 1),
  )),
  get(0),
], 1, true);

/** Translates what can be reached from here without a call. */
function translateRegion(start, halves, traps) {
  const [used, steps, heads] = [new Set([15]), new Map(), new Set([start])];
  for (const head of heads) {
    for (let pc = head; !steps.has(pc) && steps.size < LONGEST_REGION; pc += 2) {
      const at = placeOf(pc) >> 1;
      const step = traps.includes(pc) ? null : translate(pc, halves[at], halves[at + 1], used);
      steps.set(pc, step);
      for (const next of [step?.to, step?.returnsTo]) if (next) heads.add(next);
      if (!step || step.leaves || (step.to && !step.condition)) break;
    }
  }
  const order = [...heads].filter((head) => steps.has(head)).sort((x, y) => x - y);
  // Blocks nest so that the first head's is innermost. Round them are a loop for going back, and a block for leaving.
  let code = brTable(get(0), order.length);
  order.forEach((head, number) => {
    const toLoop = order.length - 1 - number;
    const spend = (cycles) => set(CYCLES_LEFT, sub(get(CYCLES_LEFT), cycles));
    const leave = (pc, depth) => [set(PC, pc), br(toLoop + 1 + depth)];
    const goTo = (pc, depth) => {
      const target = order.indexOf(pc);
      if (target > number) return br(target - number - 1 + depth);
      return [target < 0 ? [] : when(gt(get(CYCLES_LEFT), 0), set(0, target), br(toLoop + 1 + depth)), leave(pc, depth)];
    };
    code = [block(code)];
    for (let pc = head, cycles = 0; ; pc += 2) {
      if (!steps.has(pc) || (pc !== head && heads.has(pc))) return void code.push(spend(cycles), goTo(pc, 0));
      const step = steps.get(pc);
      const giveUp = (depth) => [spend(cycles), set(GO_ON, 0), leave(pc, depth)];
      if (!step) return void code.push(giveUp(0));
      code.push(step.unless ? when(step.unless, giveUp(1)) : [], step.code);
      cycles += step.cycles;
      if (step.leaves) return void code.push(spend(cycles), br(toLoop + 1));
      if (step.condition) code.push(when(step.condition, spend(cycles + 1), goTo(step.to, 1)));
      else if (step.to) return void code.push(spend(cycles + 1), goTo(step.to, 0));
    }
  });
  const locals = [...[...used].map(local), RESULT, CARRY, OVERFLOW, CYCLES_LEFT];
  const module = compile([
    locals.map((number) => set(number, saved(number))),
    set(GO_ON, 1),
    block(loop(code)),
    locals.map((number) => store(WORD, STATE + 4 * number, get(number))),
    get(GO_ON),
  ], GO_ON);
  return { module, order };
}

function shareMemory(mcu, memory) {
  const moved = (old, at) => {
    const view = new old.constructor(memory.buffer, at, Math.min(old.length, SPAN));
    view.set(old.subarray(0, view.length));
    return view;
  };
  Object.assign(mcu, { bootrom: moved(mcu.bootrom, 0), flash: moved(mcu.flash, SPAN), sram: moved(mcu.sram, 2 * SPAN) });
  mcu.flashView = new DataView(memory.buffer, SPAN, SPAN);
  mcu.sramView = new DataView(memory.buffer, 2 * SPAN, mcu.sram.length);
  mcu.core.registers = moved(mcu.core.registers, STATE + 4 * local(0));
}

/** `traps` are addresses at which a burst must end, because the board stands in for the code there. */
export function speedUp(mcu, clock, traps, waits) {
  const { core } = mcu;
  const memory = new WebAssembly.Memory({ initial: (9 * SPAN) >> 16 });
  const regions = new WebAssembly.Table({ element: 'anyfunc', initial: 1 << 16 });
  const halves = new Uint16Array(memory.buffer), entries = new Int32Array(memory.buffer, ENTRIES);
  const state = new Int32Array(memory.buffer, STATE, GO_ON);
  const burst = instantiate(BURST, memory, regions);
  let regionCount = 0;
  const addRegion = (start) => {
    if (!translations.has(start)) translations.set(start, translateRegion(start, halves, traps));
    const { module, order } = translations.get(start);
    regions.set(++regionCount, instantiate(module, memory));
    order.forEach((head, number) => { entries[placeOf(head) >> 1] ||= (regionCount << 10) | number; });
  };
  shareMemory(mcu, memory);
  const execute = core.executeInstruction.bind(core);
  const step = () => {
    waits.skip = 0;
    return execute() + waits.skip;
  };
  core.executeInstruction = () => {
    if (core.interruptsUpdated || (core.N && core.Z)) return step();
    const due = clock.nextAlarm ? clock.nanosToNextAlarm / NANOS_PER_CYCLE : LONGEST_BURST;
    const budget = Math.max(SHORTEST_BURST, Math.min(due, LONGEST_BURST)) | 0;
    state[CYCLES_LEFT] = budget;
    state[PC] &= ~1;
    state[RESULT] = core.Z ? 0 : core.N ? -1 : 1;
    state[CARRY] = core.C ? 1 : 0;
    state[OVERFLOW] = core.V ? -1 : 0;
    while (burst(0)) addRegion(state[PC]);
    core.N = state[RESULT] < 0;
    core.Z = state[RESULT] === 0;
    core.C = state[CARRY] === 1;
    core.V = state[OVERFLOW] < 0;
    return budget - state[CYCLES_LEFT] || step();
  };
}
