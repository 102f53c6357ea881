import { fold } from "../tables/text.js";

/** Lowest first. Words joined by | share a step. */
const SCALES = [
  "no|n|false|f|absent|not present|notpresent|negative|neg|-, yes|y|true|t|present|positive|pos|+",
  "normal, abnormal",
  "none|no|absent|normal|not at all, minimal|trace|very mild, slight|a little|a little bit, mild, somewhat, moderate|moderately, moderately severe|quite a bit|marked, severe|a lot|very much|very, very severe|extreme|extremely",
  "none, very low, low|lo, medium|med|mid|middle|moderate|intermediate|normal|average, high|hi, very high",
  "very small, small|short, medium, large|big|long|tall, very large",
  "never, almost never|very rarely, rarely|seldom, occasionally, sometimes, fairly often, often|frequently, very often|usually|most of the time, almost always, always|all of the time",
  "never, yearly, monthly, weekly, daily",
  "never, former|past, current",
  "not at all, several days, more than half the days, nearly every day",
  "strongly disagree, disagree, somewhat disagree, slightly disagree, neutral|neither|undecided|neither agree nor disagree, slightly agree, somewhat agree, agree, strongly agree",
  "very dissatisfied, dissatisfied, somewhat dissatisfied, neutral|neither satisfied nor dissatisfied, somewhat satisfied, satisfied, very satisfied",
  "very unlikely, unlikely, neutral, likely, very likely",
  "very poor|very bad, poor|bad, fair|average, good, very good, excellent",
  "much worse, worse, same|unchanged|no change, better, much better",
  "negative, neutral, positive",
  "underweight, normal, overweight, obese",
  "well differentiated, moderately differentiated, poorly differentiated, undifferentiated",
  "-, +, ++, +++, ++++",
].map((scale) => scale.split(", ").map((step) => step.split("|")));

const ROMAN = ["0", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];
/** A stem, a numeral and a sub-stage: T2, IIIA, "stage 4", pT1b. */
const STAGE = /^(?:(.*?)(\d+)|(|.*[ ._-])(0|i{1,3}|iv|vi{0,3}|ix|x))([a-d]?)$/;
/** Stems whose numbers are names. */
const NOMINAL = /batch|site|cent(er|re)|plate|cluster|type|group|lab|region|run|clinic|hospital|cms|chr|cohort/;
const BAND =
  /^(<=?|≤|under|less than|>=?|≥|over|more than|[[(])? ?[$€£]?(\d+(?:\.\d+)?)(?:$|\s*(?:[-–+,=]|to |or )|\s)/;

function stageRanks(labels: string[], name: string): number[] {
  const parts = labels.map((label) => STAGE.exec(label));
  const stems = new Set(parts.map((match) => match?.[1] ?? match?.[3]));
  const [stem] = stems;
  if (stems.size > 1 || stem === undefined || NOMINAL.test(`${stem} ${name}`)) return [];
  return parts.map((match) => {
    const numeral = match?.[2] ? Number(match[2]) : ROMAN.indexOf(match?.[4] ?? "");
    return numeral + " abcd".indexOf(match?.[5] || " ") / 5;
  });
}

/** "<18", "18-29", "30+"; also "1 = never". */
function bandRanks(labels: string[]): number[] {
  return labels.map((label) => {
    const match = /^\d+[-/.]\d+[-/.]\d/.test(label) ? null : BAND.exec(label);
    if (!match) return Number.NaN;
    const shift = /^[<≤ul]/.test(label) ? -1e-9 : /^[>om]/.test(label) ? 1e-9 : 0;
    return Number(match[2]) + shift;
  });
}

/** Whole numbers and one text that names the next of them: 1, 2, 3 and "anaplastic; Grade IV". */
function strayRanks(labels: string[]): number[] {
  const numbers = labels.map(Number);
  const strays = labels.filter((_, at) => !Number.isInteger(numbers[at]));
  if (strays.length !== 1) return [];
  const next = Math.max(...numbers.filter(Number.isInteger)) + 1;
  const numerals = strays[0].split(/[ ;,:()]+/).filter((word) => /^\d+$/.test(word) || ROMAN.includes(word));
  const namesNext = numerals.length === 1 && [String(next), ROMAN[next]].includes(numerals[0]);
  return namesNext ? numbers.map((value) => (Number.isInteger(value) ? value : next)) : [];
}

/** The labels from lowest to highest, when their wording leaves no doubt. */
export function evidentOrder(labels: string[], columnName: string): string[] | undefined {
  const folded = labels.map((label) => fold(label).replaceAll("_", " "));
  const readings = [
    ...SCALES.map((scale) => folded.map((label) => scale.findIndex((step) => step.includes(label)) + 1 || Number.NaN)),
    stageRanks(folded, fold(columnName)),
    bandRanks(folded),
    strayRanks(folded),
  ];
  const ranks = readings.find((reading) => new Set(reading).size === labels.length && reading.every(Number.isFinite));
  return ranks && labels.toSorted((a, b) => ranks[labels.indexOf(a)] - ranks[labels.indexOf(b)]);
}
