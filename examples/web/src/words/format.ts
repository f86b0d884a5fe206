import { type Deal, type Rules, rulesText, type Scoring } from "klondike-engine";

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (text: string): string => capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
export const percent = (share: number, decimals = 0): string => `${(100 * share).toFixed(decimals)}%`;
export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function clockText(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const twoDigits = (value: number): string => String(value).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(Math.floor(seconds) % 60)}`;
}

/** A line may break between a sign and "$", unless a word joiner stands there. */
export const signOf = (amount: number): string => `${amount < 0 ? "−" : "+"}\u2060`;
export const moneyText = (amount: number): string =>
  `${amount < 0 ? signOf(amount) : ""}$${Math.abs(amount).toLocaleString("en")}`;
export const scoreText = (score: number, scoring: Scoring): string =>
  scoring === "vegas" ? moneyText(score) : score.toLocaleString("en");

/** Of a number that is longer than any of ours, it gives the two ends. */
export const dealText = (deal: Deal | null | undefined): string =>
  deal ? `Deal ${deal.replace(/(\d{6})\d{11,}(\d{4})/, "$1…$2")}` : "Pasted position";

export const dealKindText = (kind: string): string => capitalised(kind.replace("-", " "));

export const rulesTitle = (rules: Rules): string => capitalised(rulesText(rules));
