import type { JSX } from "preact";
import { cardName } from "./words";

const INK = "#2b2118";
const GOLD = "#e9b62c";
const SKIN = "#f6cfa6";
const COLOURS: Record<string, string> = { D: "#9a6400", C: "#b3261e", S: "#1d4f9c", B: "#256b2d" };

// Each suit has a shape of its own, about 40 units tall around the origin.
const PIPS: Record<string, () => JSX.Element> = {
  D: () => (
    <>
      <circle r="16" fill={GOLD} />
      <circle r="11.5" fill="#fbe08a" stroke-width=".7" />
      <path
        d="M0-10 2.3-5.5 7-7 5.5-2.3 10 0 5.5 2.3 7 7 2.3 5.5 0 10-2.3 5.5-7 7-5.5 2.3-10 0-5.5-2.3-7-7-2.3-5.5Z"
        fill="#c9780a"
        stroke="none"
      />
      <circle r="2.8" fill="#fbe08a" stroke="none" />
    </>
  ),
  C: () => (
    <>
      <path d="M-2.5 2h5v9q1 4 8 5v3h-21v-3q7-1 8-5Z" fill={GOLD} />
      <path d="M-14-15h28q0 19-14 19t-14-19Z" fill="#d1342a" />
      <path d="M-15-19h30v4h-30ZM-12-7h24l-1.5 3h-21Z" fill={GOLD} />
    </>
  ),
  S: () => (
    <>
      <path d="M0-23 5-15 3.5 9h-7L-5-15Z" fill="#6fa3e6" />
      <path d="M0-17V8" stroke-width=".6" />
      <path d="M-2 12h4v7h-4Z" fill="#1d4f9c" />
      <path d="M-11 6q11 5 22 0v4q-11 5-22 0Z" fill={GOLD} />
      <circle cy="20.5" r="2.8" fill={GOLD} />
    </>
  ),
  B: () => (
    <g transform="rotate(12)">
      <path d="M-2.5 21Q-3 2-8-13q-1-10 8-10t8 10Q3 2 2.5 21q-2.5 3-5 0Z" fill="#3f9144" />
      <path d="M-6-7q6 3 12 0l-1 4q-5 3-10 0ZM-3 13h6v3h-6Z" fill={GOLD} stroke-width=".7" />
      <path d="M-3-17q3 1 2 5m4-3v3" fill="none" stroke-width=".8" />
    </g>
  ),
};

// The x and y of each pip, and one scale for them all.
const LAYOUTS: Record<string, [number, ...number[]]> = {
  1: [2.1, 50, 82],
  2: [1.25, 52, 51, 52, 113],
  3: [1, 56, 42, 34, 108, 68, 108],
  4: [0.92, 35, 66, 67, 66, 35, 112, 67, 112],
  5: [0.76, 33, 60, 69, 60, 51, 86, 33, 112, 69, 112],
  6: [0.7, 38, 52, 66, 52, 38, 85, 66, 85, 38, 118, 66, 118],
  7: [0.62, 52, 32, 38, 60, 66, 60, 38, 90, 66, 90, 38, 120, 66, 120],
};

const Face = ({ y }: { y: number }) => (
  <>
    <circle cx="46" cy={y} r="12" fill={SKIN} />
    <path d={`M41.5 ${y - 1}v1.5m9-1.5v1.5`} stroke-width="2" stroke-linecap="round" />
  </>
);

const COURTS: Record<string, (colour: string) => JSX.Element> = {
  R: (colour) => (
    <>
      <path d="M20 136q2-52 26-58 24 6 26 58Z" fill={colour} />
      <path d="M41 82h10l3 54H38Z" fill="#fff6df" />
      <Face y={66} />
      <path d="M35 70q11 5 22 0 0 17-11 21-11-4-11-21Z" fill="#e8e2d6" />
      <path d="M33 58 30 38l9 9 7-13 7 13 9-9-3 20Z" fill={GOLD} />
    </>
  ),
  C: (colour) => (
    <>
      <path d="M54 50q24 10 20 72H60Z" fill={colour} />
      <path d="M28 128q0-20 15-37-8 1-13 7-9 1-11-8 8-10 14-25 3-8 10-11l2-11 8 9q17 12 13 76Z" fill="#c8955c" />
      <path d="m25 82 9 12m-5-15 28-14" fill="none" stroke={colour} stroke-width="2.5" />
      <circle cx="40" cy="67" r="1.8" fill={INK} />
      <path d="M23 128h52v8H23Z" fill={colour} />
    </>
  ),
  F: (colour) => (
    <>
      <path d="M36 112h8v20h-2v4H31l5-5Zm12 0h8v19l5 5H50v-4h-2Z" fill={GOLD} />
      <path d="M27 114q1-32 19-37 18 5 19 37Z" fill={colour} />
      <path d="M30 98h32v5H30Z" fill={GOLD} />
      <Face y={66} />
      <path d="M43 72q3 2 6 0" fill="none" />
      <path d="M52 52q4-15 17-15-2 13-17 15Z" fill="#fff6df" />
      <path d="M31 61q0-13 16-12t14 11q-15-4-30 1Z" fill={colour} />
    </>
  ),
};

export function CardFace({ card }: { card: string }) {
  const [rank, suit] = [card.charAt(0), card.charAt(1)];
  const colour = COLOURS[suit] ?? INK;
  const pip = (x: number, y: number, scale: number) => (
    <g key={`${x} ${y}`} transform={`translate(${x} ${y}) scale(${scale})`}>
      {PIPS[suit]?.()}
    </g>
  );
  const [scale, ...places] = LAYOUTS[rank] ?? [0.72, 79, 92];
  const index = (
    <text
      x="14"
      y="25"
      text-anchor="middle"
      font-size="24"
      font-weight="700"
      font-family="Georgia, serif"
      fill={colour}
      stroke="none"
    >
      {rank === "1" ? "A" : rank}
    </text>
  );
  return (
    <svg class="card" viewBox="0 0 100 160" role="img" aria-label={cardName(card)} stroke={INK} stroke-linejoin="round">
      <rect x=".5" y=".5" width="99" height="159" rx="9" fill="#fffaf0" stroke="#b9ab90" />
      {COURTS[rank]?.(colour)}
      {places.flatMap((x, at) => (at % 2 ? [] : [pip(x, places[at + 1] ?? 0, scale)]))}
      {index}
      {pip(14, 40, 0.46)}
      <g transform="rotate(180 50 80)">{index}</g>
    </svg>
  );
}

export const CardRow = ({ cards, label }: { cards: string[]; label: string }) => (
  <figure class="card-row">
    <figcaption>{label}</figcaption>
    <div>
      {cards.map((card) => (
        <CardFace key={card} card={card} />
      ))}
    </div>
  </figure>
);
