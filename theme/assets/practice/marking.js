// Judges a typed answer. The result is "solved", "missed", or absent where the try does not count.
import { OTHER_READINGS, read, Unreadable } from "./reading.js";

const FIGURES = 3;
const NOISE = 1e-12;
const RIGHT = { result: "solved", message: "Right." };
const COARSE = { message: "Close so far. Give at least three significant figures, or an exact expression." };
const INEXACT = { message: "Close, but the answer is a whole number. Give every digit, or an exact expression." };
const WRONG = { result: "missed", message: "Not right. Try again, or take a hint." };

/** An answer that would be right if read another way is not a miss. */
export async function mark(typed, truth, language = navigator.language) {
  const verdict = await markAsRead(typed, truth, language);
  if (verdict !== WRONG) return verdict;
  for (const [pattern, meaning, message] of OTHER_READINGS) {
    const other = typed.replace(pattern, meaning);
    if (other !== typed && (await markAsRead(other, truth, language)) === RIGHT) return { message };
  }
  const lacksPercent = Math.abs(truth) < 1 && /^[^%/]*\d\s*$/.test(typed) && (await markAsRead(`${typed}%`, truth, language)) === RIGHT;
  return lacksPercent ? { message: "If that is a percentage, add the % sign." } : WRONG;
}

async function markAsRead(typed, truth, language) {
  try {
    const answer = await read(typed, language);
    const verdict = judged(answer, truth);
    return answer.doubt && verdict !== RIGHT ? { message: answer.doubt } : verdict;
  } catch (error) {
    if (error instanceof Unreadable) return { message: error.message };
    throw error;
  }
}

function judged({ value, figures, zeros, shift, unit, hasDecimals }, truth) {
  const gap = Math.abs(value - truth);
  const roundsAt = (place) => gap <= place / 2 + NOISE * Math.abs(truth);
  const first = 10 ** Math.floor(Math.log10(Math.abs(truth)));
  const third = first / 10 ** (FIGURES - 1);
  // 5040 may be 5039 rounded, or a count that is off by one. Only 5.04e3 says which.
  const isMiscount = Number.isSafeInteger(truth) && gap > 0.5 && !shift;
  const rounded = isMiscount ? INEXACT : RIGHT;
  if (gap <= NOISE * Math.abs(truth) && !isMiscount) return RIGHT;
  if (!unit) {
    // An expression claims to be exact, unless it was worked from rounded decimals.
    if (gap <= (truth ? 1e-9 * Math.abs(truth) : NOISE) && !isMiscount) return RIGHT;
    if (hasDecimals && roundsAt(third)) return rounded;
    return hasDecimals && roundsAt(10 * third) ? COARSE : WRONG;
  }
  // Of the zeros that end a whole number, any may be a figure. But 10 is not 7 to one figure.
  const places = Array.from({ length: zeros + 1 }, (_, dropped) => unit * 10 ** dropped).filter(roundsAt);
  if (places.length && figures >= FIGURES && roundsAt(third)) return rounded;
  if (places.length && (hasDecimals || roundsAt(first))) return COARSE;
  const cutShort = hasDecimals && figures > FIGURES && gap < unit;
  return cutShort ? { message: "Very close. Check how you rounded the last digit." } : WRONG;
}
