import { useRef, useState } from "preact/hooks";
import { api, ok, sleep } from "../api/client";
import type { Schemas } from "../api/types";
import { say } from "../ui/language";
import { Field, Trouble } from "../ui/parts";
import { useLoaded } from "../ui/work";

const SHOWN = 6;
const TYPING_MS = 250;

type Friend = Schemas["Acquaintance"];

/** Finds people by name. Each who is ticked is a value of the form's `kept`. */
export function Friends() {
  const [q, setQ] = useState("");
  const [chosen, setChosen] = useState<Friend[]>([]);
  const latest = useRef(q);
  latest.current = q;
  const { value: found, error } = useLoaded(async () => {
    if (q) await sleep(TYPING_MS);
    return latest.current === q
      ? { q, ...(await ok(api.GET("/v1/players", { params: { query: { q, limit: SHOWN } } }))) }
      : undefined;
  }, [q]);
  if (!error && !q && !chosen.length && (!found || (!found.q && !found.items.length))) return null;
  const isChosen = ({ id }: Friend) => chosen.some((each) => each.id === id);
  const listed = found?.items ?? [];
  return (
    <fieldset class="friends">
      <legend>{say("keep_seats_for")}</legend>
      <Field label={say("find_a_friend")}>
        <input
          type="search"
          dir="auto"
          maxLength={40}
          value={q}
          onInput={(event) => setQ(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      </Field>
      <Trouble error={error} />
      {[...chosen.filter(({ id }) => !listed.some((each) => each.id === id)), ...listed].map((friend) => (
        <label key={friend.id} class="check">
          <input
            type="checkbox"
            name="kept"
            value={friend.id}
            checked={isChosen(friend)}
            onChange={() =>
              setChosen(isChosen(friend) ? chosen.filter(({ id }) => id !== friend.id) : [...chosen, friend])
            }
          />{" "}
          {friend.display_name}
        </label>
      ))}
      <small role="status">
        {found?.next && say("more_friends")}
        {found && !listed.length && say("no_friend_found")}
      </small>
    </fieldset>
  );
}
