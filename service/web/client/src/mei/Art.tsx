const HAIR = [
  "M26 62q-4-46 24-46t24 46Z",
  "M30 44q0-28 20-28t20 28q14 0 12 22-10 0-13-16H31q-3 16-13 16-2-22 12-22Z",
  "M29 48q-2-20 4-26a9 9 0 1 1 10-6q7-2 14 0a9 9 0 1 1 10 6q6 6 4 26Z",
  "M27 50 22 28l9 2 1-16 10 6 8-12 8 12 10-6 1 16 9-2-5 22Z",
];
const SKINS = ["#fbd9bd", "#eebb93", "#c98d61", "#96603f"];
const EMBLEMS: Record<string, string> = {
  buff: "M50 10 70 32H58v8H42v-8H30ZM42 45h16v5H42Zm0 9h16v4H42Z",
  spell: "m50 8 6 20 20 6-20 6-6 20-6-20-20-6 20-6Zm26 2 2 6 6 2-6 2-2 6-2-6-6-2 6-2Z",
  trap: "M24 32a26 22 0 0 1 52 0l-7-8-6 9-6-10-7 11-7-11-6 10-6-9Zm0 6 7 8 6-8 6 9 7-9 7 9 6-9 6 8 7-8a26 22 0 0 1-52 0Z",
};
const HUES: Record<string, number> = { buff: 25, spell: 160, trap: 270 };

/** Card sets carry no pictures, so each card's is drawn from its id. */
export function Art({ id, kind }: { id: string; kind: string }) {
  const seed = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1_000_003, 7);
  const hue = kind === "mei" ? seed % 360 : (HUES[kind] ?? 0) + (seed % 30);
  const hair = `hsl(${hue} 62% 44%)`;
  return (
    <svg class="art" viewBox="0 0 100 68" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="100" height="68" fill={`hsl(${hue} 75% 86%)`} />
      <circle cx="50" cy="38" r="36" fill="#fff" opacity=".45" />
      {kind === "mei" ? (
        <>
          <path d={HAIR[(seed >> 3) % 4]} fill={hair} />
          <path d="M32 68q2-12 18-12t18 12Z" fill={`hsl(${hue + 150} 55% 38%)`} />
          <ellipse cx="50" cy="40" rx="17" ry="17.5" fill={SKINS[(seed >> 6) % 4]} />
          <path d="M32 39q0-19 18-19t18 19q-9-3-13-11-8 9-23 11Z" fill={hair} />
          <path d="M43 41v3m14-3v3" stroke="#2b2118" stroke-width="3.5" stroke-linecap="round" />
          <path d="M46.5 50q3.5 3 7 0" stroke="#7a2e2e" stroke-width="1.5" stroke-linecap="round" fill="none" />
        </>
      ) : (
        <path d={EMBLEMS[kind]} fill={hair} />
      )}
    </svg>
  );
}
