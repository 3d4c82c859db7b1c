// Runs plain Thumb instructions in bursts, several times faster than rp2040js and with the same cycle counts.
// Anything that touches a peripheral, an interrupt or a special register is left to rp2040js.
import v8 from 'node:v8';

// Left alone, V8 finds burst() too big to take its three helpers inline.
v8.setFlagsFromString('--max-inlined-bytecode-size-cumulative=9000');
v8.setFlagsFromString('--max-inlined-bytecode-size-absolute=20000');
v8.setFlagsFromString('--min-inlining-frequency=0');

const NANOS_PER_CYCLE = 8;
const LONGEST_BURST = 4000;
const [TIMER, TIMER_LOW_WORD] = [0x40054000, 0x28];
const [SPIN_NANOS, SPIN_READINGS, SKIP_CYCLES] = [3000, 4, 5000];
// ROM, flash and RAM lie 2 MB apart in one buffer, so that one mask finds any of them.
const SPAN = 0x200000;
const ELSEWHERE = 0xcfe00000 | 0;
const memory = new ArrayBuffer(4 * SPAN);
const bytes = new Uint8Array(memory), halves = new Uint16Array(memory), words = new Int32Array(memory);
const r = new Int32Array(16);

/** `traps` are two addresses at which a burst must end, because the board stands in for the code there. */
export function speedUp(mcu, clock, traps) {
  const { core } = mcu;
  const moved = (old, at) => {
    const view = new old.constructor(memory, at, Math.min(old.length, SPAN));
    view.set(old.subarray(0, view.length));
    return view;
  };
  Object.assign(mcu, { bootrom: moved(mcu.bootrom, 0), flash: moved(mcu.flash, SPAN), sram: moved(mcu.sram, 2 * SPAN) });
  mcu.flashView = new DataView(memory, SPAN, SPAN);
  mcu.sramView = new DataView(memory, 2 * SPAN, mcu.sram.length);
  r.set(core.registers);
  core.registers = new Uint32Array(r.buffer);
  const plainStep = core.executeInstruction.bind(core);
  // A loop that does nothing but read the clock is waiting, so it is moved on a little at each reading.
  const timer = mcu.findPeripheral(TIMER);
  const readTimer = timer.readUint32.bind(timer);
  let [lastReading, hurried, skip] = [0, 0, 0];
  timer.readUint32 = (offset) => {
    if (offset === TIMER_LOW_WORD) {
      hurried = clock.nanos - lastReading < SPIN_NANOS ? hurried + 1 : 0;
      skip = hurried >= SPIN_READINGS ? SKIP_CYCLES : 0;
      lastReading = clock.nanos + skip * NANOS_PER_CYCLE;
    }
    return readTimer(offset);
  };
  const step = () => {
    skip = 0;
    return plainStep() + skip;
  };
  core.executeInstruction = () => {
    if (core.interruptsUpdated) return step();
    const due = clock.nextAlarm ? Math.ceil(clock.nanosToNextAlarm / NANOS_PER_CYCLE) : LONGEST_BURST;
    return burst(core, Math.min(due, LONGEST_BURST) | 0, traps[0] | 0, traps[1] | 0) || step();
  };
}

const place = (address) => ((address >> 7) & 0x600000) | (address & 0x1fffff);
const isRam = (address) => address >> 21 === 0x100;
const below = (a, b) => (a ^ -0x80000000) < (b ^ -0x80000000);

