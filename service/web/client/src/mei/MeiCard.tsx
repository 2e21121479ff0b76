import type { Schemas } from "../api/types";
import { say } from "../ui/language";
import { Art } from "./Art";

type Card = Schemas["Card"];

export function figuresOf({ kind, attack, defense }: Pick<Card, "kind" | "attack" | "defense">): string {
  if (kind === "mei") return `${attack} ATK · ${defense} DEF`;
  return kind === "buff" ? `+${attack || defense} ${attack ? "ATK" : "DEF"}` : "";
}

/** `now` is a Mei's figures on the field, where they can differ from the printed ones. */
export function MeiCard({ card, now, down }: { card: Card; now?: Schemas["FieldMei"]; down?: boolean }) {
  const figure = (stat: "attack" | "defense", label: string) => {
    const change = now ? now[stat] - (card[stat] ?? 0) : 0;
    return (
      <span>
        <small>{label}</small> {(now ?? card)[stat]}
        {change > 0 ? "↑" : change < 0 ? "↓" : ""}{" "}
      </span>
    );
  };
  return (
    <span class={`mei-card ${card.kind} ${down ? "down" : ""}`}>
      <Art id={card.id} kind={card.kind} />
      <strong dir="auto">{card.name} </strong>
      {card.kind === "mei" ? (
        <span class="stats">
          {figure("attack", "ATK")}
          {figure("defense", "DEF")}
        </span>
      ) : (
        <>
          <small class="kind">
            {figuresOf(card) || say("spell_or_trap", { kind: card.kind })}
            <span class="details">
              {card.continuous && `, ${say("continuous")}`}
              {down && `, ${say("face_down")}`}{" "}
            </span>
          </small>
          {card.kind !== "buff" && <span class="text">{card.text}</span>}
        </>
      )}
    </span>
  );
}
