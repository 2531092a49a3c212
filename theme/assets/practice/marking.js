// Judges a typed answer. The result is "solved", "missed", or absent where the try does not count.
import { read, Unreadable } from "./reading.js";

const FIGURES = 3;
const NOISE = 1e-12;
const RIGHT = { result: "solved", message: "Right." };
const COARSE = { message: "Close so far. Give at least three significant figures, or an exact expression." };

export async function mark(typed, truth, language = navigator.language) {
  try {
    const answer = await read(typed, language);
    const verdict = judged(answer, truth);
    return answer.doubt && verdict !== RIGHT ? { message: answer.doubt } : verdict;
  } catch (error) {
    if (error instanceof Unreadable) return { message: error.message };
    throw error;
  }
}

function judged({ value, figures, zeros, unit, hasDecimals }, truth) {
  const gap = Math.abs(value - truth);
  const roundsAt = (place) => gap <= place / 2 + NOISE * Math.abs(truth);
  const third = 10 ** (Math.floor(Math.log10(Math.abs(truth))) - FIGURES + 1);
  const wrong = { result: "missed", message: "Not right. Try again, or take a hint." };
  if (gap <= NOISE * Math.abs(truth)) return RIGHT;
  if (!unit) {
    // An expression claims to be exact, unless it was worked from rounded decimals.
    const noise = truth ? 1e-9 * Math.abs(truth) : NOISE;
    return gap <= noise || (hasDecimals && roundsAt(third)) ? RIGHT : wrong;
  }
  // Of the zeros that end a whole number, any may be a figure.
  const places = Array.from({ length: zeros + 1 }, (_, dropped) => unit * 10 ** dropped).filter(roundsAt);
  if (places.length && figures >= FIGURES && roundsAt(third)) return RIGHT;
  if (places.length && (value || hasDecimals)) return COARSE;
  const cutShort = hasDecimals && figures > FIGURES && gap < unit;
  return cutShort ? { message: "Very close. Check how you rounded the last digit." } : wrong;
}
