import { keepInvite } from "../api/invites";
import { watched } from "./watched";

let arrivedAt = location.hash;

// Routes live after the #, so that an invite never reaches a server's log.
function arrive() {
  arrivedAt = location.hash;
  const [path = "", search] = location.hash.slice(2).split("?");
  const [page = "", id = "", item = ""] = path.split("/");
  const query = new URLSearchParams(search);
  const invite = query.get("invite");
  if (invite) {
    // It leaves the address, or else Back would give it to the next person at this browser.
    keepInvite(id, invite);
    query.delete("invite");
    showInAddress(path, Object.fromEntries(query));
  }
  return { page, id, item, query };
}

const route = watched(arrive());
addEventListener("hashchange", () => route.set(arrive()));

export const useRoute = route.use;

/** Changes the address of the page that is open, without going anywhere. */
export function showInAddress(...to: Parameters<typeof href>) {
  if (location.hash !== arrivedAt) return; // the visitor is already on the way to another address
  history.replaceState(history.state, "", href(...to));
  arrivedAt = location.hash;
}

export function href(path: string, query: Record<string, string | number | null | undefined> = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value == null ? [] : [[name, String(value)]]));
  return `#/${path}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

export const go = (...to: Parameters<typeof href>) => location.assign(href(...to));

export const linkTo = (...to: Parameters<typeof href>) => new URL(href(...to), location.href).href;
