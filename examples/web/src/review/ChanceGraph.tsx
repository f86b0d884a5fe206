import { chanceText } from "klondike-engine";
import type { GameReview } from "klondike-engine/analysis";
import type { JSX } from "preact";
import { chanceAfter, losingMove, momentText } from "./words";

/** The chance of a win before each move and after the last, with the marked moves as dots. */
export function ChanceGraph({ review, played }: { review: GameReview; played: number }): JSX.Element {
  const chances = Array.from({ length: review.moves.length + 1 }, (_, moves) => chanceAfter(review, moves));
  const x = (moves: number): number => (100 * moves) / Math.max(review.moves.length, 1);
  const y = (moves: number): number => 100 * (1 - (chances[moves] ?? 0));
  const line = chances.map((_, moves) => `${x(moves)},${y(moves)}`).join(" ");
  const isLate = x(played) > 50;
  const lostAt = losingMove(review);
  const summary = `Chance of a win, from ${chanceText(chances[0] ?? 0)} at the start to ${chanceText(chances.at(-1) ?? 0)} at the end`;
  return (
    <svg class="graph" role="img" aria-label={summary}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="graph-grid" d="M0 0H100M0 50H100M0 100H100" />
        <polygon class="graph-area" points={`0,100 ${line} 100,100`} />
        <polyline class="graph-line" points={line} />
        {lostAt !== undefined && <path class="graph-lost" d={`M${x(lostAt)} 0V100`} />}
        <path class="graph-now" d={`M${x(played)} 0V100`} />
      </svg>
      <text x={`${x(played)}%`} y="12" dx={isLate ? -6 : 6} text-anchor={isLate ? "end" : "start"}>
        {momentText(review, played)}
      </text>
      {review.moves.map(
        ({ mark }, index) =>
          mark && <circle key={index} class={`mark-${mark}`} cx={`${x(index)}%`} cy={`${y(index)}%`} r="5" />,
      )}
    </svg>
  );
}
