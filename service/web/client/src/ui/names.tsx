/** Isolates users' text, so that right-to-left text cannot reorder its line. The server does this to `display_name`. */
export function isolated(text = ""): string {
  const own = text.replace(/[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, "");
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(own)
    ? `\u2068${own}\u2069`
    : own;
}

/** A `display_name` in a small place. A long name is cut short, and the tag that tells it apart stays. */
export function Name({ of }: { of: string }) {
  const [, name, tag] = of.match(/^(.*?)( #[\w-]{4,24})?$/s) ?? [];
  return (
    <span class="name" title={of}>
      <bdi>{name}</bdi>
      {tag && <span>{tag}</span>}
    </span>
  );
}