/** Returns the cycles spent, which is 0 if the next instruction is not one of ours. */
function burst(core, budget, trap, otherTrap) {
  if (core.N && core.Z) return 0; // the last result stands for both flags
  let pc = r[15] & ~1, cycles = 0;
  let result = core.Z ? 0 : core.N ? -1 : 1;
  let carry = core.C ? 1 : 0;
  let overflow = core.V ? -1 : 0; // in the sign bit
  run: while (cycles < budget) {
    const op = halves[place(pc) >> 1];
    const low = op & 7, middle = (op >> 3) & 7, high = (op >> 8) & 7, five = (op >> 6) & 31;
    let a = 0, b = 0;
    switch (op >> 11) {
      case 0: a = r[middle]; if (five) carry = (a >> (32 - five)) & 1; r[low] = result = a << five; break;
      case 1: a = r[middle]; carry = (a >> (five - 1)) & 1; r[low] = result = five ? (a >>> five) | 0 : 0; break;
      case 2: a = r[middle]; carry = (a >> (five - 1)) & 1; r[low] = result = a >> (five || 31); break;
      case 3:
        a = r[middle]; b = op & 0x400 ? five & 7 : r[five & 7];
        if (op & 0x200) { result = (a - b) | 0; carry = below(a, b) ? 0 : 1; overflow = (a ^ b) & (a ^ result); }
        else { result = (a + b) | 0; carry = below(result, a) ? 1 : 0; overflow = (a ^ result) & (b ^ result); }
        r[low] = result;
        break;
      case 4: r[high] = result = op & 255; break;
      case 5: a = r[high]; b = op & 255; result = (a - b) | 0; carry = below(a, b) ? 0 : 1; overflow = a & ~result; break;
      case 6: a = r[high]; r[high] = result = (a + (op & 255)) | 0; carry = below(result, a) ? 1 : 0; overflow = ~a & result; break;
      case 7: a = r[high]; b = op & 255; r[high] = result = (a - b) | 0; carry = below(a, b) ? 0 : 1; overflow = a & ~result; break;
      case 8:
        if (op & 0x400) { // the high registers, and jumps through a register
          const to = ((op >> 4) & 8) | low, from = (op >> 3) & 15;
          if (from === 15) break run;
          b = r[from];
          if (high === 7 || (high === 6 && to === 15)) {
            if (b < 0) break run; // a return from an interrupt
            if (high === 7 && op & 0x80) r[14] = (pc + 2) | 1;
            pc = b & ~1; cycles += 2;
            if (pc === trap || pc === otherTrap) break run;
            continue;
          }
          if (to === 15) break run;
          a = r[to];
          if (high === 5) { result = (a - b) | 0; carry = below(a, b) ? 0 : 1; overflow = (a ^ b) & (a ^ result); }
          else r[to] = (high === 4 ? (a + b) | 0 : b) & (to === 13 ? ~3 : -1);
          break;
        }
        a = r[low]; b = r[middle];
        switch (five) {
          case 0: r[low] = result = a & b; break;
          case 1: r[low] = result = a ^ b; break;
          case 2: if (b & 0xe0) break run; if (b & 31) carry = (a >> (32 - (b & 31))) & 1; r[low] = result = a << b; break;
          case 3: if (b & 0xe0) break run; if (b & 31) carry = (a >> ((b & 31) - 1)) & 1; r[low] = result = (a >>> b) | 0; break;
          case 4: if (b & 0xe0) break run; if (b & 31) carry = (a >> ((b & 31) - 1)) & 1; r[low] = result = a >> b; break;
          case 5:
            r[low] = result = (a + b + carry) | 0;
            carry = ((a & b) | ((a | b) & ~result)) < 0 ? 1 : 0; overflow = (a ^ result) & (b ^ result);
            break;
          case 6:
            r[low] = result = (a + ~b + carry) | 0;
            carry = ((a & ~b) | ((a | ~b) & ~result)) < 0 ? 1 : 0; overflow = (a ^ b) & (a ^ result);
            break;
          case 8: result = a & b; break;
          case 9: r[low] = result = (0 - b) | 0; carry = b ? 0 : 1; overflow = b & result; break;
          case 10: result = (a - b) | 0; carry = below(a, b) ? 0 : 1; overflow = (a ^ b) & (a ^ result); break;
          case 12: r[low] = result = a | b; break;
          case 13: r[low] = result = Math.imul(a, b); break;
          case 14: r[low] = result = a & ~b; break;
          case 15: r[low] = result = ~b; break;
          default: break run;
        }
        break;
      case 9: r[high] = words[place(((pc + 4) & ~3) + (op & 255) * 4) >> 2]; cycles++; break;
      case 10: case 11: // loads and stores with two registers
        a = (r[middle] + r[five & 7]) | 0; b = (op >> 9) & 7;
        if (b < 3 ? !isRam(a) : a & ELSEWHERE) break run;
        a = place(a);
        if (b === 4) r[low] = words[a >> 2];
        else if (b === 6) r[low] = bytes[a];
        else if (b === 0) words[a >> 2] = r[low];
        else if (b === 2) bytes[a] = r[low];
        else if (b === 5) r[low] = halves[a >> 1];
        else if (b === 1) halves[a >> 1] = r[low];
        else r[low] = b === 3 ? (bytes[a] << 24) >> 24 : (halves[a >> 1] << 16) >> 16;
        cycles++;
        break;
      case 12: a = (r[middle] + five * 4) | 0; if (!isRam(a)) break run; words[place(a) >> 2] = r[low]; cycles++; break;
      case 13: a = (r[middle] + five * 4) | 0; if (a & ELSEWHERE) break run; r[low] = words[place(a) >> 2]; cycles++; break;
      case 14: a = (r[middle] + five) | 0; if (!isRam(a)) break run; bytes[place(a)] = r[low]; cycles++; break;
      case 15: a = (r[middle] + five) | 0; if (a & ELSEWHERE) break run; r[low] = bytes[place(a)]; cycles++; break;
      case 16: a = (r[middle] + five * 2) | 0; if (!isRam(a)) break run; halves[place(a) >> 1] = r[low]; cycles++; break;
      case 17: a = (r[middle] + five * 2) | 0; if (a & ELSEWHERE) break run; r[low] = halves[place(a) >> 1]; cycles++; break;
      case 18: words[(place(r[13]) >> 2) + (op & 255)] = r[high]; cycles++; break;
      case 19: r[high] = words[(place(r[13]) >> 2) + (op & 255)]; cycles++; break;
      case 20: r[high] = (pc & ~3) + 4 + (op & 255) * 4; break;
      case 21: r[high] = r[13] + (op & 255) * 4; break;
      case 22:
        if (high === 0) r[13] += op & 0x80 ? -4 * (op & 127) : 4 * (op & 127);
        else if (high === 2) r[low] = op & 0x80 ? r[middle] & (op & 0x40 ? 0xff : 0xffff) : op & 0x40 ? (r[middle] << 24) >> 24 : (r[middle] << 16) >> 16;
        else if (high >> 1 === 2) { // push
          a = b = place(r[13]) >> 2;
          if (op & 0x100) words[--a] = r[14];
          for (let i = 7; i >= 0; i--) if (op & (1 << i)) { words[--a] = r[i]; cycles++; }
          r[13] -= 4 * (b - a);
        } else break run;
        break;
      case 23: // pop
        if (high >> 1 !== 2 || core.IPSR) break run;
        a = b = place(r[13]) >> 2;
        for (let i = 0; i < 8; i++) if (op & (1 << i)) { r[i] = words[a++]; cycles++; }
        if (op & 0x100) { pc = (words[a++] & ~1) - 2; cycles += 2; }
        r[13] += 4 * (a - b);
        break;
      case 24: case 25: // several registers at once
        if (op & 0x800 ? r[high] & ELSEWHERE : !isRam(r[high])) break run;
        a = b = place(r[high]) >> 2;
        for (let i = 0; i < 8; i++) if (op & (1 << i)) { if (op & 0x800) r[i] = words[a++]; else words[a++] = r[i]; cycles++; }
        if (!(op & (1 << high))) r[high] += 4 * (a - b);
        break;
      case 26: case 27: // conditional branches
        switch ((op >> 9) & 7) {
          case 0: a = result === 0 ? 1 : 0; break;
          case 1: a = carry; break;
          case 2: a = result < 0 ? 1 : 0; break;
          case 3: a = overflow < 0 ? 1 : 0; break;
          case 4: a = result ? carry : 0; break;
          case 5: a = (result ^ overflow) >= 0 ? 1 : 0; break;
          case 6: a = result && (result ^ overflow) >= 0 ? 1 : 0; break;
          default: break run;
        }
        if (a !== (high & 1)) { pc = (pc + 2 + ((op << 24) >> 23)) | 0; cycles++; }
        break;
      case 28: pc = (pc + 2 + ((op << 21) >> 20)) | 0; cycles++; break;
      case 30: // a call, if it is near enough for both of the J bits to be set
        b = halves[(place(pc) >> 1) + 1];
        if (b >> 11 !== 31) break run;
        r[14] = (pc + 4) | 1;
        pc = (pc + 2 + ((op << 21) >> 9) + (b & 0x7ff) * 2) | 0; cycles += 2;
        break;
      default: break run;
    }
    pc = (pc + 2) | 0;
    cycles++;
  }
  r[15] = pc;
  core.N = result < 0;
  core.Z = result === 0;
  core.C = carry === 1;
  core.V = overflow < 0;
  return cycles;
}
